"""Radium and meteors: their arrival, interception and strikes (SW-14, SW-19 to SW-23)."""

from msgspec import field

from throneroom.sdk import Ask, Piece, Refusal, action, counted
from throneroom_seven_worlds.pack.layout import SHIELDED, ZONES
from throneroom_seven_worlds.pack.terms import METEOR, RADIUM, ROCKET, SHUT, STRENGTH
from throneroom_seven_worlds.rules import steps, units
from throneroom_seven_worlds.rules.dice import roll
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds


def place_meteor(game: SevenWorlds, zone: str, strength: int) -> str:
    meteor = game.pieces.put(game.new_id(METEOR), METEOR, "", zone).id
    game.stocks.set(meteor, STRENGTH, strength)
    game.log(f"A meteor of strength {strength} enters {placed(game, zone)}.", "SW-14", at=zone)
    return meteor


def kill_chance(game: SevenWorlds, rocket: Piece, meteor: str) -> float:
    need = game.strength(meteor) - game.strength(rocket.id) - game.bonus(rocket.owner, "fire")
    return sum(a + b >= need for a in range(1, 7) for b in range(1, 7)) / 36


def roll_skies(game: SevenWorlds) -> tuple[dict[str, int], list[str]]:
    """Place the turn's radium and meteors by the dice, and give both (SW-14)."""
    numbers, chance = game.components.numbers, game.chance("skies")
    radium, meteors = {}, []
    for radland in game.components.radlands:
        radium[radland] = sum(chance.dice(numbers.radium_dice))
        game.pieces.add(RADIUM, "", radland, radium[radland])
    for _ in range(min(numbers.most_meteors, (game.turn + 1) // 2)):
        zone, strength = ZONES[chance.die() - 1], numbers.meteor_strength + chance.die()
        meteors.append(place_meteor(game, zone, strength))
    return radium, meteors


class RadiumAndMeteors(steps.Ruling):
    """Dice place the turn's radium and meteors at once, and Control may replace them (SW-14)."""

    default = "They stay as the dice have placed them."

    radium: dict[str, int] = field(default_factory=dict)
    meteors: list[str] = field(default_factory=list)

    def begin(self, game: SevenWorlds) -> None:
        self.radium, self.meteors = roll_skies(game)

    def headline(self, game: SevenWorlds) -> str:
        rocks = counted(len(self.meteors), "meteor")
        return f"Turn {game.turn} brings {sum(self.radium.values())} RP and {rocks}."

    @action("SW-14", "Place them myself", weight=0.2)
    def place_skies(self, game: SevenWorlds, ask: Ask) -> None:
        radlands = game.components.radlands
        most = dict.fromkeys(radlands, max([30, *self.radium.values()]))
        radium = ask.bundle("How many new RP in each?", most, suggested=dict(self.radium))
        zones = ask.several("Meteors in which zones?", ZONES, label=lambda z: placed(game, z))
        strengths = [ask.number(f"How strong in {game.name(z)}?", 1, 30, 13) for z in zones]
        ask.commit()
        game.finish(self)
        game.log("Control places this turn's radium and meteors afresh.", "SW-14")
        for radland in radlands:
            change = radium.get(radland, 0) - self.radium.get(radland, 0)
            there = game.pieces.count(RADIUM, "", radland)
            game.pieces.add(RADIUM, "", radland, max(change, -there))
        for meteor in self.meteors:
            if meteor in game.pieces:
                units.scrap(game, meteor)
        for zone, strength in zip(zones, strengths, strict=True):
            place_meteor(game, zone, strength)


def shoot_down(game: SevenWorlds, meteor: str, seat: str) -> None:
    zone = game.pieces[meteor].place
    units.scrap(game, meteor)
    text = f"{game.name(seat)} shoots down a meteor in {placed(game, zone)}."
    units.report(game, text, "SW-20", game.world_in(zone) if zone in ZONES else zone, news=True)
    game.remind(text, seat)


class Interception(steps.Business):
    """One fire step in one zone. Every Rocket picks a meteor, and then all fire together."""

    default = "Rockets fire at the weakest meteor, unless down to their last cube."
    patience = 20

    zone: str
    rockets: list[str]
    aims: dict[str, str] = field(default_factory=dict)

    def meteors(self, game: SevenWorlds) -> list[str]:
        found = (meteor.id for meteor in game.pieces.find(METEOR, place=self.zone))
        return sorted(found, key=game.strength)

    def flying(self, game: SevenWorlds) -> list[Piece]:
        return [unit for unit in game.units(place=self.zone) if unit.id in self.rockets]

    def moot(self, game: SevenWorlds) -> bool:
        return not self.flying(game) or not self.meteors(game)

    def asks(self, game: SevenWorlds) -> list[str]:
        return list(dict.fromkeys(r.owner for r in self.flying(game) if r.id not in self.aims))

    def headline(self, game: SevenWorlds) -> str:
        return f"Intercept {counted(len(self.meteors(game)), 'meteor')} in {game.name(self.zone)}."

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        """Ask for a target. With one meteor there is no choice, so the odds are given here."""
        mine = [r for r in self.flying(game) if r.owner == seat and r.id not in self.aims]
        meteors = self.meteors(game)
        if not mine or len(meteors) != 1:
            return self.headline(game)
        odds = kill_chance(game, mine[0], meteors[0])
        return f"Meteor {game.strength(meteors[0])}: {odds:.0%} to destroy it. A miss costs a cube."

    def cut_off(self, game: SevenWorlds) -> None:
        """Fire the shots already ordered, and no more."""
        self._volley(game)

    def proceed(self, game: SevenWorlds) -> None:
        for rocket in self.flying(game):
            if game.strength(rocket.id) > 1:
                self.aims.setdefault(rocket.id, self.meteors(game)[0])
        self._volley(game)
        game.alongside(Interception(self.zone, list(self.aims)))

    @action("SW-20", "Fire", main=True, weight=3)
    def fire(self, game: SevenWorlds, ask: Ask) -> None:
        rocket = self._ask_rocket(game, ask)
        meteor = ask.one(
            "At which meteor?",
            self.meteors(game),
            label=lambda m: f"Strength {game.strength(m)}",
            preview=lambda m: f"{kill_chance(game, rocket, m):.0%} to destroy it",
        )
        last = game.strength(rocket.id) == 1
        ask.commit(warning="It has one cube left. A miss destroys it." if last else "")
        self.aims[rocket.id] = meteor

    @action("SW-21", "Break off")
    def break_off(self, game: SevenWorlds, ask: Ask) -> None:
        rocket = self._ask_rocket(game, ask)
        ask.commit()
        self.rockets.remove(rocket.id)
        game.log(f"{game.name(rocket.id)} breaks off.", "SW-21", at=self.zone)

    def _ask_rocket(self, game: SevenWorlds, ask: Ask) -> Piece:
        return ask.one(
            "Which Rocket?",
            [rocket for rocket in self.flying(game) if rocket.owner == ask.seat],
            label=lambda r: f"{game.name(r.id)}, strength {game.strength(r.id)}",
            unless=lambda r: Refusal("It has its target.", "SW-19") if r.id in self.aims else None,
        )

    def _volley(self, game: SevenWorlds) -> None:
        strengths = {meteor: game.strength(meteor) for meteor in self.meteors(game)}
        for rocket in self.flying(game):
            if (meteor := self.aims.get(rocket.id, "")) not in strengths:
                continue
            total = sum(roll(game, rocket.owner, self.zone)) + game.strength(rocket.id)
            total += game.bonus(rocket.owner, "fire")
            hit = total <= strengths[meteor]
            shot = f"{game.name(rocket.id)} fires {total} against {strengths[meteor]}"
            shot += ", and takes a hit." if hit else "."
            units.report(game, shot, "SW-20", self.zone)
            game.remind(shot, rocket.owner)
            if total >= strengths[meteor] and meteor in game.pieces:
                shoot_down(game, meteor, rocket.owner)
            if hit:
                units.lose_cubes(game, [rocket], 1)


def scramble(game: SevenWorlds) -> None:
    for zone in ZONES:
        if rockets := [unit.id for unit in game.units(place=zone) if unit.kind == ROCKET]:
            game.alongside(Interception(zone, rockets))


def let_fall(game: SevenWorlds) -> None:
    for meteor in game.pieces.find(METEOR):
        zone = game.zone_of(meteor.place)
        world = game.world_in(zone) if zone else game.components.hub
        units.scrap(game, meteor.id)
        if zone == SHIELDED:
            units.report(game, f"A meteor burns up on {game.name(world)}'s shield.", "SW-23", world)
        else:
            game.alongside(MeteorStrike(world))


class MeteorStrike(steps.Ruling):
    """Control's ruling on where a meteor lands, and what it does (SW-22)."""

    happening = "A meteor is about to strike {world}."
    default = "A random region: its bases shut this turn, and its units lose a cube."

    world: str

    def proceed(self, game: SevenWorlds) -> None:
        self._strike(game, game.chance("strikes").pick(game.components.regions_of[self.world]), 1)

    @action("SW-22", "Pick the region and damage")
    def aim_strike(self, game: SevenWorlds, ask: Ask) -> None:
        region = ask.place("Where does it land?", game.components.regions_of[self.world])
        cubes = ask.number("How many cubes does each unit there lose?", 0, 10, 1)
        ask.commit()
        game.finish(self)
        self._strike(game, region, cubes)

    def _strike(self, game: SevenWorlds, region: str, cubes: int) -> None:
        units.report(game, f"A meteor strikes {placed(game, region)}!", "SW-22", region, news=True)
        game.statuses.set(region, SHUT)
        for unit in game.units(place=region):
            units.lose_cubes(game, [unit], cubes)
