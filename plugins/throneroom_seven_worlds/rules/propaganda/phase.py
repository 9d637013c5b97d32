"""The Propaganda Phase, as a run of steps that one key moves through (SW-93 to SW-95)."""

from throneroom.sdk import Ask, Scene, Step, action
from throneroom_seven_worlds.pack.layout import SHIELDED
from throneroom_seven_worlds.pack.terms import EMPIRE, EVENT, GUEST, NEXT_TURN, SPOKESMAN, THIS_TURN
from throneroom_seven_worlds.rules import steps
from throneroom_seven_worlds.rules.propaganda.speeches import Cue, Podium, Speech, Verdict
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds


def speakers(game: SevenWorlds) -> list[str]:
    """Who speaks: the journalist, the government, Control's pick, and any who earned it (SW-93)."""
    able = game.living()
    press = [seat for seat in able if game.components.role_of[seat].calling == "journalist"]
    spokesmen, guests = (
        [seat for seat in game.granted(EMPIRE, right) if seat in able]
        for right in (SPOKESMAN, GUEST)
    )
    state = [*spokesmen, game.emperor, *game.ranked("minister")]
    chosen = [next((seat for seat in seats if seat in able), "") for seats in (press, state)]
    if not guests:
        rest = [seat for seat in able if seat not in (*chosen, *spokesmen)]
        guests = [game.chance("speakers").pick(rest) if rest else ""]
    return [*chosen, *guests, *spokesmen[1:]]


class Propaganda(Step[SevenWorlds]):
    def proceed(self, game: SevenWorlds) -> None:
        game.phase, game.off_air, game.speakers = steps.PROPAGANDA, False, speakers(game)
        game.dispatches = []
        game.log(f"Turn {game.turn}: {steps.PROPAGANDA}", "SW-93", heading=True)
        _announce_events(game)
        game.then(News())
        for slot in range(len(game.speakers)):
            game.then(Podium(slot), Speech(slot))
        game.then(Verdict(), Orbit(), Forecast())
        if not game.has_control:
            game.then(Interlude())
        if game.options["propaganda"] == "stops":
            game.alongside(Airtime())


def _announce_events(game: SevenWorlds) -> None:
    parts = game.components
    for region in game.statuses.holders(EVENT):
        if game.statuses.get(region, EVENT) == THIS_TURN:
            game.statuses.clear(region, EVENT)
    if game.is_finale:
        return
    if not game.statuses.holders(EVENT):
        venues = [parts.regions_of[world][0] for world in parts.worlds]
        game.statuses.set(game.chance("events").pick(venues), EVENT, NEXT_TURN)
    for region in game.statuses.holders(EVENT):
        text = f"Next turn all society gathers at {placed(game, region)}."
        game.log(text, "SW-93", at=region, news=True)


class Airtime(Step[SevenWorlds]):
    """The hard stop: what has not been said when it runs out is not said."""

    default = "The remaining speeches are dropped."
    aside = True

    def moot(self, game: SevenWorlds) -> bool:
        return not game.steps(Speech)

    def phase(self, game: SevenWorlds) -> str:
        return steps.PROPAGANDA

    def seconds(self, game: SevenWorlds) -> float | None:
        return steps.timetable(game)[steps.PROPAGANDA]

    def lingers(self, game: SevenWorlds) -> bool:
        return True

    def proceed(self, game: SevenWorlds) -> None:
        game.off_air = True


class News(Cue):
    happening = "Here is the news from the Seven Worlds."
    default = "The speeches begin."

    def moot(self, game: SevenWorlds) -> bool:
        return game.off_air

    def seconds(self, game: SevenWorlds) -> float | None:
        return steps.timetable(game)[steps.PROPAGANDA]

    def overruns(self, game: SevenWorlds) -> bool:
        return True

    @action("SW-93", "On to the speeches", main=True, weight=5)
    def end_news(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)


def swing_worlds(game: SevenWorlds) -> None:
    game.orbit, game.orbited_in = game.orbit + 1, game.turn
    shielded = game.name(game.world_in(SHIELDED))
    game.log(f"The worlds swing round Targol. {shielded} is under the shield.", "SW-95")


class Orbit(Cue):
    """The worlds swing one zone round Targol (SW-95)."""

    happening = "The worlds are about to turn."
    default = "The worlds swing one zone clockwise."

    def moot(self, game: SevenWorlds) -> bool:
        return game.orbited_in == game.turn

    def phase(self, game: SevenWorlds) -> str:
        return "The worlds are about to turn"

    def proceed(self, game: SevenWorlds) -> None:
        swing_worlds(game)

    @action("SW-95", "Turn the worlds", main=True, weight=5)
    def turn_worlds(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)


class Forecast(Cue):
    """The turn's last cue, while the stage shows next turn's chairs, votes and immune world."""

    default = "The turn ends."

    def phase(self, game: SevenWorlds) -> str:
        return _closing_title(game)

    def headline(self, game: SevenWorlds) -> str:
        return f"Turn {game.turn} is over."

    @action("SW-1", "End the turn", main=True, weight=5)
    def end_turn(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)

    @action("SW-95", "Turn the worlds back", weight=0.1)
    def turn_back(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(preview="If the key was pressed too soon")
        game.orbit, game.orbited_in = game.orbit - 1, game.turn - 1
        game.log("Control turns the worlds back.", "SW-95")
        game.interrupt(self, Orbit())


class Interlude(Scene[SevenWorlds]):
    """Without Control, the time to watch the worlds turn."""

    def seconds(self, game: SevenWorlds) -> float | None:
        return 8

    def headline(self, game: SevenWorlds) -> str:
        return _closing_title(game)


def _closing_title(game: SevenWorlds) -> str:
    return "The last reel" if game.is_finale else "To be continued!"


class Requiem(Cue):
    """Shows Earth's death, which comes after the news and so has the projector to itself."""

    happening = "Nobody saved the Earth."
    default = "Play goes on."

    def phase(self, game: SevenWorlds) -> str:
        return "Earth is destroyed!"

    @action("SW-END", "Go on", main=True, weight=5)
    def end_requiem(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)
