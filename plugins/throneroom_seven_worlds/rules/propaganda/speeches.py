"""Propaganda's three speeches, and what Control makes of them (SW-93, SW-94)."""

from collections import Counter

from throneroom.sdk import CONTROL, Ask, Step, action, listed
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import steps, units
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.state import SevenWorlds, SpeechEffect


class Cue(Step[SevenWorlds]):
    """A step that waits for the presenter's key. Without Control it passes by itself."""

    presented = True

    def waits_for(self, game: SevenWorlds) -> list[str]:
        return [CONTROL] if game.has_control else []

    def phase(self, game: SevenWorlds) -> str:
        return steps.PROPAGANDA

    def cue(self, game: SevenWorlds, ask: Ask, preview: str = "") -> None:
        ask.commit(preview=preview)
        game.settle(self)


class Slot(Cue):
    slot: int

    def speaker(self, game: SevenWorlds) -> str:
        return game.speakers[self.slot]

    def moot(self, game: SevenWorlds) -> bool:
        return game.off_air or not self.speaker(game) or game.absent(self.speaker(game))


class Podium(Slot):
    default = "The speech starts."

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
    default = "The speech ends."
    lapses = True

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


class Verdict(Cue):
    happening = "The Seven Worlds make up their minds."
    default = (
        "What is staged is applied. If nothing is, each speaker sways one disc at home, "
        "and one of them earns a Pulp card."
    )

    def phase(self, game: SevenWorlds) -> str:
        return "The worlds make up their minds"

    def proceed(self, game: SevenWorlds) -> None:
        game.reveal()
        swayed, honoured = [], []
        for effect in game.staged or self._usual(game):
            subject, colour = effect.subject, effect.colour
            if not colour:
                game.gain(subject, terms.PULP)
                honoured.append(game.name(subject))
                continue
            if discs := [d for d in Counter(loyalty.mix(game, subject)).elements() if d != colour]:
                loyalty.turn_disc(game, subject, game.chance("verdict").pick(discs), colour)
            swayed.append(game.name(subject))
        game.staged = []
        if swayed:
            units.report(game, f"Opinion shifts on {listed(dict.fromkeys(swayed))}.", "SW-94", "")
        for name, count in Counter(honoured).items():
            units.report(game, f"{name} earns {terms.amount(count, terms.PULP)}.", "SW-94", "")

    def _usual(self, game: SevenWorlds) -> list[SpeechEffect]:
        spoke = [seat for seat in game.present() if game.uses(seat, "speaks")]
        swayed = [
            SpeechEffect(game.home_world(s) or game.components.hub, game.loyalty(s)) for s in spoke
        ]
        return [*swayed, SpeechEffect(game.chance("verdict").pick(spoke))] if spoke else []

    @action("SW-94", "Apply the speeches' effects", main=True, weight=5)
    def apply_verdict(self, game: SevenWorlds, ask: Ask) -> None:
        self.cue(game, ask, f"{len(game.staged)} staged" if game.staged else "The default")

    @action("SW-94", "The speeches change nothing", weight=0.3)
    def no_verdict(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.staged = []
