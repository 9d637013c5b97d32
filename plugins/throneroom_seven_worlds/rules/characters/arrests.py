"""Arrest, and refusing it (SW-96)."""

from throneroom.sdk import Ask, Refusal, action
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import steps, travel
from throneroom_seven_worlds.rules.actions import MenuEntry, why_none
from throneroom_seven_worlds.rules.characters import captivity
from throneroom_seven_worlds.state import SevenWorlds


def _suspects(game: SevenWorlds, seat: str) -> list[str]:
    """Those in the seat's own regions, or on a world under its martial law."""
    parts = game.components
    beat = parts.regions.keys() & game.statuses.having(terms.CONTROLLER, seat)
    for world, regions in parts.regions_of.items():
        if seat in game.granted(world, terms.MARTIAL_LAW):
            beat.update(regions)
    return [other for other in game.present(game.standing_in(beat)) if other != seat]


def _why_not_arrest(game: SevenWorlds, other: str) -> Refusal | None:
    if game.marked(other, terms.CAPTOR):
        return Refusal("They are a captive already.", "SW-96")
    if game.units(other, game.where(other)):
        return Refusal("A unit of their own guards them.", "SW-96")
    if any(step.suspect == other for step in game.steps(Arrest)):
        return Refusal("They are being arrested already.", "SW-96")
    return travel.why_not_visit(game, other)


class Arrest(steps.Business):
    """An arrest under way. Only a citizen facing an imperial official may refuse."""

    happening = "{officer} arrests {suspect} in the Emperor's name."
    default = "They go quietly."
    patience = 20

    officer: str
    suspect: str

    def parties(self) -> tuple[str, ...]:
        return self.officer, self.suspect

    def moot(self, game: SevenWorlds) -> bool:
        gone = game.marked(self.suspect, terms.DEAD) or game.marked(self.suspect, terms.CAPTOR)
        return bool(gone or travel.why_helpless(game, self.officer))

    def asks(self, game: SevenWorlds) -> list[str]:
        official = game.rank(self.officer) in ("emperor", "heir", "minister")
        alien = game.rank(self.suspect) == "earthling" or game.marked(self.suspect, terms.OUTLAW)
        return [self.suspect] if official and not alien else []

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        return f"{game.name(self.officer)} arrests you. Go quietly, or refuse and be a rebel."

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        waiting = seat == self.officer
        return f"{game.name(self.suspect)} has yet to answer the arrest." if waiting else ""

    def proceed(self, game: SevenWorlds) -> None:
        captivity.capture(game, self.officer, self.suspect)

    @action("SW-96", "Go quietly", main=True, weight=steps.ANSWER)
    def submit(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.settle(self)

    @action("SW-96", "Refuse arrest", weight=steps.ANSWER)
    def resist(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(warning="You become a rebel, for all to see.")
        game.finish(self)
        game.statuses.set(ask.seat, terms.LOYALTY, terms.WHITE)
        game.mark(ask.seat, terms.DEFIANT)
        text = f"{game.name(ask.seat)} defies {game.name(self.officer)}, and is a rebel."
        game.announce(text, "SW-96", *self.parties(), at=game.where(ask.seat), news=True)


def _why_no_arrest(game: SevenWorlds, seat: str) -> Refusal | None:
    suspects = (_why_not_arrest(game, other) for other in _suspects(game, seat))
    return why_none(suspects, "Nobody is in a region of yours, or under your martial law.", "SW-96")


def _arrest(game: SevenWorlds, ask: Ask) -> None:
    other = ask.player(
        "Whom?", _suspects(game, ask.seat), unless=lambda s: _why_not_arrest(game, s)
    )
    ask.commit(warning=f"You arrest {game.name(other)}.")
    travel.go(game, ask.seat, region := game.where(other))
    right = "controls" if game.controller(region) == ask.seat else "has martial law over"
    text = f"{game.name(ask.seat)} {right} {game.name(region)}, and arrests {game.name(other)}."
    game.announce(text, "SW-96", other, at=region)
    game.alongside(Arrest(ask.seat, other))


ARREST = MenuEntry(
    "arrest", "Arrest someone", _arrest, _why_no_arrest, note="Hold them for a minute"
)
