"""GE-115, GE-116: Wounds, death, inheritance and rank."""

from throneroom.sdk import NOBODY, Moment, counted
from throneroom_god_emperor.records import GOD_EMPEROR, Noble
from throneroom_god_emperor.rules.wealth import purses
from throneroom_god_emperor.state import FATAL_WOUNDS, FAVORS, POWER, WOUNDS, GodEmperor

ESTATE = "estate"
"""Holds what the dead leave to a throne whose next Sovereign is not yet known."""


def is_dying(game: GodEmperor, noble: str) -> bool:
    return game.wounds(noble) >= FATAL_WOUNDS


def one_from_death(game: GodEmperor, noble: str) -> bool:
    return game.wounds(noble) == FATAL_WOUNDS - 1


def wound(
    game: GodEmperor, noble: str, count: int, why: str, rule: str, moment: Moment | None = None
) -> None:
    game.stocks.add(noble, WOUNDS, count)
    toll = f"{min(FATAL_WOUNDS, game.wounds(noble))} of {FATAL_WOUNDS}"
    game.report(
        f"{game.name(noble)} takes {counted(count, 'Wound')} ({toll}): {why}.", rule, moment=moment
    )
    if is_dying(game, noble) and game.phase != "return":
        game.report(f"{game.name(noble)} will die at the Return.", "GE-115")


def survivor(game: GodEmperor, noble: Noble | None) -> Noble | None:
    """The living spouse."""
    spouse = game.nobles.get(noble.spouse) if noble else None
    return spouse if spouse and not is_dying(game, spouse.id) else None


def settle_deaths(game: GodEmperor) -> None:
    dead = [(n, n.rank, survivor(game, n)) for n in game.nobles.values() if is_dying(game, n.id)]
    sovereign = game.sovereign
    leaders = {house: game.leader(house) for house in game.houses}
    for noble, _, spouse in dead:
        heir = spouse or (sovereign if sovereign and not is_dying(game, sovereign.id) else None)
        left = ""
        if game.options["treasury"] != "house" and not spouse and noble.id in game.now.attainted:
            purses.bequeath(game, noble.id, "")
            left = ", forfeiting all to the Immortals"
        elif game.options["treasury"] != "house":
            if not heir and ESTATE not in game.cards.zones:
                game.cards.create(ESTATE, FAVORS, seen_by=NOBODY)
            purses.bequeath(game, noble.id, heir.id if heir else ESTATE)
            left = f", leaving all to {game.name(heir.id) if heir else 'the throne'}"
        text = f"{game.name(noble.id)} dies{left}, and returns at the last rank."
        game.report(text, "GE-115", news=True)
        _rerank(game, noble, len(game.members(noble.house)))
    for noble, rank, spouse in dead:
        if spouse and rank < spouse.rank:
            _rerank(game, spouse, rank)
            game.report(f"{game.name(spouse.id)} inherits rank {rank}.", "GE-116")
        if noble.spouse:
            game.nobles[noble.spouse].spouse = ""
        noble.spouse, noble.died = "", game.month
        game.stocks.set(noble.id, WOUNDS, 0)
    for house, was in leaders.items():
        if (leader := game.leader(house)) is not was:
            game.report(f"{game.name(leader.id)} now leads {game.name(house)}.", "GE-115")


def settle_estate(game: GodEmperor) -> None:
    if ESTATE in game.cards.zones:
        heir = game.sovereign
        left = {good: purses.holds(game, ESTATE, good) for good in purses.GOODS}
        if heir and (goods := purses.all_worded(left)):
            game.report(f"{game.name(heir.id)} inherits {goods} with the throne.", "GE-115")
        purses.bequeath(game, ESTATE, game.purse(heir) if heir else "")
        del game.cards.zones[ESTATE]


def _rerank(game: GodEmperor, noble: Noble, rank: int) -> None:
    order = [other for other in game.members(noble.house) if other is not noble]
    order.insert(rank - 1, noble)
    for number, member in enumerate(order, start=1):
        member.rank = number


def condition(game: GodEmperor, noble: str) -> str:
    """What matters about a noble to someone who wishes them ill."""
    if noble not in (*game.nobles, GOD_EMPEROR):
        return ""
    facts = ["Sovereign"] if noble == game.throne.sovereign else []
    if noble in game.nobles and 0 < game.nobles[noble].died == game.month - 1:
        facts.append("back from death")
    if wounds := game.wounds(noble):
        facts.append(counted(wounds, "Wound"))
    if power := game.stocks.get(noble, POWER):
        facts.append(f"{power} Power")
    return ", ".join(facts)
