"""GE-4 to GE-7, GE-25: who reigns when the month ends, and who wins."""

from throneroom.sdk import Moment, sole_leader
from throneroom_god_emperor.records import GOD_EMPEROR, Throne
from throneroom_god_emperor.rules import moments
from throneroom_god_emperor.rules.nobles import deaths
from throneroom_god_emperor.rules.wealth import purses
from throneroom_god_emperor.state import POWER, RUINED, WOUNDS, GodEmperor


def settle_throne(game: GodEmperor) -> None:
    throne = game.throne
    died = deaths.is_dying(game, throne.sovereign)
    spouse = deaths.survivor(game, game.sovereign)
    if died:
        text = f"The Sovereign, {game.name(throne.sovereign)}, is dead."
        game.report(text, "GE-5", news=True, moment=Moment(art="wound", sound="doom"))
    deaths.settle_deaths(game)
    if died:
        game.stocks.set(throne.sovereign, WOUNDS, 0)

    if game.usurper:
        throne.court_stays = True
        crown(game, game.leader(game.usurper).id, "GE-24", "by force of arms", by_force=True)
        game.usurper = ""
    elif throne.by_force and not _holds_court(game, game.ruling_house):
        game.report(f"{game.name(game.ruling_house)} has lost the Court.", "GE-25", game.court)
        occupiers = [h for h in game.occupiers(game.court) if h in game.contenders()]
        if largest := sole_leader({house: game.units(house, game.court) for house in occupiers}):
            why = "with the largest army there"
            crown(game, game.leader(largest).id, "GE-25", why, by_force=True)
        else:
            _crown_by_power(game, "GE-25")
    elif died and spouse and spouse.seat not in game.resigned:
        crown(game, spouse.id, "GE-5", "as the spouse")
    elif died or not throne.sovereign:
        _crown_by_power(game, "GE-5")
    elif game.whole:
        reigns = "reigns, after the Uprising" if game.now.deposed else "still reigns"
        game.report(f"{game.name(throne.sovereign)} {reigns}.", "GE-7")
    deaths.settle_estate(game)


def _holds_court(game: GodEmperor, house: str) -> bool:
    """Whether the House holds the Court's castle. An old ruin has no flag, so it takes a unit."""
    if game.statuses.get(game.court, RUINED) not in ("", str(game.month)):
        return game.units(house, game.court) > 0
    return game.has_flag(house, game.court)


def _pay_spying_debts(game: GodEmperor) -> None:
    """GE-114: pay what is owed for spying on in-laws."""
    game.reveal(of=["hush_money"])
    for house, in_law in game.hush_money:
        purses.levy(game, house, POWER, 1, game.treasury(in_law))
    if game.hush_money:
        game.report("Old debts between in-laws are paid before Power is counted.", "GE-114")
    game.hush_money = []


def _crown_by_power(game: GodEmperor, rule: str) -> None:
    _pay_spying_debts(game)
    richest = game.richest()
    if len(richest) == 1:
        crown(game, game.leader(richest[0]).id, rule, "for the House with most Power")
    else:
        vacate(game, f"{game.names(richest)} tie for Power", rule)


def vacate(game: GodEmperor, why: str, rule: str) -> None:
    game.throne = Throne("", court_stays=game.throne.court_stays)
    game.report(f"{why}, so the throne stands empty.", rule, news=True)


def crown(game: GodEmperor, noble: str, rule: str, why: str, *, by_force: bool = False) -> None:
    game.throne = Throne(noble, by_force, game.throne.court_stays)
    text = f"{game.name(noble)} is crowned Sovereign, {why}."
    game.report(text, rule, game.court, news=True, moment=moments.coronation(game, noble))


def declare_winner(game: GodEmperor) -> None:
    _pay_spying_debts(game)
    winners, why = _throne_victors(game) if game.whole else _war_victors(game)
    seats = [s for s in game.seats if game.house_of(s) in winners and s not in game.resigned]
    game.end(seats, why, game.winning_rule)


def _throne_victors(game: GodEmperor) -> tuple[list[str], str]:
    if game.ruling_house:
        return [game.ruling_house], f"{game.name(game.throne.sovereign)} reigns for ever."
    if game.throne.sovereign == GOD_EMPEROR:
        return [], "Nobody unseated the God Emperor by the last month, so every House has lost."
    why = "Nobody reigns"
    if len(tied := game.richest()) > 1:
        why = f"{game.names(tied)} tie on {game.power(tied[0])} Power, so nobody is crowned"
    return [], f"{why}. An empty throne at the end lets Leviathan rise, and all lose."


def _war_victors(game: GodEmperor) -> tuple[list[str], str]:
    if game.throne.by_force and (house := game.ruling_house) in game.contenders():
        return [house], f"{game.name(house)} holds the throne by force of arms."
    winners = game.richest()
    has = "has" if len(winners) == 1 else "share"
    return (
        winners,
        f"{game.names(winners)} {has} the most Power, {game.power(winners[0])}.",
    )
