"""GE-4: at the Return the old laws take their due, and the new ones come into force."""

from throneroom.sdk import counted
from throneroom_god_emperor.pack.rows import DONE_BY_IMMORTALS
from throneroom_god_emperor.records import GOD_EMPEROR, Hostage, Law, Terms
from throneroom_god_emperor.rules import house_rules, laws, wording
from throneroom_god_emperor.rules.court.penalties import Recompense
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.war_room import recruiting
from throneroom_god_emperor.rules.war_room.battle import kill
from throneroom_god_emperor.rules.wealth import buildings, purses
from throneroom_god_emperor.state import (
    COURT,
    FATAL_WOUNDS,
    FAVORS,
    IMMORTAL,
    POSTED,
    POWER,
    UNIT,
    WOUNDS,
    GodEmperor,
)

ONE_OFF = ("remove", "fines", "tariffs", "build", "financial-aid", "famine-aid")
FOR_A_MONTH = ("lend-immortals", "military-aid", "propaganda")


def lay_down_starting_laws(game: GodEmperor) -> None:
    """GE-63 to GE-68: enact the pack's laws, but for any that names a House nobody plays.

    The rest close up, since a gap in the numbers looks like laws that the players have missed.
    """
    rows, playing = game.components.laws, {"", *game.houses}
    dropped = [row.id for row in rows if not {row.house, row.other} <= playing]
    for row in (row for row in rows if row.id not in dropped):
        number = row.id - sum(gone < row.id for gone in dropped)
        game.last_law = max(game.last_law, number)
        houses = [row.house] if row.house else []
        terms = Terms(row.kind, houses, row.other, amount=row.count, detail=row.text)
        game.laws.append(Law(terms, GOD_EMPEROR, number))
        for house in (houses or game.houses) * row.count if row.kind == "custody" else []:
            holder = row.other or GOD_EMPEROR
            game.hostages.append(Hostage(game.next_serial(), house, holder, law=number))


def upkeep(game: GodEmperor) -> None:
    for law in laws.in_force(game, "tribute", "tax", "border-watch"):
        terms, why = law.terms, laws.title(game, law)
        rule = laws.rule_of(game, terms.kind)
        watched = [n.house for n in game.nobles.values() if n.table and n.table == terms.detail]
        for house in terms.houses or dict.fromkeys(watched):
            good = _paid_in(game, house, terms.good)
            if not purses.pay(game, house, terms.other, good, 1, why, rule) and not terms.good:
                game.alongside(Recompense(house, terms.other))
    for house in game.houses:
        if famine := laws.on(game, house, "feed", "take-food"):
            _starve(game, house, famine[0])


def _paid_in(game: GodEmperor, house: str, named: str) -> str:
    """GE-40, GE-42, GE-66: what the law names or the payer prefers, or else whatever it has."""
    prefers = named == FAVORS if named else house in game.pays_in_favors
    return FAVORS if (prefers or not game.power(house)) and game.favors(house) else POWER


def _starve(game: GodEmperor, house: str, law: Law) -> None:
    """GE-69: take a unit from a House in famine."""
    chosen = game.starves_in.get(house, "")
    if region := chosen if game.units(house, chosen) else game.largest_army(house):
        kill(game, house, region, 1)
        text = f"{game.name(house)} loses a unit in {game.name(region)} to famine"
        game.report(f"{text}: {laws.title(game, law)}.", "GE-69", region)


def lapse(game: GodEmperor) -> None:
    laws.end_unguarded(game)
    game.effects, game.meddlers = [], []
    for law in [law for law in game.laws if 0 < law.until <= game.month]:
        laws.end(game, law)
        if law.terms.kind not in DONE_BY_IMMORTALS:
            game.report(f"{laws.title(game, law)} lapses.", laws.rule_of(game, law.terms.kind))


def enact_all(game: GodEmperor) -> None:
    passed, game.passed = game.passed, []
    for law in passed:
        terms, rule = law.terms, laws.rule_of(game, law.terms.kind)
        if len(law.posts) > laws.free_immortals(game):
            game.report(f"{laws.title(game, law)} fails for want of an Immortal.", "GE-52")
            continue
        _post_immortals(game, law)
        lifting = terms.kind == "tax" and terms.numbers
        if terms.kind in ONE_OFF or terms.kind in DONE_BY_IMMORTALS or lifting:
            _carry_out(game, terms, laws.title(game, law), rule)
            if law.bought and terms.kind == "execution":
                game.now.attainted += [n for n in terms.nobles if n != game.throne.sovereign]
            if not law.posts:
                continue
        if terms.kind in FOR_A_MONTH or terms.kind in DONE_BY_IMMORTALS:
            law.until = game.month + 1
        elif terms.kind in ("military-ban", "forced-alliance"):
            law.until = game.month + terms.amount
        law.number = game.last_law = game.last_law + 1
        game.laws.append(law)
        if terms.kind not in DONE_BY_IMMORTALS:
            game.report(f"New law {wording.on_the_board(game, law)}.", rule)
        if game.components.house_rule(terms.kind):
            house_rules.call(game, terms)


def _post_immortals(game: GodEmperor, law: Law) -> None:
    """GE-52: send free Immortals to enforce a law."""
    law.posts = [post for post in law.posts if post != COURT]
    for post in law.posts:
        free = next(heap for heap in game.pieces.find(IMMORTAL) if heap.owner != POSTED)
        game.pieces.add(IMMORTAL, free.owner, free.place, -1)
        game.pieces.add(IMMORTAL, POSTED, post)


def repeal(game: GodEmperor, law: Law, why: str, rule: str) -> None:
    laws.end(game, law)
    game.report(f"{laws.title(game, law)} is repealed: {why}.", rule, news=True)
    if freed := [hostage for hostage in game.hostages if hostage.law == law.number]:
        for hostage in freed:
            hostages.release(game, hostage)
        game.report(f"That frees {counted(len(freed), 'hostage')}, with their stakes.", "GE-65")


def _carry_out(game: GodEmperor, terms: Terms, why: str, rule: str) -> None:
    house = terms.houses[0] if terms.houses else ""
    match terms.kind:
        case "remove" | "tax":
            if law := laws.numbered(game, terms.numbers[0]):
                repeal(game, law, why, rule)
            else:
                game.report(f"{why} comes to nothing: that law is gone.", rule)
        case "famine-aid":
            if not (famines := laws.in_force(game, "feed", "take-food")):
                game.report(f"{why} comes to nothing: nobody is in famine.", rule)
            for law in famines:
                repeal(game, law, why, rule)
        case "fines" | "tariffs":
            purses.pay(game, house, terms.other, terms.good, terms.amount, why, rule)
        case "build":
            buildings.erect(game, house, terms.detail, terms.regions, terms.nobles)
        case "financial-aid":
            gained = purses.worded(terms.good, _aid(game, house, terms))
            game.report(f"{game.name(house)} gains {gained}: {why}.", rule)
        case "hostages":
            _move_hostages(game, terms, why)
        case "execution":
            for noble in terms.nobles:
                if noble == game.throne.sovereign:
                    game.report(f"{why} spares {game.name(noble)}, who now reigns.", rule)
                else:
                    game.stocks.set(noble, WOUNDS, FATAL_WOUNDS)
                    game.report(f"{game.name(noble)} is executed: {why}.", rule)
        case "disband":
            [region] = terms.regions
            lost = min(terms.amount, game.units(house, region))
            kill(game, house, region, lost)
            text = f"{game.name(house)} loses {counted(lost, 'unit')} in {game.name(region)}"
            game.report(f"{text}: {why}.", rule, region)
        case "destroy":
            if built := buildings.numbered(game, terms.numbers[0]):
                game.buildings.remove(built)
                game.report(f"{buildings.name(game, built)} is pulled down: {why}.", rule)
            else:
                game.report(f"{why} comes to nothing: the building is gone.", rule)


def _aid(game: GodEmperor, house: str, terms: Terms) -> int:
    """GE-48: give Financial Aid, and say how much. Units come where the House could Recruit."""
    if terms.good != UNIT:
        purses.gain(game, game.leader(house), terms.good, terms.amount)
        return terms.amount
    sites = filter(None, [*terms.regions, game.largest_army(house), game.components.homes[house]])
    region = next((site for site in sites if not recruiting.why_wasted(game, house, site)), "")
    count = min(terms.amount, game.stock(house)) if region else 0
    game.pieces.add(UNIT, house, region, count)
    return count


def _move_hostages(game: GodEmperor, terms: Terms, why: str) -> None:
    """GE-53: free the hostages that a law names, or hand them on."""
    held = hostages.unbound(game, terms.houses[0])
    named = [hostage for number, hostage in held.items() if number in terms.numbers]
    if not named:
        game.report(f"{why} comes to nothing: those hostages are gone.", "GE-53")
    for hostage in named:
        freed = terms.other in ("", hostage.house)
        deed = "frees" if freed else f"hands {game.name(terms.other)}"
        text = f"{game.name(hostage.holder)} {deed} {hostages.name(game, hostage)}: {why}."
        game.report(text, "GE-53")
        if freed:
            hostages.release(game, hostage)
        else:
            hostage.holder = terms.other
