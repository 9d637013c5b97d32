"""Playing a card as the action: on whom, threats to do so, and KILL in reply."""

from functools import partial

from throneroom.sdk import Ask, Reactions, Refusal, action, capitalised, counted
from throneroom_revenge.pack.rows import MOMENTUM
from throneroom_revenge.rules import moments, safety
from throneroom_revenge.rules.cards import relanding
from throneroom_revenge.rules.cards.effects import HouseCard
from throneroom_revenge.rules.cards.threats import Threat
from throneroom_revenge.rules.corps import columns
from throneroom_revenge.rules.moving import forecast, landing
from throneroom_revenge.rules.moving.routes import Way, ways_for
from throneroom_revenge.rules.steps import Automatic
from throneroom_revenge.state import Revenge, Route, discards, hand, shown

# A shared screen shows no KILL button until the hand is opened, so the prompt must mention it.
_REPLY = "A KILL in your hand stops it."


def is_kill(game: Revenge, card: str) -> bool:
    parts = game.components
    is_ours = card in parts.momentum and card not in parts.house_momentum
    return is_ours and not parts.momentum[card].moves


def moves_target(game: Revenge, card: str) -> bool:
    parts = game.components
    if card in parts.momentum:
        return any(parts.momentum[card].moves)
    return parts.cards[card].effect == "go"


def lands_target(game: Revenge, card: str) -> bool:
    if card in game.components.momentum:
        return bool(game.components.momentum[card].moves)
    return game.components.cards[card].effect in ("go", "reland")


def why_not_on(game: Revenge, seat: str, card: str, target: str) -> Refusal | None:
    if target == game.emperor and lands_target(game, card):
        return Refusal("Cards that would move or land the Emperor fail.", "RV-83")
    if target == seat:
        if game.locked(seat):
            return Refusal("You can play cards only on others now.", "RV-37")
        return Refusal("KILL is for other players.", "RV-10") if is_kill(game, card) else None
    if game.insane(seat):
        return Refusal("The insane play no cards on others.", "RV-40")
    if game.lives[seat].rescued:
        return Refusal("You play no cards on others until you reach the Space Station.", "RV-42")
    if card in game.components.cards and safety.immune(game, target):
        return Refusal(f"{game.name(target)} is immune to Fate and Intelligence cards.", "RV-81")
    if not moves_target(game, card):
        locked = safety.why_locked(game, target) if lands_target(game, card) else None
        return locked or safety.why_no_cards_on(game, target, seat)
    if card in game.components.momentum or game.leader(target) == target:
        return safety.why_unpushable(game, target, seat)
    return safety.why_immovable(game, target, seat)  # a follower is sent off alone


def ask_card_and_target(
    game: Revenge, ask: Ask, targets: list[str], verb: str = "Play"
) -> tuple[str, str]:
    seat = ask.seat

    def why_unplayable(card: str) -> Refusal | None:
        refusals = [why_not_on(game, seat, card, target) for target in targets]
        return refusals[-1] if all(refusals) else None

    if not game.held_cards(seat):
        raise Refusal("You hold no cards.")
    card = ask.card("Which card?", game.held_cards(seat), unless=why_unplayable)
    whom = f"{verb} {game.name(card)} on whom?"
    return card, ask.piece(whom, targets, unless=partial(why_not_on, game, seat, card))


def unchosen(
    game: Revenge, seat: str, card: str, target: str, targets: list[str], verb: str = "Play"
) -> str:
    """Words to confirm a play for which screens asked no question, as each had one answer."""
    legal = {
        (held, other)
        for held in game.held_cards(seat)
        for other in targets
        if not why_not_on(game, seat, held, other)
    }
    if target == seat:  # even if he picked the card, he may have meant it for another
        legal = {play for play in legal if play[0] == card}
    whom = "yourself" if target == seat else game.name(target)
    aimed = verb == "Play" and len(card_ways(game, card, target)) > 1
    return f"{verb} {game.name(card)} on {whom}?" if len(legal) == 1 and not aimed else ""


def card_ways(game: Revenge, card: str, target: str) -> list[Way]:
    """RV-8: where a Momentum card could move its target."""
    moves = game.components.momentum[card].moves if card in game.components.momentum else ()
    return ways_for(game, target, *moves)


def ask_route(game: Revenge, ask: Ask, card: str, target: str) -> Route:
    ways = card_ways(game, card, target)
    return forecast.ask_end(game, ask, game.leader(target), ways).route if ways else ()


def play(game: Revenge, seat: str, card: str, target: str, route: Route) -> None:
    """Give effect to a card that is already on the discards."""
    on_whom = "" if target == seat else f" on {game.name(target)}"
    moment = moments.card(game, seat, card, f"plays a card{on_whom}", target)
    game.say(seat, f"plays {game.name(card)}{on_whom}.", "RV-8", game.place(target), moment)
    if seat == game.emperor:
        game.turn.victims.append(target)
    if card in game.components.cards:
        landing.apply_card(game, card, target, seat)
        return
    if target != seat:
        game.then(KillWindow(seat, target, card))
    game.then(Push(seat, target, card, route))


class KillWindow(Reactions[Revenge]):
    """RV-10: the target may reply. Whoever may hold KILL is asked, so a pause betrays nothing."""

    seat: str
    target: str
    card: str

    def invited(self, game: Revenge) -> list[str]:
        mining = game.lives[self.target].held == "mines"  # RV-39
        return [self.target] if game.cards[hand(self.target, MOMENTUM)] and not mining else []

    def headline(self, game: Revenge) -> str:
        play = f"{game.name(self.seat)} plays {game.name(self.card)}"
        return f"{play} on {game.name(self.target)}, who may reply with KILL."

    def prompt(self, game: Revenge, seat: str) -> str:
        played = f"{game.name(self.seat)} plays {game.name(self.card)}"
        if self.card in game.components.house_momentum:
            return f"{played}: {game.components.wording[self.card]} {_REPLY}"
        if not (route := game.steps(Push)[0].route):
            return f"{played}: you would lose your Momentum cards. {_REPLY}"
        mover = game.leader(seat)
        his = columns.foresee(game, mover, route)[seat]
        end = his[-1]
        outlook = forecast.danger(game, seat, end) or (
            forecast.preview(game, seat, Way(his))
            if seat == mover
            else capitalised(forecast.prospect(game, seat, end))
        )
        parts = (f"{played}, landing you on {game.name(end)}", outlook, _REPLY)
        return ". ".join(filter(None, parts))

    @action("RV-10", "Let it happen", public=True, main=True)
    def let_pass(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        self.answered(ask.seat)

    @action("RV-10", "Reply with KILL", always_shown=True)
    def kill(self, game: Revenge, ask: Ask) -> None:
        held = [card for card in game.cards[hand(ask.seat, MOMENTUM)] if is_kill(game, card)]
        if not held:
            raise Refusal("You hold no KILL card.")
        ask.commit()
        game.spend(ask.seat, held[0])
        game.say(ask.seat, f"replies with KILL: {game.name(self.card)} is cancelled.", "RV-10")
        self.answered(ask.seat)
        game.finish(game.steps(Push)[0])


class Push(Automatic):
    """A Momentum card takes effect."""

    target: str
    card: str
    route: Route

    def proceed(self, game: Revenge) -> None:
        if self.card in game.components.house_momentum:
            words = game.components.wording[self.card]
            game.then(HouseCard(self.seat, game.name(self.card), words, self.card))
        elif not self.route:
            held = hand(self.target, MOMENTUM)
            lost = counted(len(game.cards[held]), "Momentum card")
            game.say(self.target, f"discards {lost}.", "RV-10")
            game.cards.move_all(held, MOMENTUM)
        elif self.route[0] == game.place(game.leader(self.target)):
            landing.travel(game, self.target, self.route, by=self.seat)


class CardThreat(Threat):
    card: str

    def menace(self, game: Revenge) -> str:
        return f"the card {game.name(self.card)}"

    def ways(self, game: Revenge) -> list[Way]:
        return card_ways(game, self.card, self.target)

    def dropped(self, game: Revenge) -> None:
        deck = game.components.deck_of(self.card)
        kept = hand(self.seat, deck)
        game.cards.move(self.card, shown(deck), discards(deck) if self.bought_off else kept)

    @action("RV-11", "Play it", public=True, main=True)
    def carry_out(self, game: Revenge, ask: Ask) -> None:
        self.require_defied()
        route = ask_route(game, ask, self.card, self.target)
        ask.commit(warning=relanding.peril(game, self.seat))
        game.finish(self)
        deck = game.components.deck_of(self.card)
        game.cards.move(self.card, shown(deck), discards(deck))
        play(game, self.seat, self.card, self.target, route)
        relanding.land_again(game, self.seat)


def threaten(game: Revenge, seat: str, card: str, target: str) -> None:
    game.spend(seat, card, onto=shown)
    game.then(CardThreat(seat, target, card))
