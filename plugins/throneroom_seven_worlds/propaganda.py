"""The Propaganda Phase, as a run of steps that one key moves through (SW-93 to SW-95)."""

from collections import Counter
from typing import ClassVar

from throneroom.sdk import CONTROL, Ask, Refusal, Scene, Standing, Step, action
from throneroom_seven_worlds import loyalty, steps, travel, words
from throneroom_seven_worlds.layout import SHIELDED
from throneroom_seven_worlds.state import SevenWorlds, Spotlight
from throneroom_seven_worlds.words import EMPIRE, EVENT, GUEST, NEXT_TURN, SPOKESMAN, THIS_TURN

SPEECHES = 3


def speakers(game: SevenWorlds) -> list[str]:
    """SW-93: the journalist, a member of the government, and Control's pick."""
    able = [seat for seat in game.present() if not game.marked(seat, words.DEAD)]
    press = [seat for seat in able if game.components.role_of[seat].calling == "journalist"]
    state = [game.statuses.get(EMPIRE, SPOKESMAN), game.emperor, *game.ranked("minister")]
    chosen = [next((seat for seat in seats if seat in able), "") for seats in (press, state)]
    guest, rest = game.statuses.get(EMPIRE, GUEST), [seat for seat in able if seat not in chosen]
    if guest not in able:
        guest = game.chance("speakers").pick(rest) if rest else ""
    return [*chosen, guest]


class Propaganda(Step[SevenWorlds]):
    def proceed(self, game: SevenWorlds) -> None:
        game.phase, game.off_air, game.speakers = steps.PROPAGANDA, False, speakers(game)
        game.log(f"Turn {game.turn}: {steps.PROPAGANDA}", "SW-93", heading=True)
        _announce_events(game)
        game.then(News())
        for slot in range(SPEECHES):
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
    if not game.statuses.holders(EVENT):
        venues = [parts.regions_of[world][0] for world in parts.worlds]
        game.statuses.set(game.chance("events").pick(venues), EVENT, NEXT_TURN)
    for region in game.statuses.holders(EVENT):
        text = f"Next turn all society gathers at {travel.placed(game, region)}."
        game.log(text, "SW-93", at=region, news=True)


class Airtime(Step[SevenWorlds]):
    """The hard stop: what has not been said when it runs out is not said."""

    default: ClassVar[str] = "The remaining speeches are dropped."
    aside: ClassVar[bool] = True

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


class Cue(Step[SevenWorlds]):
    """It waits for the presenter's key. Without Control it passes by itself."""

    presented: ClassVar[bool] = True

    def waits_for(self, game: SevenWorlds) -> list[str]:
        return [CONTROL] if game.has_control else []

    def phase(self, game: SevenWorlds) -> str:
        return steps.PROPAGANDA

    def cue(self, game: SevenWorlds, ask: Ask, preview: str = "") -> None:
        ask.commit(preview=preview)
        game.finish(self)
        self.proceed(game)


class News(Cue):
    default: ClassVar[str] = "The speeches begin."

    def moot(self, game: SevenWorlds) -> bool:
        return game.off_air

    def seconds(self, game: SevenWorlds) -> float | None:
        return steps.timetable(game)[steps.PROPAGANDA]

    def overruns(self, game: SevenWorlds) -> bool:
        return True

    def headline(self, game: SevenWorlds) -> str:
        return "Here is the news from the Seven Worlds."

    @action("SW-93", "On to the speeches", main=True, weight=5)
    def end_news(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)


class Slot(Cue):
    slot: int

    def speaker(self, game: SevenWorlds) -> str:
        return game.speakers[self.slot]

    def moot(self, game: SevenWorlds) -> bool:
        return game.off_air or not self.speaker(game) or game.absent(self.speaker(game))


class Podium(Slot):
    default: ClassVar[str] = "The speech starts."

    def phase(self, game: SevenWorlds) -> str:
        return f"Next to speak: {game.name(self.speaker(game))}"

    def headline(self, game: SevenWorlds) -> str:
        return f"Pray silence for {game.name(self.speaker(game))}."

    @action("SW-93", "Start the speech", main=True, weight=5)
    def start_speech(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask, game.name(self.speaker(game)))

    @action("SW-93", "Change the speaker", weight=0.2)
    def change_speaker(self, game: SevenWorlds, ask: Ask) -> None:
        seat = ask.player("Who speaks?", game.others(self.speaker(game)))
        ask.commit()
        game.speakers[self.slot] = seat


class Speech(Slot):
    default: ClassVar[str] = "The speech ends."

    def waits_for(self, game: SevenWorlds) -> list[str]:
        return [CONTROL] if game.has_control else [] if game.on_floor else [self.speaker(game)]

    def open_to(self, game: SevenWorlds) -> list[str]:
        return [self.speaker(game)] + [CONTROL] * game.has_control

    def seconds(self, game: SevenWorlds) -> float | None:
        return game.components.numbers.seconds.speech

    def phase(self, game: SevenWorlds) -> str:
        return f"{game.name(self.speaker(game))} speaks"

    def headline(self, game: SevenWorlds) -> str:
        return f"{game.name(self.speaker(game))} addresses the Seven Worlds."

    def proceed(self, game: SevenWorlds) -> None:
        game.use(self.speaker(game), "speaks")

    @action("SW-93", "End the speech", main=True, weight=5)
    def end_speech(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)


class Staging(Standing[SevenWorlds]):
    """SW-94: noted while people speak, and applied together afterwards."""

    def open_to(self, game: SevenWorlds) -> list[str]:
        return [CONTROL] if game.phase == steps.PROPAGANDA and game.steps(Verdict) else []

    @action("SW-94", "Sway a world to the speaker")
    def sway_to_speaker(self, game: SevenWorlds, ask: Ask) -> None:
        if not (speech := game.current(Speech)):
            raise Refusal("Nobody is speaking.")
        world = ask.one("Which world?", game.components.worlds)
        ask.commit()
        game.staged.append(Spotlight(world, game.loyalty(speech.speaker(game))))

    @action("SW-94", "Award a Pulp card")
    def award_pulp(self, game: SevenWorlds, ask: Ask) -> None:
        seat = ask.player("To whom?", game.present())
        ask.commit()
        game.staged.append(Spotlight(seat))

    @action("SW-94", "Sway a world to any colour")
    def sway(self, game: SevenWorlds, ask: Ask) -> None:
        world = ask.one("Which world?", game.components.worlds)
        colour = ask.one("To which colour?", words.LOYALTIES, label=loyalty.side)
        ask.commit()
        game.staged.append(Spotlight(world, colour))

    @action("SW-94", "Take back the last", weight=0.3)
    def unstage(self, game: SevenWorlds, ask: Ask) -> None:
        if not game.staged:
            raise Refusal("Nothing is staged.")
        ask.commit(preview=game.name(game.staged[-1].subject))
        game.staged.pop()


class Verdict(Cue):
    default: ClassVar[str] = (
        "What is staged is applied. If nothing is, each speaker sways one disc at home, "
        "and one of them earns a Pulp card."
    )

    def headline(self, game: SevenWorlds) -> str:
        return "The Seven Worlds make up their minds."

    def proceed(self, game: SevenWorlds) -> None:
        game.reveal()
        for spotlight in game.staged or self._usual(game):
            subject = spotlight.subject
            if not spotlight.colour:
                game.gain(subject, words.PULP)
                game.log(f"{game.name(subject)} earns a Pulp card.", "SW-94")
                continue
            discs = [
                d for d in Counter(loyalty.mix(game, subject)).elements() if d != spotlight.colour
            ]
            if discs:
                loyalty.turn_disc(
                    game, subject, game.chance("verdict").pick(discs), spotlight.colour
                )
            game.log(f"Opinion shifts on {game.name(subject)}.", "SW-94", at=subject)
        game.staged = []

    def _usual(self, game: SevenWorlds) -> list[Spotlight]:
        spoke = [seat for seat in game.present() if game.uses(seat, "speaks")]
        swayed = [
            Spotlight(game.home_world(s) or game.components.hub, game.loyalty(s)) for s in spoke
        ]
        return [*swayed, Spotlight(game.chance("verdict").pick(spoke))] if spoke else []

    @action("SW-94", "Apply the speeches' effects", main=True, weight=5)
    def apply_verdict(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask, f"{len(game.staged)} staged" if game.staged else "The default")

    @action("SW-94", "The speeches change nothing", weight=0.3)
    def no_verdict(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.staged = []


class Orbit(Cue):
    """SW-95."""

    default: ClassVar[str] = "The worlds swing one zone clockwise."

    def moot(self, game: SevenWorlds) -> bool:
        return game.orbited_in == game.turn

    def headline(self, game: SevenWorlds) -> str:
        return "The worlds are about to turn."

    def proceed(self, game: SevenWorlds) -> None:
        game.orbit, game.orbited_in = game.orbit + 1, game.turn
        shielded = game.name(game.world_in(SHIELDED))
        game.log(f"The worlds swing round Targol. {shielded} is under the shield.", "SW-95")

    @action("SW-95", "Turn the worlds", main=True, weight=5)
    def turn_worlds(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)


class Forecast(Cue):
    """The stage shows next turn's chairs, votes and immune world."""

    default: ClassVar[str] = "The turn ends."

    def phase(self, game: SevenWorlds) -> str:
        return "To be continued!"

    def headline(self, game: SevenWorlds) -> str:
        return "To be continued!"

    @action("SW-1", "End the turn", main=True, weight=5)
    def end_turn(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask)


class Interlude(Scene[SevenWorlds]):
    """Without Control, the time to watch the worlds turn."""

    def seconds(self, game: SevenWorlds) -> float | None:
        return 8

    def headline(self, game: SevenWorlds) -> str:
        return "To be continued!"
