"""GE-28, GE-37 to GE-62: building a proposal, and what it would cost."""

from typing import get_args

from throneroom.sdk import Ask, Refusal, counted
from throneroom_god_emperor.pack.rows import TRAPS, MilitaryKind
from throneroom_god_emperor.records import AT_COURT, SHARED_TABLE, Noble, Terms
from throneroom_god_emperor.rules import laws, rooms, wording
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.nobles.deaths import condition
from throneroom_god_emperor.rules.wealth import buildings, purses
from throneroom_god_emperor.state import COURT, UNIT, GodEmperor

MILITARY = get_args(MilitaryKind)
NO_PROPOSAL = "no-proposal"
POOL = 4
MOST_OF_EACH = 20
PAID_IN = "Paid in what? A House with none pays the other."
MOST_HOUSES = {"tax": 3, "take-food": 3, "forbid": 3, "embargo": 3}
MOST_HOUSES |= {"lend-immortals": 2, "recruitment": 2, "military-aid": 2}
WHOM = {
    "tax": "Which Houses pay you?",
    "take-food": "Which Houses starve?",
    "forbid": "Which Houses are kept out?",
    "embargo": "Which Houses may not trade?",
    "lend-immortals": "Which Houses command an Immortal?",
    "recruitment": "Which Houses halve a Scheme's cost?",
    "military-aid": "Which Houses get +1 attack?",
    "fines": "Which House is fined?",
    "tariffs": "Which House pays?",
    "financial-aid": "Which House is aided?",
}


def may_propose(game: GodEmperor, house: str) -> bool:
    return game.tables == [SHARED_TABLE] or game.hosts(house)


def funds(game: GodEmperor) -> int:
    """What the pools hold, or before the Court sits, the most that they could."""
    if game.session:
        return sum(pool.power + pool.favors for pool in game.session.pools.values())
    return POOL * (len(game.houses) + 1)


def posts(game: GodEmperor, terms: Terms) -> list[str]:
    """GE-52, GE-56: where its Immortals would go. One that stays where it is has `COURT`."""
    homes = game.components.homes
    if terms.kind not in MILITARY:
        return []
    if terms.kind == "execution":
        victims = [game.nobles[noble] for noble in terms.nobles]
        at_court = [game.phase == "action" and victim.room == AT_COURT for victim in victims]
        places = [homes[v.house] for v, there in zip(victims, at_court, strict=True) if not there]
        places += [COURT] if any(at_court) and game.court not in places else []
    else:
        places = terms.regions or [homes[house] for house in terms.houses]
    return list(dict.fromkeys(places))


def write(game: GodEmperor, ask: Ask, sponsors: list[Noble]) -> None:
    """Write the proposal of a noble who has none, or else amend the last noble's."""
    if not may_propose(game, sponsors[0].house):
        raise Refusal("Only Houses of the province that hosts the Court may propose.", "GE-28")
    written = game.papers.get(ask.seat, {})
    sponsor = next((noble for noble in sponsors if noble.id not in written), sponsors[-1])
    terms = ask_terms(game, ask, sponsor.house)
    warning = doubt(game, terms)
    if not warning and sponsor.id in written:
        warning = f"This replaces your proposal of {game.name(written[sponsor.id].kind)}."
    ask.commit(preview=f"{wording.in_full(game, terms)}. {_bill(game, terms)}", warning=warning)
    game.papers.setdefault(ask.seat, {})[sponsor.id] = terms


def _bill(game: GodEmperor, terms: Terms) -> str:
    bill = f"Costs {laws.cost(game, terms)}; {_pools(game)}."
    if needed := len(posts(game, terms)):
        bill += f" Needs {needed} of {counted(laws.free_immortals(game), 'free Immortal')}."
    return bill


def doubt(game: GodEmperor, terms: Terms) -> str:
    dear = laws.cost(game, terms) > funds(game)
    if dear or len(posts(game, terms)) > laws.free_immortals(game):
        return f"{_bill(game, terms)} As things stand it cannot be called."
    return ""


def withdraw(game: GodEmperor, ask: Ask) -> None:
    own = game.papers.get(ask.seat, {})
    sponsors = [noble for noble in own if game.nobles[noble].seat == ask.seat]
    sponsor = ask.one("Which?", sponsors, label=lambda n: wording.in_full(game, own[n]))
    ask.commit()
    del game.papers[ask.seat][sponsor]


def bound_for_court(game: GodEmperor, seat: str) -> list[Noble]:
    return [noble for noble in game.played_by(seat) if rooms.bound_for(game, noble) == AT_COURT]


def unwritten(game: GodEmperor, seat: str) -> list[Noble]:
    """In Planning, the seat's nobles who could take a proposal to Court and have none."""
    able = bound_for_court(game, seat) if may_propose(game, game.house_of(seat)) else []
    return [noble for noble in able if noble.id not in game.papers.get(seat, {})]


def _pools(game: GodEmperor) -> str:
    return f"the pools {'hold' if game.session else 'will hold at most'} {funds(game)}"


def ask_terms(
    game: GodEmperor, ask: Ask, sponsor: str, *, decree: bool = False, purse: int | None = None
) -> Terms:
    """Ask what a proposal or decree says. A decree is free, unless it has a `purse` of Power."""
    kind = ask_kind(
        game, ask, "Decree what?" if decree else "Propose what?", decree=decree, purse=purse
    )
    return ask_details(game, ask, kind, sponsor, purse)


def ask_kind(
    game: GodEmperor,
    ask: Ask,
    question: str,
    *,
    decree: bool = False,
    purse: int | None = None,
    or_none: bool = False,
) -> str:
    free = laws.free_immortals(game)
    kinds = [kind for kind in game.components.proposals if kind in MILITARY or not decree]

    def preview(kind: str) -> str:
        if kind == NO_PROPOSAL:
            return ""
        if decree:
            return "" if purse is None else laws.price_tag(game, kind, "Power")
        return f"{laws.price_tag(game, kind)} from pools"

    def why_not(kind: str) -> Refusal | None:
        if kind == NO_PROPOSAL:
            return None
        if purse is not None and (cost := laws.printed_cost(game, kind)) > purse:
            return Refusal(f"It costs {cost} Power, and your House has {purse}.", "GE-27")
        return _why_pointless(game, kind, free)

    question += "" if decree else f" {_pools(game).capitalize()} Power and Favors."
    return ask.card(
        f"{question} {'Each needs' if decree else 'Red ones need'} an Immortal: {free} free.",
        [NO_PROPOSAL] * or_none + kinds,
        label=lambda kind: "No proposal" if kind == NO_PROPOSAL else game.name(kind),
        unless=why_not,
        preview=preview,
    )


def ask_details(
    game: GodEmperor, ask: Ask, kind: str, sponsor: str, purse: int | None = None
) -> Terms:
    terms, free = Terms(kind), laws.free_immortals(game)
    if game.components.house_rule(kind):
        chosen = ask.several("Which Houses does it name, if any?", game.houses)
        terms.houses = [house for house in game.houses if house in chosen]
    elif most := MOST_HOUSES.get(kind):
        most = min(most, free) if kind in MILITARY else most
        _ask_several_houses(game, ask, terms, sponsor, most)
    elif kind in MILITARY:
        each = laws.printed_cost(game, kind)
        _ask_military(game, ask, terms, free, purse // each if purse and each else MOST_OF_EACH)
    else:
        _ask_civil(game, ask, terms)
    return terms


def _why_pointless(game: GodEmperor, kind: str, free: int) -> Refusal | None:
    if kind in MILITARY and not free:
        return Refusal("No Immortal is free to enforce it.", "GE-52")
    match kind:
        case "remove" if not game.laws:
            lack = "There is no law to repeal."
        case "famine-aid" if not laws.in_force(game, "feed", "take-food"):
            lack = "Nobody is in famine."
        case "hostages" if not any(hostages.unbound(game, house) for house in game.houses):
            lack = "No House holds a hostage that it could give up."
        case "disband" if not any(map(game.armies, game.houses)):
            lack = "There are no units to disband."
        case "destroy" if not game.buildings:
            lack = "Nothing has been built."
        case "crackdown" if all(scheme in TRAPS for scheme in game.components.schemes):
            lack = "No Scheme has a cost."
        case _:
            return None
    return Refusal(lack, laws.rule_of(game, kind))


def _amount(
    game: GodEmperor, ask: Ask, terms: Terms, question: str, most: int = MOST_OF_EACH
) -> None:
    each = laws.printed_cost(game, terms.kind)
    most = max(1, min(most, funds(game) // max(1, each)))
    price = f"{laws.price_tag(game, terms.kind)}; {_pools(game)}"
    terms.amount = ask.number(f"{question} ({price})", 1, most, min(most, 2), joined=most <= 10)


def _ask_several_houses(game: GodEmperor, ask: Ask, terms: Terms, sponsor: str, most: int) -> None:
    taxing = terms.kind == "tax"
    taxes = laws.in_force(game, "tax") if taxing else []
    if taxes and ask.yes("Lift a tax?", "Lift one", "Levy a new one"):
        terms.numbers = [wording.ask_law(game, ask, "Which law?", taxes)]
        return
    houses = [house for house in game.houses if not (taxing and house == sponsor)]
    chosen = ask.several(WHOM[terms.kind], houses, least=1, most=most, as_buttons=True, joined=True)
    terms.houses = [house for house in houses if house in chosen]
    if taxing:
        terms.other, terms.good = sponsor, ask.one(PAID_IN, purses.GOODS)
    elif terms.kind == "forbid":
        terms.regions = [ask.place("Out of which region?", game.components.regions)]


def _ask_civil(game: GodEmperor, ask: Ask, terms: Terms) -> None:
    match terms.kind:
        case "remove":
            terms.numbers = [wording.ask_law(game, ask, "Which law?", game.laws)]
        case "fines" | "tariffs" | "financial-aid":
            house = ask.one(
                WHOM[terms.kind], game.houses, preview=lambda h: purses.means(game, h), joined=True
            )
            terms.houses = [house]
            if terms.kind == "tariffs":
                terms.other = ask.one("To whom?", game.others(house), joined=True)
            aid = terms.kind == "financial-aid"
            deed = f"{game.name(house)} {'gain' if aid else 'pay'}"
            terms.good = ask.one(f"What does {deed}?", [*purses.GOODS, *[UNIT] * aid], joined=True)
            if terms.good == UNIT:
                sites = [army.place for army in game.armies(house)] or list(game.components.regions)
                terms.regions = [ask.place("Where are they raised?", sites)]
            _amount(game, ask, terms, f"How much does {deed}?")
        case "border-watch":
            terms.detail = ask.one("At which table?", game.tables)
            terms.good = ask.one(PAID_IN, purses.GOODS, joined=True)
        case "gaes":
            terms.houses = [ask.one("Bar which House's nobles?", game.houses, joined=True)]
            nobles = [noble.id for noble in game.members(terms.houses[0])]
            terms.nobles = ask.several("Which nobles?", nobles, least=1, most=3, as_buttons=True)
            terms.detail = ask.one("From which table?", game.tables)
        case "build":
            house = ask.one("Build for which House?", game.houses, joined=True)
            kinds = buildings.possible(game, house)
            terms.houses = [house]
            terms.detail = ask.one("Which building?", kinds, label=buildings.NAMES.__getitem__)
            terms.regions = buildings.ask_site(game, ask, house, terms.detail)
            terms.nobles = buildings.ask_priest(game, ask, house, terms.detail)
        case "crackdown":
            schemes = [kind for kind in game.components.schemes if kind not in TRAPS]
            terms.detail = ask.one("Which Scheme costs double?", schemes)


def _ask_military(game: GodEmperor, ask: Ask, terms: Terms, free: int, most: int) -> None:
    """Ask for a Military Action's terms. `most` is how many things priced singly are affordable."""
    match terms.kind:
        case "hostages":
            holders = [house for house in game.houses if hostages.unbound(game, house)]
            holder = ask.one("Which House gives up hostages?", holders, joined=True)
            held = hostages.unbound(game, holder)
            terms.houses = [holder]
            terms.numbers = ask.several(
                "Which hostages?",
                held,
                least=1,
                most=most,
                label=lambda n: game.name(held[n].house),
            )
            terms.amount = len(terms.numbers)
            if not ask.yes("What becomes of them?", "They go free", "Another House holds them"):
                terms.other = ask.one("Who holds them?", game.others(holder))
        case "military-ban" | "forced-alliance":
            second = "Whom must it spare?" if terms.kind == "military-ban" else "Whom must it tick?"
            terms.houses = [ask.one("Which House is bound?", game.houses, joined=True)]
            terms.other = ask.one(second, game.others(terms.houses[0]), joined=True)
            _amount(game, ask, terms, "For how many months?", min(most, game.months - game.month))
        case "execution":
            nobles = [noble for noble in game.nobles if noble != game.throne.sovereign]
            terms.nobles = ask.several(
                "Who dies? The dead come back next month, at the last rank.",
                nobles,
                least=1,
                most=2,
                preview=lambda n: condition(game, n),
            )
            terms.houses = list(dict.fromkeys(game.nobles[noble].house for noble in terms.nobles))
        case "disband":
            house = ask.one(
                "Disband whose units?", [h for h in game.houses if game.armies(h)], joined=True
            )
            region = ask.place("Disband them where?", [army.place for army in game.armies(house)])
            terms.houses, terms.regions = [house], [region]
            most = min(most, game.components.numbers.units_per_house)
            _amount(game, ask, terms, "How many units?", most)
        case "propaganda":
            terms.houses = [ask.one("Whose Recruits yield double?", game.houses, joined=True)]
        case "travel-ban" | "treaty":
            regions = game.components.regions
            question = "Where is there peace?" if terms.kind == "treaty" else "Close which regions?"
            most = min(most, free)
            terms.regions = ask.several(question, regions, least=1, most=most, subject="place")
            terms.amount = len(terms.regions)
        case "destroy":
            chosen = buildings.ask_which(game, ask, "Pull down which?", game.buildings)
            terms.houses, terms.numbers = [chosen.house], [chosen.number]
            terms.regions = [chosen.regions[0]]
