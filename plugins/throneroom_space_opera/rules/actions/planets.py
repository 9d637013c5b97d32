"""Planets coming into play (SO-18), and changes to their alignments."""

from throneroom.sdk import Ask, Refusal, SeatStep, action, listed, sole_leader
from throneroom_space_opera.pack.rows import ALL_ALIKE, BY_CHOICE, BY_DIE
from throneroom_space_opera.rules import moments
from throneroom_space_opera.state import BOXES, GOVERNMENT, PLANETS, SpaceOpera


def box_id(planet: str, box: int) -> str:
    return f"{planet}/{box + 1}"


def roll_bloc(game: SpaceOpera) -> str:
    return game.components.bloc_on_die[game.chance("alignments").die()]


def set_government(game: SpaceOpera, planet: str, bloc: str, rule: str) -> None:
    was, leader = game.government(planet), sole_leader(game.governments())
    game.statuses.set(planet, GOVERNMENT, bloc)
    takes_lead = leader != bloc == sole_leader(game.governments())
    way = f"from {game.leader_name(was)} to {game.leader_name(bloc)}"
    text = f"{game.name(planet)}'s government passes {way}."
    game.log(text, rule, at=planet, moment=moments.fall(game, planet, was, takes_lead=takes_lead))


def set_box(game: SpaceOpera, planet: str, box: int, bloc: str, rule: str) -> None:
    was = game.boxes(planet)[box]
    change = "holds firm" if was == bloc else f"turns {game.name(bloc)}"
    game.log(f"A {game.name(was)} box on {game.name(planet)} {change}.", rule, at=planet)
    game.statuses.set(planet, BOXES[box], bloc)


def bring_into_play(game: SpaceOpera, planet: str, seat: str, *, uncertain: bool = False) -> None:
    """Place a planet. With `uncertain` (SO-56), dice make the placer's separate choices."""
    card = game.components.planets[planet]
    game.cards.move(planet, card.sector, PLANETS)
    for slot, mark in zip((GOVERNMENT, *BOXES), (card.government, *card.boxes), strict=False):
        by_die = mark == BY_DIE or (uncertain and mark == BY_CHOICE)
        game.statuses.set(planet, slot, roll_bloc(game) if by_die else mark)
    game.then(Settling(seat, planet))


def _in_words(slot: str) -> str:
    return "the government" if slot == GOVERNMENT else slot.lower()


class Settling(SeatStep[SpaceOpera]):
    """The placer fills what the card leaves open."""

    happening = "{seat} chooses alignments for {planet}."
    default = "Dice make the choices."

    planet: str

    def choices(self, game: SpaceOpera) -> list[list[str]]:
        """The slots that each choice fills."""
        marks = game.statuses.of(self.planet)
        alike = [slot for slot, mark in marks.items() if mark == ALL_ALIKE]
        separate = [[slot] for slot, mark in marks.items() if mark == BY_CHOICE]
        return [*separate, alike] if alike else separate

    def has_choice(self, game: SpaceOpera) -> bool:
        return bool(self.choices(game))

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        return f"{game.name(self.planet)} enters play. Choose blocs for what its card leaves open."

    @action("SO-18", "Choose alignments", public=True, main=True)
    def align(self, game: SpaceOpera, ask: Ask) -> None:
        at = f"At {game.name(self.planet)}"
        blocs = [
            ask.place(
                f"{at}, which bloc takes {listed(map(_in_words, slots))}?", game.components.blocs
            )
            for slots in self.choices(game)
        ]
        ask.commit()
        self._fill(game, blocs)

    @action("SO-18", "All to my bloc", public=True)
    def align_all(self, game: SpaceOpera, ask: Ask) -> None:
        if (count := len(self.choices(game))) < 2:
            raise Refusal("There is only one choice to make.")
        ask.commit()
        self._fill(game, [game.blocs[self.seat]] * count)

    def proceed(self, game: SpaceOpera) -> None:
        self._fill(game, [roll_bloc(game) for _ in self.choices(game)])
        planet = self.planet
        government, people = game.name(game.government(planet)), game.names(game.boxes(planet))
        text = f"{game.name(planet)} enters play under {government}. Population: {people}."
        result = f"{game.leader_name(game.government(planet))} governs {game.name(planet)}"
        moment = moments.arrival(game, self.seat, planet, result)
        game.log(text, "SO-18", at=planet, moment=moment)

    def _fill(self, game: SpaceOpera, blocs: list[str]) -> None:
        for slots, bloc in zip(self.choices(game), blocs, strict=True):
            for slot in slots:
                game.statuses.set(self.planet, slot, bloc)
