"""The Planet Search: drawing cubes, and what each colour does (PI-25 to PI-32)."""

from throneroom.sdk import Ask, Refusal, Scene, Standing, Step, action, counted, listed
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.rows import ABILITIES, BLACK, COLOURS, WHITE, YELLOW
from throneroom_pulp_invasion.rules import (
    abilities,
    bag,
    cubes,
    instants,
    staging,
    ways_out,
    weapons,
)
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.modifiers import draws_to_come, sources
from throneroom_pulp_invasion.rules.places import drawn_token
from throneroom_pulp_invasion.rules.windows import DieMoment, ask_or_proceed, playable_effects
from throneroom_pulp_invasion.state import BAG, FOUND, WEAPON_DECK, CaptainsChoice, PulpInvasion

SECONDS_A_CUBE = 1.3
SECONDS_AT_THE_END = 2.2
LAST_ROUND = "This is the last round, with Super Weapons still to find: you lose the game."


def _planet(game: PulpInvasion) -> str:
    return game.names(game.cards[state.PLANET])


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


class Search(cubes.CubesInReach):
    """The window before a draw, or after the last."""

    def moment(self, game: PulpInvasion) -> Moment:
        return Moment.SEARCH if game.draws_left is None else Moment.DRAWN

    def has_choice(self, game: PulpInvasion) -> bool:
        # Even in a hurry, nobody is swept past the last chance to heal.
        last_chance = game.draws_left == 0 and abilities.is_beaten(game.abilities)
        if last_chance and not game.held and cubes.movable(game):
            return True
        return not game.held and (last_chance or not game.hurrying) and super().has_choice(game)

    def headline(self, game: PulpInvasion) -> str:
        moment = self.moment(game)
        last_call = dict.fromkeys(
            game.name(card)
            for card in game.cards[state.HAND]
            if any(effect.verb == "draw" for effect in playable_effects(game, card, moment))
        )
        if not last_call:
            return _progress(game)
        first = "before the first draw" if _draws(game) else "now"
        return f"{_progress(game)} Play {listed(last_call, 'or')} {first}, or not this Search."

    def is_lost_as_it_stands(self, game: PulpInvasion) -> bool:
        return not _draws(game) and abilities.is_beaten(game.abilities)

    def escapes(self, game: PulpInvasion) -> list[ways_out.WayOut]:
        lost = self.is_lost_as_it_stands(game)
        return ways_out.from_a_loss(game, self.moment(game), {}) if lost else []

    def stands_out(self, game: PulpInvasion) -> str | None:
        if self.is_lost_as_it_stands(game) and cubes.could_save(game):
            return "move_cube"
        return next((way.plays[0].action for way in self.escapes(game)), None)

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
        defeat = LAST_ROUND if last else ""
        if self.is_lost_as_it_stands(game):
            ways = ["Move a drawn cube first, to avoid that."] * cubes.could_save(game)
            ways += [way.advice(game) for way in self.escapes(game)]
            defeat = " ".join([abilities.FATAL, *([] if last else ways[:1])])
        ask.commit(warning=defeat, fatal=bool(defeat))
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
    happening = "A Super Weapon! Take the top one, or use a die to choose."
    when = Moment.YELLOW

    def moot(self, game: PulpInvasion) -> bool:
        return YELLOW not in game.held

    @action("PI-28", "Take the top weapon", public=True, main=True)
    def carry_on(self, game: PulpInvasion, ask: Ask) -> None:
        self.go_on(game, ask)

    def proceed(self, game: PulpInvasion) -> None:
        for weapon in game.draw(WEAPON_DECK, FOUND):
            weapons.find(game, weapon)
        game.held.clear()


class PlaceCube(CaptainsChoice):
    """A coloured cube restores an Ability or fills a slot, and a black one hurts (PI-29, PI-31).

    It lands by itself, unless that could lose the game or the player places each.
    """

    cube: str

    def homes(self, game: PulpInvasion) -> list[str]:
        return cubes.Room.now(game).homes(cubes.last_drawn(game, self.cube))

    def has_choice(self, game: PulpInvasion) -> bool:
        if len(self.homes(game)) < 2:
            return False
        return game.asks_each_cube or bool(self._danger(game, self._usual_home(game)))

    def headline(self, game: PulpInvasion) -> str:
        if self.cube == BLACK:
            return "Put the black cube on the Ability that loses 1."
        return f"Put the {COLOURS[self.cube]} cube on its track, or on a weapon."

    @action("PI-29", "Place the cube", public=True, main=True)
    def place(self, game: PulpInvasion, ask: Ask) -> None:
        room, cube = cubes.Room.now(game), cubes.last_drawn(game, self.cube)
        token = drawn_token(cube.number)
        ask.piece("Which cube?", ["cube"], at=lambda _: token, label=lambda _: COLOURS[self.cube])
        home = ask.place(
            f"Where does the {COLOURS[self.cube]} cube go?",
            [*ABILITIES, *game.cards[FOUND]],
            label=lambda home: room.label(cube, home),
            at=lambda home: cubes.place_of(game, home),
            unless=lambda home: room.why_not(cube, home),
            warning=lambda home: self._danger(game, home),
        )
        ask.commit(warning=self._danger(game, home))
        game.finish(self)
        game.held.clear()
        cubes.land(game, self.cube, home)

    @action("PI-29", "Place them for me", public=True, weight=0.05)
    def place_for_me(self, game: PulpInvasion, ask: Ask) -> None:
        if not game.asks_each_cube:
            raise Refusal("This cube could lose the game, so it is yours to place.")
        ask.commit("you can move them after")
        game.asks_each_cube = False

    def proceed(self, game: PulpInvasion) -> None:
        game.held.clear()
        cubes.land(game, self.cube, self._usual_home(game))

    def _usual_home(self, game: PulpInvasion) -> str:
        return cubes.Room.now(game).usual_home(cubes.last_drawn(game, self.cube))

    def _danger(self, game: PulpInvasion, home: str) -> str:
        if self.cube == BLACK:
            return abilities.warning_for(game, {home: 1})
        could_heal = not game.abilities[self.cube]
        return abilities.warning_unless_healed(game, home) if could_heal else ""


class Habits(Standing[PulpInvasion]):
    @action("PI-29", "Ask where each cube goes", public=True, listed=False, weight=0.05)
    def ask_each_cube(self, game: PulpInvasion, ask: Ask) -> None:
        ask.commit()
        game.asks_each_cube = not game.asks_each_cube
