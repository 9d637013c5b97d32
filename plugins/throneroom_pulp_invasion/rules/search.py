"""The Planet Search: drawing cubes, and what each colour does (PI-25 to PI-32)."""

from typing import ClassVar

from throneroom.sdk import Ask, Refusal, Scene, Standing, Step, action, counted, listed
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.rows import ABILITIES, BLACK, COLOURS, WHITE, YELLOW
from throneroom_pulp_invasion.rules import abilities, bag, instants, staging, weapons
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.modifiers import draws_to_come, sources
from throneroom_pulp_invasion.rules.places import drawn_token, track, weapon_place
from throneroom_pulp_invasion.rules.windows import DieMoment, Window, ask_or_proceed
from throneroom_pulp_invasion.state import BAG, FOUND, WEAPON_DECK, CaptainsChoice, PulpInvasion

SECONDS_A_CUBE = 1.3
SECONDS_AT_THE_END = 2.2
SECONDS_TO_REDIRECT = 4
LOW_ENOUGH_TO_HEAL = 3
LAST_ROUND = "This is the last round, with Super Weapons still to find: you lose the game."


def _planet(game: PulpInvasion) -> str:
    return listed(map(game.name, game.cards[state.PLANET]))


def _draws(game: PulpInvasion) -> int:
    return draws_to_come(game) if game.stocks.of(BAG) else 0


def _progress(game: PulpInvasion) -> str:
    left = _draws(game)
    state = f"{counted(left, 'draw')} to come" if left else "no draws left"
    return f"Searching {_planet(game)}, with {state}."


class OpenSearch(Step[PulpInvasion]):
    def proceed(self, game: PulpInvasion) -> None:
        game.searching, game.facing, game.boosts, game.aid_spent = True, "", [], False
        game.log(f"You search {_planet(game)}.", "PI-25", at=state.PLANET)
        for source, effects in sources(game):
            instants.queue(game, source, effects, "PI-25")
        game.then(Search())


class Suspense(Scene[PulpInvasion]):
    """A pause between draws, so that the table is seen to change cube by cube."""

    def seconds(self, game: PulpInvasion) -> float:
        return SECONDS_A_CUBE if _draws(game) else SECONDS_AT_THE_END

    def headline(self, game: PulpInvasion) -> str:
        return _progress(game)

    def proceed(self, game: PulpInvasion) -> None:
        _draw_or_end(game)


class Search(Window):
    """The window before a draw, or after the last."""

    def moment(self, game: PulpInvasion) -> Moment:
        return Moment.SEARCH if game.draws_left is None else Moment.DRAWN

    def has_choice(self, game: PulpInvasion) -> bool:
        # Even in a hurry, nobody is swept past the last chance to heal.
        last_chance = game.draws_left == 0 and abilities.is_beaten(game.abilities)
        return not game.held and (last_chance or not game.hurrying) and super().has_choice(game)

    def headline(self, game: PulpInvasion) -> str:
        return _progress(game)

    @action("PI-27", "Draw a cube", public=True, main=True)
    def draw(self, game: PulpInvasion, ask: Ask) -> None:
        if not _draws(game):
            raise Refusal("There are no draws left.", "PI-26")
        ask.commit()
        game.finish(self)
        _draw_or_end(game)

    @action("PI-27", "Draw them all", public=True)
    def draw_all(self, game: PulpInvasion, ask: Ask) -> None:
        if not _draws(game):
            raise Refusal("There are no draws left.", "PI-26")
        ask.commit("without pausing")
        game.hurrying = True

    @action("PI-33", "End the round", public=True, main=True)
    def end_round(self, game: PulpInvasion, ask: Ask) -> None:
        if _draws(game):
            raise Refusal("Every draw must be made.", "PI-27")
        last = game.last_round or not any(game.cards[deck] for deck in state.DECKS)
        beaten = abilities.is_beaten(game.abilities)
        ask.commit(warning=abilities.FATAL if beaten else LAST_ROUND if last else "")
        game.finish(self)
        _draw_or_end(game)

    def proceed(self, game: PulpInvasion) -> None:
        if game.held:
            game.then(TwoCubes(), Search())
        else:
            game.then(Suspense())


def _draw_or_end(game: PulpInvasion) -> None:
    if _draws(game):
        bag.make_search_draw(game, 1)
        _resolve(game, game.held[0])
        if game.held:  # the cube's own question comes first
            game.then(Search())
        else:
            ask_or_proceed(game, Search())
    else:
        bag.put_in(game, WHITE * game.set_aside)
        game.set_aside = 0


class TwoCubes(CaptainsChoice):
    """The player keeps one of the two cubes that a die has drawn (PI-77)."""

    def has_choice(self, game: PulpInvasion) -> bool:
        return len(set(game.held)) > 1

    def headline(self, game: PulpInvasion) -> str:
        return f"You draw {listed(COLOURS[cube] for cube in game.held)}. Keep one."

    @action("PI-77", "Keep a cube", public=True, main=True)
    def keep(self, game: PulpInvasion, ask: Ask) -> None:
        have = game.abilities

        def danger(cube: str) -> str:
            if cube == YELLOW and len(game.cards[WEAPON_DECK]) == 1:
                return ""
            if cube == BLACK and not game.quietus:
                return abilities.warning_for(game, {max(have, key=have.__getitem__): 1})
            could_heal = any(have.get(other) == 0 for other in game.held)
            return abilities.warning_unless_healed(game, cube) if could_heal else ""

        cube = ask.one(
            "Keep which cube?", game.held, label=lambda c: f"The {COLOURS[c]} one", warning=danger
        )
        ask.commit(warning=danger(cube))
        game.finish(self)
        _resolve(game, cube)

    def proceed(self, game: PulpInvasion) -> None:
        _resolve(game, game.held[0])


def _resolve(game: PulpInvasion, cube: str) -> None:
    game.held.remove(cube)
    for other in game.held:
        if other == YELLOW:
            bag.put_in(game, other)
        fate = "goes back" if other == YELLOW else "is gone"
        game.log(f"The other cube, {COLOURS[other]}, {fate}.", "PI-77")
    game.held = [cube]
    glide, words = bag.lay_out(game, cube), f"You draw {COLOURS[cube]}"
    stakes = (
        f"Into the bag: {counted(left, 'draw')} after this"
        if (left := game.draws_left)
        else "The last draw"
    )
    moment = staging.draw(cube, stakes, _meaning(game, cube), "hit" if cube == BLACK else "")
    if cube == WHITE:
        game.held.clear()
        game.set_aside += 1
        game.log(f"{words}: a false lead.", "PI-32", glide=glide, moment=moment)
    elif cube == BLACK and (quietus := game.quietus):
        game.held.clear()
        game.stocks.add(quietus, BLACK, 1)
        text = f"{words}: {game.name(quietus)} now holds {game.threat}."
        game.log(text, "PI-31", glide=glide, moment=moment)
    else:
        game.log(f"{words}.", "PI-27", glide=glide, moment=moment)
        ask_or_proceed(game, Yellow() if cube == YELLOW else PlaceCube(cube))


def _meaning(game: PulpInvasion, cube: str) -> str:
    harm = f"{game.name(game.quietus)} grows" if game.quietus else "lose 1"
    return {**ABILITIES, YELLOW: "a Super Weapon!", WHITE: "a false lead", BLACK: harm}[cube]


class Yellow(DieMoment):
    when: ClassVar[Moment] = Moment.YELLOW

    def moot(self, game: PulpInvasion) -> bool:
        return YELLOW not in game.held

    def headline(self, game: PulpInvasion) -> str:
        return "A Super Weapon! Take the top one, or use a die to choose."

    @action("PI-28", "Take the top weapon", public=True, main=True)
    def carry_on(self, game: PulpInvasion, ask: Ask) -> None:
        self.go_on(game, ask)

    def proceed(self, game: PulpInvasion) -> None:
        for weapon in game.draw(WEAPON_DECK, FOUND):
            weapons.find(game, weapon)
        game.held.clear()


def place_of(game: PulpInvasion, home: str) -> str:
    """Where on the table an Ability or a weapon takes its cubes."""
    return track(home) if home in ABILITIES else weapon_place(game, home)


class PlaceCube(CaptainsChoice):
    """A coloured cube restores an Ability or fills a slot, and a black one hurts (PI-29, PI-31)."""

    default: ClassVar[str] = "The cube goes where the arrow points."
    lapses: ClassVar[bool] = True

    cube: str

    def seconds(self, game: PulpInvasion) -> float | None:
        return SECONDS_TO_REDIRECT if self.bound_for(game) else None

    def bound_for(self, game: PulpInvasion) -> str:
        """Where it is about to go by itself. One that could lose the game waits."""
        if game.cubes_wait or game.pupil or not self.homes(game):
            return ""
        home = self.usual_home(game)
        return "" if self._danger(game, home) else home

    def homes(self, game: PulpInvasion) -> list[str]:
        cube = self.cube
        if cube == BLACK:
            return [ability for ability, have in game.abilities.items() if have]
        slots = [w for w in game.cards[FOUND] if cube in weapons.open_slots(game, w)]
        return [cube] * (game.abilities[cube] < game.printed[cube]) + slots

    def has_choice(self, game: PulpInvasion) -> bool:
        if len(self.homes(game)) < 2:
            return False
        return not game.cubes_placed or bool(self._danger(game, self.usual_home(game)))

    def usual_home(self, game: PulpInvasion) -> str:
        """Black takes from the highest Ability. Others heal a low one, or finish a weapon.

        A weapon is worth less the fewer are left to find, since it has less time to be of use.
        """
        homes, have = self.homes(game), game.abilities
        if self.cube == BLACK:
            return max(homes, key=have.__getitem__)
        slots = [home for home in homes if home not in ABILITIES]
        to_find = game.level.weapons - len(game.cards[FOUND])
        low = to_find <= 1 or have[self.cube] <= LOW_ENOUGH_TO_HEAL + (to_find == 2)
        if not slots or (self.cube in homes and low):
            return self.cube
        return min(slots, key=lambda weapon: len(weapons.open_slots(game, weapon)))

    def _danger(self, game: PulpInvasion, home: str) -> str:
        if self.cube == BLACK:
            return abilities.warning_for(game, {home: 1})
        could_heal = not game.abilities[self.cube]
        return abilities.warning_unless_healed(game, home) if could_heal else ""

    def headline(self, game: PulpInvasion) -> str:
        if name := self._goal(game):
            return f"The {COLOURS[self.cube]} cube goes to {name}, unless you move it."
        if self.cube == BLACK:
            return "Put the black cube on the Ability that loses 1."
        return f"Put the {COLOURS[self.cube]} cube on its track, or on a weapon."

    @action("PI-29", "Place the cube", public=True, main=True)
    def place(self, game: PulpInvasion, ask: Ask) -> None:
        token, homes = drawn_token(len(game.drawn) - 1), self.homes(game)
        ask.piece("Which cube?", ["cube"], at=lambda _: token, label=lambda _: COLOURS[self.cube])

        home = ask.place(
            f"To {goal}, or:" if (goal := self._goal(game)) else "Where does it go?",
            [*ABILITIES, *game.cards[FOUND]],
            label=lambda home: self._label(game, home),
            at=lambda home: place_of(game, home),
            unless=lambda home: None if home in homes else self._why_not(game, home),
            warning=lambda home: self._danger(game, home),
        )
        ask.commit(warning=self._danger(game, home))
        game.finish(self)
        self._put(game, home)

    @action("PI-29", "Wait for me", public=True, weight=0.05)
    def hold(self, game: PulpInvasion, ask: Ask) -> None:
        if not self.bound_for(game):
            raise Refusal("This cube waits for you.")
        ask.commit("from now on")
        game.cubes_wait = True

    @action("PI-29", "Place them for me", public=True, weight=0.05)
    def place_for_me(self, game: PulpInvasion, ask: Ask) -> None:
        if game.cubes_placed:
            raise Refusal("This cube could lose the game, so it is yours to place.")
        ask.commit("from now on")
        game.cubes_placed, game.cubes_wait = True, False

    def proceed(self, game: PulpInvasion) -> None:
        game.held.clear()
        if self.homes(game):
            self._put(game, self.usual_home(game))
        elif self.cube == BLACK:
            game.log("You have nothing left to lose.", "PI-31")
        else:
            game.log(f"{ABILITIES[self.cube]} is full, and no weapon needs it.", "PI-29")

    def _goal(self, game: PulpInvasion) -> str:
        home = self.bound_for(game)
        return home and (ABILITIES.get(home) or f"the {game.name(home)}")

    def _label(self, game: PulpInvasion, home: str) -> str:
        if home in ABILITIES:
            return f"{'Lose' if self.cube == BLACK else 'Gain'} 1 {ABILITIES[home]}"
        # Not a preview, which would be drawn over the weapon's text.
        left = len(weapons.open_slots(game, home)) - 1
        progress = f"{left} more to go" if left > 0 else "to Understand it"
        return f"Onto the {game.name(home)}" + f", {progress}" * (left >= 0)

    def _why_not(self, game: PulpInvasion, home: str) -> Refusal | None:
        cube = self.cube
        if home not in ABILITIES:
            return Refusal(f"The {game.name(home)} has no open {COLOURS[cube]} slot.", "PI-29")
        if cube == BLACK:
            return abilities.why_empty(game, home)
        if home != cube:
            return Refusal(f"This cube restores only {ABILITIES[cube]}.", "PI-29")
        return abilities.why_full(game, home)

    def _put(self, game: PulpInvasion, home: str) -> None:
        game.held.clear()
        if self.cube == BLACK:
            game.log(f"It takes 1 {ABILITIES[home]}.", "PI-31", at=track(home))
            abilities.spend(game, {home: 1})
        elif home in ABILITIES:
            abilities.gain(game, home, 1)
            game.log(f"It restores 1 {ABILITIES[home]}.", "PI-29", at=track(home))
        else:
            game.stocks.add(home, self.cube, 1)
            game.log(f"It fills a slot of the {game.name(home)}.", "PI-29")
            if not weapons.open_slots(game, home):
                weapons.understand(game, home)


class Habits(Standing[PulpInvasion]):
    def open_to(self, game: PulpInvasion) -> list[str]:
        return game.seats if game.cubes_placed or game.cubes_wait else []

    @action("PI-29", "Place cubes myself", public=True, listed=False, weight=0.05)
    def place_myself(self, game: PulpInvasion, ask: Ask) -> None:
        if not game.cubes_placed:
            raise Refusal("Cubes are not being placed for you.")
        ask.commit()
        game.cubes_placed = False

    @action("PI-29", "Stop waiting for me", public=True, listed=False, weight=0.05)
    def stop_waiting(self, game: PulpInvasion, ask: Ask) -> None:
        if not game.cubes_wait:
            raise Refusal("Cubes are not waiting for you.")
        ask.commit()
        game.cubes_wait = False
