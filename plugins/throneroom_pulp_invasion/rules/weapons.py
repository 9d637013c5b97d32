"""Finding, Understanding and trading the Super Weapons."""

from throneroom.sdk import EVERYONE, NOBODY, Ask, action
from throneroom_pulp_invasion.pack.rows import YELLOW
from throneroom_pulp_invasion.rules import staging
from throneroom_pulp_invasion.rules.places import weapon_place
from throneroom_pulp_invasion.rules.wording import cubes_in_words, describe_in_force
from throneroom_pulp_invasion.state import FOUND, WEAPON_DECK, CaptainsChoice, PulpInvasion


def open_slots(game: PulpInvasion, weapon: str) -> list[str]:
    if weapon in game.understood:
        return []
    slots = game.components.slots[weapon]
    for cube, count in game.stocks.of(weapon).items():
        slots = slots.replace(cube, "", count)
    return list(slots)


def not_understood(game: PulpInvasion) -> list[str]:
    return [weapon for weapon in game.cards[FOUND] if weapon not in game.understood]


def effect_of(game: PulpInvasion, weapon: str) -> str:
    return describe_in_force(game.components.effects[weapon])


def find(game: PulpInvasion, weapon: str) -> None:
    """Spend the yellow cube on the weapon just found, and win if it is the last (PI-28, PI-37)."""
    game.held.remove(YELLOW)
    found, wanted = len(game.cards[FOUND]), game.level.weapons
    text = f"You find the {game.name(weapon)}: weapon {found} of {wanted}."
    moment = staging.weapon_found(game, weapon)
    game.log(text, "PI-28", at=weapon_place(game, weapon), moment=moment)
    if found >= wanted:
        game.end(game.seats, "Every Super Weapon is found. The invasion is over!", "PI-37")


def understand(game: PulpInvasion, weapon: str) -> None:
    game.understood.append(weapon)
    text = f"The {game.name(weapon)} is Understood. {effect_of(game, weapon)}"
    game.log(text.strip(), "PI-30", at=weapon_place(game, weapon))


class ChooseWeapon(CaptainsChoice):
    """The player looks through the deck, for a new find or a trade (PI-72, PI-74)."""

    happening = "Choose a Super Weapon from the deck."

    traded: str = ""

    def begin(self, game: PulpInvasion) -> None:
        game.cards.show(WEAPON_DECK, EVERYONE)
        game.cards[WEAPON_DECK].sort()

    def has_choice(self, game: PulpInvasion) -> bool:
        return len(game.cards[WEAPON_DECK]) > 1

    @action("PI-72", "Take a weapon", public=True, main=True)
    def take_weapon(self, game: PulpInvasion, ask: Ask) -> None:
        def preview(weapon: str) -> str:
            slots = cubes_in_words(game.components.slots[weapon])
            return f"{effect_of(game, weapon)} Needs {slots}.".strip()

        weapon = ask.card("Take which weapon?", game.cards[WEAPON_DECK], preview=preview)
        ask.commit()
        game.finish(self)
        self._take(game, weapon)

    def proceed(self, game: PulpInvasion) -> None:
        self._take(game, game.cards[WEAPON_DECK][0])

    def _take(self, game: PulpInvasion, weapon: str) -> None:
        old, found = self.traded, game.cards[FOUND]
        game.cards.move(weapon, WEAPON_DECK, FOUND)
        game.cards.show(WEAPON_DECK, NOBODY)
        if not old:
            find(game, weapon)
            return
        found.insert(found.index(old), found.pop())
        game.cards.move(old, FOUND, WEAPON_DECK)
        game.stocks.clear(old)
        game.understood = [other for other in game.understood if other != old]
        game.log(f"You trade the {game.name(old)} for the {game.name(weapon)}.", "PI-74")
