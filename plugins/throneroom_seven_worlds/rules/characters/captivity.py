"""Capture, prison and escape (SW-97, SW-98)."""

from throneroom.sdk import Ask, Refusal, action, refuse
from throneroom_seven_worlds.pack.terms import CAPTOR, DEAD, JAILED, PULP
from throneroom_seven_worlds.rules import steps, travel
from throneroom_seven_worlds.state import SevenWorlds


def capture(game: SevenWorlds, captor: str, captive: str) -> None:
    if game.marked(captive, DEAD) or game.marked(captor, DEAD):
        return
    for timer in game.steps(Captivity):
        if timer.seat == captive:
            game.finish(timer)
    free_those_led_by(game, captive)
    game.mark(captive, CAPTOR, captor)
    game.mark(captive, JAILED, "")
    travel.put(game, captive, place := game.region_for(captor))
    game.log(f"{game.name(captor)} captures {game.name(captive)}!", "SW-97", at=place, news=True)
    game.alongside(Captivity(captive))


def free(game: SevenWorlds, seat: str, how: str = "") -> None:
    """End a captivity. `how` is a sentence for the captive and the captor."""
    if captor := game.marked(seat, CAPTOR):
        game.log(text := f"{game.name(seat)} is free.", "SW-97", at=game.where(seat))
        game.remind(how or text, *(s for s in (seat, captor) if s in game.seat_names))
    game.mark(seat, CAPTOR, "")
    game.mark(seat, JAILED, "")


def free_those_led_by(game: SevenWorlds, captor: str) -> None:
    for captive in travel.captives(game, captor):
        free(game, captive)


class Captivity(steps.Timer):
    """The first minute, in which the captor may leave the captive in a prison."""

    default = "The captive goes free, unless they have been left in a prison."

    def moot(self, game: SevenWorlds) -> bool:
        return not game.marked(self.seat, CAPTOR)

    def open_to(self, game: SevenWorlds) -> list[str]:
        captor = game.marked(self.seat, CAPTOR)
        leads = captor in game.seat_names and not game.marked(self.seat, JAILED)
        return [self.seat, captor] if leads else [self.seat]

    def headline(self, game: SevenWorlds) -> str:
        if game.marked(self.seat, JAILED):
            return f"{game.name(self.seat)} is in prison, until three minutes after the capture."
        held = f"{game.name(game.marked(self.seat, CAPTOR))} holds {game.name(self.seat)}"
        questions = "Each asks one question, the captor first, and both answer truly."  # SW-98
        return f"{held} for a minute. {questions}"

    def proceed(self, game: SevenWorlds) -> None:
        if game.marked(self.seat, JAILED):
            game.alongside(Imprisonment(self.seat))
        else:
            free(game, self.seat)

    @action("SW-97", "Escape, with a Pulp card", main=True)
    def escape(self, game: SevenWorlds, ask: Ask) -> None:
        if ask.seat != self.seat:
            raise Refusal("You are not the captive.")
        refuse(game.why_short(ask.seat, {PULP: 1}, "SW-74"))
        last = game.has(ask.seat, PULP) == 1
        ask.commit(warning="It is your last Pulp card, which could save your life." * last)
        game.reveal()
        game.spend(ask.seat, {PULP: 1})
        game.log(text := f"{game.name(ask.seat)} makes a daring escape!", "SW-97", news=True)
        free(game, ask.seat, text)

    @action("SW-97", "Jail a captive")
    def jail(self, game: SevenWorlds, ask: Ask) -> None:
        refuse(travel.why_helpless(game, ask.seat))
        captive = self._ask_captive(game, ask)
        prison = ask.one("Which prison?", game.components.of_kind("prison"), unless=game.why_closed)
        ask.commit()
        travel.go(game, ask.seat, prison)
        travel.put(game, captive, prison)
        game.mark(captive, JAILED)
        game.log(f"{game.name(captive)} is thrown into {game.name(prison)}.", "SW-97", at=prison)

    @action("SW-97", "Let a captive go")
    def release(self, game: SevenWorlds, ask: Ask) -> None:
        captive = self._ask_captive(game, ask)
        ask.commit()
        free(game, captive, f"{game.name(ask.seat)} lets {game.name(captive)} go.")

    def _ask_captive(self, game: SevenWorlds, ask: Ask) -> str:
        """Ask whom, though there is one answer, so that each button bears a captive's name."""
        if self.seat not in travel.captives(game, ask.seat):
            raise Refusal("That is for your captor to say.")
        return ask.one("Whom?", [self.seat])


class Imprisonment(Captivity):
    """The rest of three minutes from the capture."""

    default = "The prisoner goes free."
    length = 120

    def proceed(self, game: SevenWorlds) -> None:
        free(game, self.seat)
