"""Adversity cards (SO-33, SO-34, SO-61)."""

from throneroom.sdk import Ask, Moment, Refusal, SeatStep, action
from throneroom_space_opera.pack.rows import Adversity
from throneroom_space_opera.rules.action_steps import ActionStep, ActorsChoice, stop
from throneroom_space_opera.rules.actions.house_rules import HouseCard
from throneroom_space_opera.rules.injury import injure
from throneroom_space_opera.rules.wording import describe_action
from throneroom_space_opera.state import ADVERSITIES, DISCARDS, PAST_ADVERSITIES, WEALTH, SpaceOpera


def fail(game: SpaceOpera, why: str, rule: str) -> None:
    """End the action in failure, whatever its successes."""
    result = f"{game.name(game.deed.ability)} fails"
    moment = Moment(result=result, who=(game.deed.seat,), weight="glance", sound="doom")
    stop(game, f"{why}: {describe_action(game)} fails.", rule, moment)


def draw_card(game: SpaceOpera) -> None:
    """Draw and resolve an Adversity card, after a re-roll that has landed adversity."""
    deed = game.deed
    if game.tray.kind == "rank":
        return fail(game, "Adversity on a rank roll", "SO-35")
    if game.components.feature(deed.place) == "fortress":
        return fail(game, f"Adversity on {game.name(deed.place)}", "SO-58")
    [game.tray.adversity] = game.draw(ADVERSITIES, PAST_ADVERSITIES, refill_from=PAST_ADVERSITIES)
    card = drawn(game)
    moment = Moment(f"Adversity strikes {game.name(deed.actor)}", card.name, (deed.seat,))
    moment.cards = (card.id,)
    game.log(f"Adversity: {card.name}. {card.text}", "SO-33", at=deed.place, moment=moment)
    game.move_clock(-card.clock, "SO-61")
    rivals = game.seats_of(_rivals_able(game, card))
    match card.test:
        case "friend" | "pay":
            game.then(Ransom())
        case "denounce":
            game.then(*(Denunciation(seat) for seat in rivals), Reprieve())
        case "usurp":
            game.then(*(Usurping(seat) for seat in rivals), Reprieve())
        case "house-rule":
            game.then(HouseCard(deed.seat, card.name, card.text))
            _settle(game, met=True)
        case _:
            _settle(game, _is_met(game, card))
    return None


def drawn(game: SpaceOpera) -> Adversity:
    return game.components.adversities[game.tray.adversity]


def _is_met(game: SpaceOpera, card: Adversity) -> bool:
    deed = game.deed
    yours = [c for c in game.present(deed.place) if game.owner(c) == deed.seat]
    on_station = deed.place in game.components.stations
    match card.test:
        case "rank":
            return any(game.citizen(c).rank >= card.amount for c in yours)
        case "skill":
            return any(game.level(c, card.skill) >= card.amount for c in yours)
        case "home":
            return on_station or any(game.citizen(c).home == deed.place for c in yours)
        case "lead":
            return not on_station and game.leader(deed.place) == game.blocs[deed.seat]
    return card.test == "always"


def _rivals_able(game: SpaceOpera, card: Adversity) -> list[str]:
    skill, least = (game.tray.rolled, 1) if card.test == "usurp" else (card.skill, card.amount)
    assert skill
    rivals = game.rivals(game.deed.seat, game.deed.place)
    return game.in_seat_order(c for c in rivals if game.citizen(c).level(skill) >= least)


def _settle(game: SpaceOpera, met: bool) -> None:
    card, actor = drawn(game), game.deed.actor
    if card.injures == "always" or (card.injures == "failure" and not met):
        injure(game, actor)
    if met and actor in game.pieces:
        game.then(Reprieve())
    else:
        fail(game, card.name, "SO-34")


class Reprieve(ActionStep):
    """The roll survives the card."""

    def moot(self, game: SpaceOpera) -> bool:
        return super().moot(game) or game.deed.usurped

    def proceed(self, game: SpaceOpera) -> None:
        moment = Moment(who=(game.deed.seat,), weight="glance")
        game.log("The roll goes on.", "SO-34", moment=moment)
        game.tray.adversity = ""


class Ransom(ActorsChoice):
    """The roller may pay wealth or a Friend to go on. Any card in hand might be a Friend."""

    default = "The action fails."

    def has_choice(self, game: SpaceOpera) -> bool:
        deed, card = game.deed, drawn(game)
        if card.test == "pay":
            return game.wealth(deed.actor) >= card.amount
        return bool(game.cards[deed.seat])

    def headline(self, game: SpaceOpera) -> str:
        return f"{drawn(game).name}: {drawn(game).text}"

    def proceed(self, game: SpaceOpera) -> None:
        _settle(game, met=False)

    @action("SO-61", "Pay", public=True, main=True)
    def pay(self, game: SpaceOpera, ask: Ask) -> None:
        card = drawn(game)
        if card.test != "pay":
            raise Refusal("Wealth will not help.")
        ask.commit(preview=f"{card.amount} wealth")
        game.stocks.add(game.deed.actor, WEALTH, -card.amount)
        game.log(f"{game.name(game.deed.actor)} pays {card.amount} wealth.", "SO-61")
        game.finish(self)
        _settle(game, met=True)

    @action("SO-61", "Discard a Friend", main=True)
    def sacrifice(self, game: SpaceOpera, ask: Ask) -> None:
        if drawn(game).test != "friend":
            raise Refusal("A Friend will not help.")
        friend = ask.card("Discard which Friend?", [c for c in game.hand(ask.seat) if c.friend])
        ask.commit()
        game.cards.move(friend.id, ask.seat, DISCARDS)
        game.log(f"{game.name(ask.seat)} discards {friend.name}.", "SO-61")
        game.finish(self)
        _settle(game, met=True)

    @action("SO-61", "Let it fail", public=True)
    def give_up(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.settle(self)


class RivalsChance(ActionStep, SeatStep[SpaceOpera]):
    """A rival is offered what the Adversity card allows it."""

    default = "The roll goes on."

    def able(self, game: SpaceOpera) -> list[str]:
        return [c for c in _rivals_able(game, drawn(game)) if game.owner(c) == self.seat]

    def has_choice(self, game: SpaceOpera) -> bool:
        return bool(self.able(game)) and not game.deed.usurped

    def headline(self, game: SpaceOpera) -> str:
        return f"{drawn(game).name} threatens {describe_action(game)}."

    @action("SO-61", "Let it go on", public=True)
    def allow(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class Denunciation(RivalsChance):
    @action("SO-61", "Make it fail", public=True, main=True)
    def denounce(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.log(f"{game.name(ask.seat)} chooses failure.", "SO-61")
        _settle(game, met=False)


class Usurping(RivalsChance):
    @action("SO-61", "Take it over", public=True, main=True)
    def usurp(self, game: SpaceOpera, ask: Ask) -> None:
        usurper = ask.piece("Who takes over?", self.able(game))
        ask.commit()
        deed = game.deed
        game.log(f"{game.name(usurper)} takes over {describe_action(game)}.", "SO-61")
        deed.actor, deed.seat, deed.usurped = usurper, ask.seat, True
