"""What the faces of the Captain's dice do (PI-42 to PI-78). `faces.csv` says which has which.

A power that asks questions does so first, and returns what to do once the move is committed.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from throneroom.sdk import Ask, action, capitalised
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.components import TOP_FACE
from throneroom_pulp_invasion.pack.rows import COLOURS, YELLOW, Effect, Effects
from throneroom_pulp_invasion.rules import bag, fatal_choices, weapons
from throneroom_pulp_invasion.rules.dice.line_preview import OrderLine
from throneroom_pulp_invasion.rules.dice.moments import IN_SEARCH, WINDOWS, Moment
from throneroom_pulp_invasion.rules.instants import lend
from throneroom_pulp_invasion.rules.modifiers import challenge, draws_to_come, needed_ability
from throneroom_pulp_invasion.rules.wording import cubes_in_words, describe_option
from throneroom_pulp_invasion.state import FOUND, WEAPON_DECK, CaptainsChoice, PulpInvasion

LENT: Final = ("aid", "draw")
WHILE_ENGAGING: Final = (*LENT, "upgrade", "understand")
"""What a spare die can do."""


CarryOut = Callable[[], object]


@dataclass(frozen=True)
class Use:
    """One effect of a die's face, as it is being used."""

    game: PulpInvasion
    die: str
    effect: Effect
    rule: str
    warnings: list[str] = field(default_factory=list)
    """What the player must confirm, as aiming finds it."""

    def log(self, text: str) -> None:
        self.game.log(text, self.rule)

    def aim(self, ask: Ask) -> CarryOut:
        return POWERS[self.effect.verb].aim(self, ask)


@dataclass(frozen=True)
class Power:
    moments: tuple[Moment, ...]
    has_target: Callable[[PulpInvasion, Effect], object]
    aim: Callable[[Use, Ask], CarryOut]


def _unasked(act: Callable[[Use], object]) -> Callable[[Use, Ask], CarryOut]:
    return lambda use, ask: partial(act, use)


def is_timely(effect: Effect, moment: Moment) -> bool:
    if effect.verb in ("reroll", "swap"):
        return moment in IN_SEARCH if effect.subject == "search" else moment is Moment.ENGAGED
    return moment in POWERS[effect.verb].moments


def has_target(game: PulpInvasion, effect: Effect) -> bool:
    return game.holds(effect) and bool(POWERS[effect.verb].has_target(game, effect))


def within_reach(game: PulpInvasion, option: Effects) -> Effects:
    """An option's effects, less any rider that has nothing to work on."""
    first, *riders = option
    return first, *(rider for rider in riders if has_target(game, rider))


def roll(game: PulpInvasion, die: str) -> int:
    game.dice[die] = game.chance("dice").die()
    game.throws[die] = game.throws.get(die, 0) + 1
    return game.dice[die]


def _can_aid(game: PulpInvasion, effect: Effect) -> bool:
    """Whether the card matches, and has Strength to aid against (PI-36)."""
    return matches(game, effect) and challenge(game).strength.total > 0


def matches(game: PulpInvasion, effect: Effect) -> bool:
    return effect.subject in ("", game.card(game.facing).kind, needed_ability(game, game.facing))


def _lend(use: Use) -> None:
    use.game.aid_spent |= use.effect.verb == "aid"
    lend(use.game, use.die, use.effect)


def _spare_aid(game: PulpInvasion, spare: str, face: int) -> Effect | None:
    """The aid on a spare die's face, if it matches."""
    options = game.components.faces[spare, face].options
    effects = (option[0] for option in options if game.holds(option[0]))
    return next((e for e in effects if e.verb == "aid" and matches(game, e)), None)


def possible_aid(game: PulpInvasion, effect: Effect) -> list[int]:
    """The equally likely amounts of aid from an effect. There are none unless it counts as aid."""
    if effect.verb == "borrow":
        aids = (_spare_aid(game, effect.subject, face) for face in range(1, TOP_FACE + 1))
        return [aid.amount if aid else 0 for aid in aids]
    return [effect.amount] if effect.verb == "aid" else []


def _borrow(use: Use) -> None:
    game, spare = use.game, use.effect.subject
    game.aid_spent = True
    face = game.chance("dice").die()
    rolled = SpareFace(spare, face, use.rule)
    offered = ", or ".join(describe_option(option, {}) for option in rolled.options(game))
    use.log(f"The spare {game.name(spare)} rolls {face}: {offered or 'no help'}.")
    game.then(rolled)


class SpareFace(CaptainsChoice):
    """The face that a spare die has rolled is used like one's own (PI-61)."""

    happening = "The spare {die} has rolled {face}."

    die: str
    face: int
    rule: str

    def options(self, game: PulpInvasion) -> list[Effects]:
        return [
            within_reach(game, option)
            for option in game.components.faces[self.die, self.face].options
            if option[0].verb in WHILE_ENGAGING and has_target(game, option[0])
        ]

    def has_choice(self, game: PulpInvasion) -> bool:
        options = self.options(game)
        aimed = any(effect.verb not in LENT for option in options for effect in option)
        return aimed or len(options) > 1

    @action("PI-61", "Use the face", public=True, main=True)
    def use_face(self, game: PulpInvasion, ask: Ask) -> None:
        options = self.options(game)
        index = ask.one(
            "For what?",
            range(len(options)),
            label=lambda index: capitalised(describe_option(options[index], {})),
        )
        actions = [Use(game, self.die, effect, self.rule).aim(ask) for effect in options[index]]
        aids = [[effect.amount for effect in option if effect.verb == "aid"] for option in options]
        forgone = any(aids) and not aids[index]
        ask.commit(warning=fatal_choices.aid_warning(game, [0]) if forgone else "")
        game.finish(self)
        for carry_out in actions:
            carry_out()

    def proceed(self, game: PulpInvasion) -> None:
        for option in self.options(game)[:1]:
            for effect in option:
                if effect.verb in LENT:
                    lend(game, self.die, effect)


def salvageable(game: PulpInvasion, effect: Effect) -> int:
    return min(effect.amount, sum(card.planets > 0 for card in game.with_outcome("evaded")))


def _salvage(use: Use) -> None:
    lend(use.game, use.die, Effect("draw", salvageable(use.game, use.effect)))


def removable(game: PulpInvasion) -> dict[str, int]:
    return {cube: count for cube, count in game.bag.items() if count and cube != YELLOW}


def _take_out(use: Use, cubes: dict[str, int]) -> None:
    taken = "".join(cube * bag.take_out(use.game, cube, count) for cube, count in cubes.items())
    use.log(f"The bag loses {cubes_in_words(taken)}.")


def _purge(use: Use) -> None:
    _take_out(use, {use.effect.subject: use.effect.amount})


def _remove(use: Use, ask: Ask) -> CarryOut:
    cubes = removable(use.game)
    count = min(use.effect.amount, sum(cubes.values()))
    chosen = ask.several(
        "Remove which cubes?",
        [cube for cube, held in cubes.items() for _ in range(min(held, count))],
        least=count,
        most=count,
        label=lambda cube: f"Remove {COLOURS[cube]}",
    )
    return lambda: _take_out(use, {cube: chosen.count(cube) for cube in chosen})


def _sift(use: Use) -> None:
    cube = bag.draw(use.game)
    if cube == YELLOW:
        bag.put_in(use.game, cube)
    use.log(f"The cube is {COLOURS[cube]}: it {'goes back' if cube == YELLOW else 'is gone'}.")


def upgradable(game: PulpInvasion) -> list[str]:
    """The System dice that can be raised. Only a roll takes one off its lowest face (PI-41)."""
    kinds = game.components.dice
    return [d for d, face in game.dice.items() if kinds[d].kind == "system" and 1 < face < TOP_FACE]


def _ask_die(use: Use, ask: Ask, verb: str, dice: list[str]) -> str:
    return ask.one(f"{verb} which die?", dice, label=lambda d: f"{verb} {use.game.name(d)}")


def _upgrade(use: Use, ask: Ask) -> CarryOut:
    game, die = use.game, _ask_die(use, ask, "Raise", upgradable(use.game))

    def carry_out() -> None:
        game.dice[die] = min(TOP_FACE, game.dice[die] + use.effect.amount)
        use.log(f"{game.name(die)} rises to {game.dice[die]}.")

    return carry_out


def _is_triggered(game: PulpInvasion, effect: Effect) -> bool:
    if effect.subject == "search":
        return True
    card = game.card(game.facing)
    return card.kind == effect.subject and (card.kind != "G" or card.planets > 0)


def _reroll(use: Use, ask: Ask) -> CarryOut:
    die = _ask_die(use, ask, "Reroll", list(use.game.dice))
    if len(use.game.dice) == 1:
        use.warnings.append(f"You reroll {use.game.name(die)}, your only die.")
    return lambda: use.log(f"{use.game.name(die)} rolls {roll(use.game, die)}.")


def unowned(game: PulpInvasion) -> list[str]:
    return [die for die in game.components.dice if die not in game.dice]


def _swap(use: Use, ask: Ask) -> CarryOut:
    game = use.game
    old = _ask_die(use, ask, "Give up", list(game.dice))
    new = _ask_die(use, ask, "Take", unowned(game))
    use.warnings.append(f"You give up {game.name(old)} for good, and roll {game.name(new)}.")

    def carry_out() -> None:
        del game.dice[old]
        use.log(f"{game.name(new)} replaces {game.name(old)}, and rolls {roll(game, new)}.")

    return carry_out


def _ask_weapon(use: Use, ask: Ask, verb: str, among: list[str]) -> str:
    return ask.one(
        f"{verb} which weapon?",
        among,
        label=lambda weapon: f"{verb} the {use.game.name(weapon)}",
        preview=lambda weapon: weapons.effect_of(use.game, weapon),
    )


def _understand(use: Use, ask: Ask) -> CarryOut:
    weapon = _ask_weapon(use, ask, "Understand", weapons.not_understood(use.game))
    return lambda: weapons.understand(use.game, weapon)


def _choose(use: Use) -> None:
    use.game.then(weapons.ChooseWeapon())


def _trade(use: Use, ask: Ask) -> CarryOut:
    game, old = use.game, _ask_weapon(use, ask, "Give up", use.game.cards[FOUND])
    cubes = cubes_in_words(Counter(game.stocks.of(old)).elements())
    lost = f" and the {cubes} on it" if cubes else ""
    if old in game.understood:
        lost = ", which is Understood,"
    use.warnings.append(f"You give up the {game.name(old)}{lost} for a weapon from the deck.")
    return lambda: game.then(weapons.ChooseWeapon(old))


def _preview(use: Use) -> None:
    use.game.draw(state.DECKS[use.game.sector], state.PREVIEW, use.effect.amount)
    use.game.then(OrderLine())


def _can_double(game: PulpInvasion, effect: Effect) -> bool:
    return draws_to_come(game) > 0 and sum(game.bag.values()) > 1


def _double(use: Use) -> None:
    bag.make_search_draw(use.game, 2)


_AT_CHOICE, _EVADING = (Moment.CHOICE,), (Moment.EVADING,)
POWERS: Final = {
    "aid": Power(_AT_CHOICE, _can_aid, _unasked(_lend)),
    "borrow": Power(_AT_CHOICE, lambda g, e: challenge(g).strength.total, _unasked(_borrow)),
    "draw": Power((Moment.SEARCH,), lambda g, e: True, _unasked(_lend)),
    "salvage": Power((Moment.SEARCH,), salvageable, _unasked(_salvage)),
    "purge": Power(_EVADING, lambda g, e: g.bag[e.subject], _unasked(_purge)),
    "remove": Power(_EVADING, lambda g, e: removable(g), _remove),
    "sift": Power(_EVADING, lambda g, e: removable(g), _unasked(_sift)),
    "upgrade": Power(WINDOWS, lambda g, e: upgradable(g), _upgrade),
    "reroll": Power((), _is_triggered, _reroll),
    "swap": Power((), lambda g, e: _is_triggered(g, e) and unowned(g), _swap),
    "understand": Power(WINDOWS, lambda g, e: weapons.not_understood(g), _understand),
    "choose": Power((Moment.YELLOW,), lambda g, e: g.cards[WEAPON_DECK][1:], _unasked(_choose)),
    "trade": Power(WINDOWS, lambda g, e: g.cards[FOUND] and g.cards[WEAPON_DECK], _trade),
    "preview": Power((Moment.DEALING,), lambda g, e: True, _unasked(_preview)),
    "double": Power(IN_SEARCH, _can_double, _unasked(_double)),
}
