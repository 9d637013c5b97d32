"""Courting: opt-in, by consent each time, and known only to the pair (SW-80 to SW-83, SW-88)."""

from collections.abc import Iterable
from functools import partial

from throneroom.sdk import Ask, Refusal, action, refuse
from throneroom_seven_worlds.pack.terms import EVENT, HEART, THIS_TURN
from throneroom_seven_worlds.rules import steps, travel
from throneroom_seven_worlds.rules.actions import MenuEntry, why_none
from throneroom_seven_worlds.rules.romance.bonds import CLOSE, FRIENDS, draw_cards, end_all
from throneroom_seven_worlds.state import SevenWorlds


def is_in(game: SevenWorlds, seat: str) -> bool:
    """Whether a seat plays romance. Only it and Control can tell; others go by the heart."""
    return bool(game.marked(seat, HEART)) and not (seat in game.hearts and game.hearts[seat].left)


def leave(game: SevenWorlds, ask: Ask) -> None:
    """Leave romance (SW-80). The heart comes off between turns, so the hall cannot see when.

    Until then a request never reaches them, and lapses as an unanswered one does.
    """
    seat = ask.seat
    if not is_in(game, seat):
        raise Refusal("You are not in the romance game.")
    ask.commit(preview="No announcement. Partners see bonds end now; your heart goes next turn.")
    game.reveal(tuple(step.asked for step in game.steps(Courtship) if step.suitor == seat))
    game.hearts[seat].left = True
    end_all(game, seat)


def start_turn(game: SevenWorlds) -> None:
    for seat, heart in game.hearts.items():
        if heart.left:
            game.mark(seat, HEART, "")
        heart.courted, heart.at_event, heart.left, heart.refused_by = 0, False, False, []


def _join(game: SevenWorlds, ask: Ask) -> None:
    care = "You can refuse anyone, or leave. Do not pester, or touch without consent."  # SW-81
    ask.commit(warning=f"Others who have opted in may ask to court you. {care}")
    game.mark(ask.seat, HEART)
    game.hearts[ask.seat].left = False


def _earthling_at(game: SevenWorlds, seat: str, region: str, partner: str) -> bool:
    there = [other for other in game.standing_in([region]) if other != seat]
    there += [partner] * (partner in game.seats)
    return any(game.rank(other) == "earthling" for other in there)


def _courting_action(game: SevenWorlds, seat: str, region: str, partner: str) -> str:
    """Which courting action would be spent (SW-82). A bonus goes before the usual one."""
    heart = game.hearts[seat]
    if not heart.at_event and game.statuses.get(region, EVENT) == THIS_TURN:
        return "event"
    if not heart.met_earthling and _earthling_at(game, seat, region, partner):
        return "earthling"
    return "" if heart.courted else "usual"


def why_spent(game: SevenWorlds, seat: str, region: str, partner: str) -> Refusal | None:
    if _courting_action(game, seat, region, partner):
        return None
    return Refusal("You have no courting action left for this.", "SW-82")


def _why_not_ask(game: SevenWorlds, seat: str) -> Refusal | None:
    if any(step.suitor == seat for step in game.steps(Courtship, naming=seat)):
        return Refusal("You are waiting for an answer.", "SW-83")
    return None if is_in(game, seat) else Refusal("You are not in the romance game.", "SW-80")


def _why_not_again(game: SevenWorlds, seat: str, other: str) -> Refusal | None:
    """Refuse a second request to someone who has said no this turn (SW-81)."""
    if other in game.hearts[seat].refused_by:
        return Refusal("They have said no this turn. They can ask you.", "SW-81")
    return None


def ask_partner(game: SevenWorlds, ask: Ask, seats: Iterable[str]) -> str:
    refuse(_why_not_ask(game, ask.seat))
    willing = [seat for seat in seats if game.marked(seat, HEART)]
    return ask.player("Ask whom?", willing, unless=lambda s: _why_not_again(game, ask.seat, s))


class Courtship(steps.Business):
    """A request to court (SW-83). Nothing is spent, and nobody moves, unless it gets a yes."""

    happening = "{suitor} asks to court {asked}. A no costs nothing."
    default = "The answer is no."

    suitor: str
    asked: str

    def why_not(self, game: SevenWorlds, seat: str) -> Refusal | None:
        partner = self.suitor if seat == self.asked else self.asked
        apart = travel.why_helpless(game, seat) or travel.why_not_visit(game, self.asked)
        return apart or why_spent(game, seat, game.where(self.asked), partner)

    def meet(self, game: SevenWorlds) -> None:
        region = game.where(self.asked)
        travel.go(game, self.suitor, region)
        for seat, partner in ((self.suitor, self.asked), (self.asked, self.suitor)):
            heart, spent = game.hearts[seat], _courting_action(game, seat, region, partner)
            heart.at_event |= spent == "event"
            heart.met_earthling |= spent == "earthling"
            heart.courted += spent == "usual"

    def moot(self, game: SevenWorlds) -> bool:
        return not (is_in(game, self.suitor) and game.marked(self.asked, HEART))

    def lingers(self, game: SevenWorlds) -> bool:
        return super().lingers(game) or not is_in(game, self.asked)

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        _interrupt(game, self, seat)

    def asks(self, game: SevenWorlds) -> list[str]:
        return [self.asked] if is_in(game, self.asked) else []

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        why = self.why_not(game, seat)
        note = why.text if why else "A no costs nothing."
        return f"{game.name(self.suitor)} asks to court you. {note}"

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        return f"{game.name(self.asked)} has yet to answer you." if seat == self.suitor else ""

    def proceed(self, game: SevenWorlds) -> None:
        """Count silence as a no, so that nobody has to answer to be left alone (SW-81)."""
        self._decline(game)
        if is_in(game, self.asked):
            text = f"You did not answer {game.name(self.suitor)}, which counts as a no."
            game.remind(text, self.asked)

    def _decline(self, game: SevenWorlds) -> None:
        game.hearts[self.suitor].refused_by.append(self.asked)
        game.tell(f"Nothing comes of asking {game.name(self.asked)}.", "SW-83", self.suitor)

    @action("SW-83", "Yes, let us draw", weight=steps.ANSWER)
    def consent(self, game: SevenWorlds, ask: Ask) -> None:
        refuse(self.why_not(game, ask.seat))
        ask.commit(preview=game.name(self.suitor))
        game.reveal()
        game.finish(self)
        if self.why_not(game, self.suitor):
            game.tell("The moment has passed.", "SW-83", self.suitor, self.asked)
            return
        self.meet(game)
        if game.hearts[self.suitor].bonds.get(self.asked, FRIENDS) in CLOSE:
            draw_cards(game, self.suitor, self.asked)
        else:
            game.alongside(StoryMoment(self.suitor, self.asked))

    @action("SW-83", "No, thank you", weight=steps.ANSWER)
    def demur(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(preview=game.name(self.suitor))
        game.finish(self)
        self._decline(game)


class StoryMoment(steps.Ruling):
    """Control's ruling on whether rivals may draw again (SW-88)."""

    happening = "{suitor} and {asked} want to draw again."
    default = "They may draw again."
    usually_routine = True

    suitor: str
    asked: str

    def moot(self, game: SevenWorlds) -> bool:
        return not (is_in(game, self.suitor) and is_in(game, self.asked))

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        waiting = seat in (self.suitor, self.asked)
        return "Control will say whether you two draw again." if waiting else ""

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        _interrupt(game, self, seat)

    def proceed(self, game: SevenWorlds) -> None:
        draw_cards(game, self.suitor, self.asked)

    @action("SW-88", "Not yet")
    def not_yet(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.tell("Control says that the story is not ripe.", "SW-88", self.suitor, self.asked)


def _interrupt(game: SevenWorlds, step: Courtship | StoryMoment, dead: str) -> None:
    if dead in (pair := (step.suitor, step.asked)):
        game.finish(step)
        for seat in filter(partial(is_in, game), pair):
            game.tell(f"The courtship ends with {game.name(dead)}'s death.", "SW-83", seat)


def _why_not_court(game: SevenWorlds, seat: str, other: str) -> Refusal | None:
    away = travel.why_helpless(game, other) or travel.why_not_visit(game, other)
    return (
        _why_not_again(game, seat, other) or away or why_spent(game, seat, game.where(other), other)
    )


def _open_hearts(game: SevenWorlds, seat: str) -> list[str]:
    return [other for other in game.others(seat) if game.marked(other, HEART)]


def _why_no_courting(game: SevenWorlds, seat: str) -> Refusal | None:
    others = (_why_not_court(game, seat, other) for other in _open_hearts(game, seat))
    return _why_not_ask(game, seat) or why_none(others, "Nobody else has opted in.", "SW-80")


def _court(game: SevenWorlds, ask: Ask) -> None:
    seat = ask.seat
    other = ask.player(
        "Ask whom?", _open_hearts(game, seat), unless=lambda s: _why_not_court(game, seat, s)
    )
    ask.commit()
    game.reveal()
    game.alongside(Courtship(seat, other))


JOIN = MenuEntry("romance", "Opt in to romance", _join, concerns=lambda g, s: not is_in(g, s))
COURT = MenuEntry("court", "Court someone", _court, _why_no_courting, is_in)
