"""Where a Search's red, blue, orange and black cubes go (PI-29 to PI-31).

A cube lands at once, so that a Search needs no presses. It can be moved until a die, a card or the
next Planet relies on it, so that nobody loses the choice.
"""

from dataclasses import dataclass

from msgspec import structs

from throneroom.sdk import Ask, Refusal, action
from throneroom_pulp_invasion.pack.rows import ABILITIES, BLACK, COLOURS
from throneroom_pulp_invasion.rules import abilities, weapons
from throneroom_pulp_invasion.rules.places import drawn_token, track, weapon_place
from throneroom_pulp_invasion.rules.windows import Window
from throneroom_pulp_invasion.state import FOUND, Landed, PulpInvasion

LOW_ENOUGH_TO_HEAL = 3


@dataclass
class Room:
    """What the Abilities and weapons can take. Cubes are tried here, and the game is untouched."""

    game: PulpInvasion
    have: dict[str, int]
    slots: dict[str, list[str]]
    """The open slots of each weapon, in the order found."""

    @classmethod
    def now(cls, game: PulpInvasion) -> "Room":
        return cls(
            game, game.abilities, {w: weapons.open_slots(game, w) for w in game.cards[FOUND]}
        )

    @classmethod
    def before(cls, game: PulpInvasion, cube: Landed) -> "Room":
        """As it was when this cube was drawn."""
        room = cls.now(game)
        for later in game.landed[game.landed.index(cube) :]:
            if later.home in ABILITIES:
                room.have[later.home] += 1 if later.colour == BLACK else -1
            elif later.home:
                room.slots[later.home].append(later.colour)
        return room

    def homes(self, cube: Landed) -> list[str]:
        colour = cube.colour
        if colour == BLACK:
            return [ability for ability, have in self.have.items() if have > 0]
        slots = [w for w in list(self.slots)[: cube.found] if colour in self.slots[w]]
        return [colour] * (self.have[colour] < self.game.printed[colour]) + slots

    def usual_home(self, cube: Landed) -> str:
        """Black takes from the highest Ability. Others heal a low one, or finish a weapon.

        A weapon is worth less the fewer are left to find, since it has less time to be of use.
        """
        homes, colour = self.homes(cube), cube.colour
        if colour == BLACK:
            return max(homes, key=self.have.__getitem__, default="")
        to_find = self.game.level.weapons - cube.found
        low = to_find <= 1 or self.have[colour] <= LOW_ENOUGH_TO_HEAL + (to_find == 2)
        if colour in homes and (low or homes == [colour]):
            return colour
        slots = (home for home in homes if home != colour)
        return min(slots, key=lambda weapon: len(self.slots[weapon]), default="")

    def put(self, cube: Landed, home: str) -> Landed:
        if home in ABILITIES:
            self.have[home] += -1 if cube.colour == BLACK else 1
        elif home:
            self.slots[home].remove(cube.colour)
        return structs.replace(cube, home=home)

    def label(self, cube: Landed, home: str) -> str:
        if home in ABILITIES:
            return f"{'Lose' if cube.colour == BLACK else 'Gain'} 1 {ABILITIES[home]}"
        # Not a preview, which would be drawn over the weapon's text.
        left = len(self.slots[home]) - 1
        progress = f"{left} more to go" if left > 0 else "to Understand it"
        return f"Onto the {self.game.name(home)}" + f", {progress}" * (left >= 0)

    def why_not(self, cube: Landed, home: str) -> Refusal | None:
        colour, name = cube.colour, ABILITIES.get(home) or self.game.name(home)
        if home in self.homes(cube):
            return None
        if home not in ABILITIES:
            if colour in self.slots[home]:
                return Refusal(f"The {name} was found after this cube was drawn.", "PI-29")
            return Refusal(f"The {name} has no open {COLOURS[colour]} slot.", "PI-29")
        if colour not in (BLACK, home):
            return Refusal(f"This cube restores only {ABILITIES[colour]}.", "PI-29")
        return Refusal(f"{name} is at {'0' if colour == BLACK else 'its maximum'}.", "PI-2")


def last_drawn(game: PulpInvasion, colour: str) -> Landed:
    return Landed(len(game.drawn) - 1, colour, len(game.cards[FOUND]))


def place_of(game: PulpInvasion, home: str) -> str:
    """Where on the table an Ability or a weapon takes its cubes."""
    return track(home) if home in ABILITIES else weapon_place(game, home)


def deed(game: PulpInvasion, cube: Landed) -> str:
    """What a cube does where it is: `restores 1 Combat`."""
    if cube.home in ABILITIES:
        return f"{'takes' if cube.colour == BLACK else 'restores'} 1 {ABILITIES[cube.home]}"
    return f"fills a slot of the {game.name(cube.home)}" if cube.home else "does nothing"


def land(game: PulpInvasion, colour: str, home: str) -> None:
    """Put the cube just drawn in its home, if it has one."""
    room = Room.now(game)
    cube = room.put(last_drawn(game, colour), home)
    if game.landed or not game.asks_each_cube:
        game.landed.append(cube)
    rule = "PI-31" if colour == BLACK else "PI-29"
    if home:
        game.log(f"It {deed(game, cube)}.", rule, at=place_of(game, home))
    elif colour == BLACK:
        game.log("You have nothing left to lose.", rule)
    else:
        game.log(f"{ABILITIES[colour]} is full, and no weapon needs it.", rule)
    _make_so(game, room, [], [cube])


def moved(game: PulpInvasion, cube: Landed, home: str) -> tuple[Room, list[Landed]]:
    """The Search had this cube gone there. Each later one stays where it is if it can."""
    room, start = Room.before(game, cube), game.landed.index(cube)
    landed = [*game.landed[:start], room.put(cube, home)]
    for later in game.landed[start + 1 :]:
        stays = later.home in room.homes(later)
        landed.append(room.put(later, later.home if stays else room.usual_home(later)))
    return room, landed


def why_not_move(game: PulpInvasion, cube: Landed, home: str) -> Refusal | None:
    if home == cube.home:
        return Refusal("It is there already.", "PI-29")
    if refusal := Room.before(game, cube).why_not(cube, home):
        return refusal
    fatal = abilities.is_beaten(moved(game, cube, home)[0].have)
    if fatal and not abilities.is_beaten(game.abilities):
        return Refusal("That would leave two Abilities at 0.", "PI-38")
    return None


def movable(game: PulpInvasion) -> list[Landed]:
    return [
        cube
        for cube in game.landed
        if any(not why_not_move(game, cube, home) for home in Room.before(game, cube).homes(cube))
    ]


def could_save(game: PulpInvasion) -> bool:
    """Whether moving one cube would leave at most one Ability at 0."""
    return any(
        home != cube.home and not abilities.is_beaten(moved(game, cube, home)[0].have)
        for cube in game.landed
        for home in Room.before(game, cube).homes(cube)
    )


def _make_so(game: PulpInvasion, room: Room, lifted: list[Landed], laid: list[Landed]) -> None:
    for ability, value in room.have.items():
        # The bounds matter only if the host has corrected a number since the cubes landed.
        game.stocks.set(game.player, ability, max(0, min(value, game.printed[ability])))
    for cubes, change in ((laid, 1), (lifted, -1)):
        for cube in cubes:
            if cube.home in room.slots:
                held = game.stocks.get(cube.home, cube.colour)
                game.stocks.set(cube.home, cube.colour, max(0, held + change))
    for weapon, open_slots in room.slots.items():
        if open_slots and weapon in game.understood:
            game.understood.remove(weapon)
            game.log(f"The {game.name(weapon)} is no longer Understood.", "PI-30")
        elif not open_slots and weapon not in game.understood:
            weapons.understand(game, weapon)


class CubesInReach(Window):
    """A window in which the Search's cubes can still be moved."""

    @action("PI-29", "Move a cube", public=True, weight=0.2)
    def move_cube(self, game: PulpInvasion, ask: Ask) -> None:
        cubes = {drawn_token(cube.number): cube for cube in movable(game)}
        if not cubes:
            raise Refusal("No drawn cube could go anywhere else.", "PI-29")
        token = ask.piece(
            "Move which cube?",
            cubes,
            label=lambda at: f"{COLOURS[cubes[at].colour].title()} {deed(game, cubes[at])}",
        )
        cube = cubes[token]
        then = Room.before(game, cube)
        home = ask.place(
            "Where does it go instead?",
            [*ABILITIES, *game.cards[FOUND]],
            label=lambda home: then.label(cube, home),
            at=lambda home: place_of(game, home),
            unless=lambda home: why_not_move(game, cube, home),
        )
        ask.commit()
        was, (room, game.landed) = game.landed, moved(game, cube, home)
        for new in (each for each in game.landed if each not in was):
            game.log(f"The {COLOURS[new.colour]} cube {deed(game, new)} instead.", "PI-29")
        _make_so(game, room, was, game.landed)
