"""The Combat and Outcome Steps of the Warlord Phase."""

from throneroom.sdk import Ask, Glide, Piece, action
from throneroom_seven_worlds.pack.terms import HOME, LICENCE, LOCKED, ROCKET
from throneroom_seven_worlds.rules import favour, steps, units
from throneroom_seven_worlds.rules.warlord import meteors
from throneroom_seven_worlds.rules.warlord.battles import Battle
from throneroom_seven_worlds.rules.warlord.sides import Clash
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds

SUBJECTS = ("noble", "guild", "commoner")


def is_attacking(game: SevenWorlds, unit: Piece) -> bool:
    """Whether a unit starts a fight. Those that share a home keep the peace."""
    if unit.place in game.components.radlands or game.statuses.has(unit.id, LOCKED):
        return True
    at_home = unit.place == game.statuses.get(unit.id, HOME)
    return unit.id in game.marched and not at_home and game.controller(unit.place) != unit.owner


def _note_war(game: SevenWorlds, attacker: str, region: str) -> None:
    """Spend a licence on a war between subjects, or else tell the Cabinet of it."""
    victim = game.controller(region)
    if victim in ("", attacker) or any(game.rank(s) not in SUBJECTS for s in (attacker, victim)):
        return
    if game.marked(attacker, LICENCE):
        game.mark(attacker, LICENCE, "")
    else:
        text = f"{game.name(attacker)} makes war on {game.name(victim)} without a licence."
        game.tell(text, "SW-69", *favour.members(game, "cabinet"), at=region)


class Combat(steps.Phase):
    happening = "Battles are fought, and Rockets fire on meteors."
    default = "Unfinished battles lock, and meteors strike."
    title = steps.COMBAT
    rule = "SW-24"

    def open(self, game: SevenWorlds) -> None:
        units.clear_wrecks(game, game.units())
        meteors.scramble(game)
        forces: dict[str, list[Piece]] = {}
        for unit in game.units():
            if unit.place in game.components.regions:
                forces.setdefault(unit.place, []).append(unit)
        for region, there in forces.items():
            attackers = [unit for unit in there if is_attacking(game, unit)]
            for seat in dict.fromkeys(u.owner for u in attackers if u.id in game.marched):
                _note_war(game, seat, region)
            if attackers and len({unit.owner for unit in there}) > 1:
                game.alongside(Battle(Clash(region, tuple(unit.id for unit in there))))
            elif attackers and region not in game.components.radlands:
                game.alongside(Seizure(attackers[0].owner, region))
        for holder in game.statuses.holders(LOCKED):
            game.statuses.clear(holder, LOCKED)

    def close(self, game: SevenWorlds) -> None:
        meteors.let_fall(game)


class Seizure(steps.Business):
    """An unopposed unit's choice of whether to take its region (SW-34)."""

    default = "The region is seized."

    seat: str
    region: str

    def moot(self, game: SevenWorlds) -> bool:
        return not game.units(self.seat, self.region) or game.controller(self.region) == self.seat

    def asks(self, game: SevenWorlds) -> list[str]:
        return [self.seat]

    def headline(self, game: SevenWorlds) -> str:
        return f"Nobody opposes {game.name(self.seat)} at {placed(game, self.region)}."

    def proceed(self, game: SevenWorlds) -> None:
        if holder := game.controller(self.region):
            taken = f"{game.name(self.seat)} seizes {game.name(self.region)}"
            game.remind(f"{taken}, where you had no unit to defend it.", holder)
        units.conquer(game, self.seat, self.region)

    @action("SW-34", "Seize it", main=True)
    def seize(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.settle(self)

    @action("SW-34", "Leave it be")
    def spare(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class Outcome(steps.Phase):
    happening = "Radium is gathered, meteors strike, and units go home."
    default = "Units go home."
    title = steps.OUTCOME
    rule = "SW-37"

    def open(self, game: SevenWorlds) -> None:
        """Give each Radland's radium to Rockets that are alone there and idle (SW-17, SW-18)."""
        for radland in game.components.radlands:
            rockets = [unit for unit in game.units(place=radland) if unit.kind == ROCKET]
            idle = [r for r in rockets if r.id not in game.fought and not _locked(game, r)]
            if idle and len({rocket.owner for rocket in rockets}) == 1:
                units.take_radium(game, idle[0].owner, radland)

    def close(self, game: SevenWorlds) -> None:
        send_home(game)


def homeward(game: SevenWorlds) -> list[Piece]:
    """The units that are away, and free to go home (SW-37)."""
    away = (unit for unit in game.units() if units.home_of(game, unit) != unit.place)
    return [unit for unit in away if not _locked(game, unit) and unit.id not in game.posted]


def send_home(game: SevenWorlds) -> None:
    for unit in homeward(game):
        home = units.home_of(game, unit)
        glide = Glide(unit.id, (unit.place, home))
        game.pieces.move(unit.id, home)
        game.log(f"{game.name(unit.id)} goes home.", "SW-37", at=home, glide=glide)


def _locked(game: SevenWorlds, unit: Piece) -> bool:
    return game.statuses.has(unit.id, LOCKED)
