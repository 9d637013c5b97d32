"""GE-106 to GE-111: the five buildings, their sites, and who may use them."""

from itertools import pairwise

from throneroom.sdk import Ask, Board, Link, Refusal
from throneroom_god_emperor.pack.rows import BuildingKind
from throneroom_god_emperor.records import Building
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import GodEmperor

PRICE = 3
PRICE_NAME = "Favors for a building"
WAYS: tuple[BuildingKind, ...] = ("road", "tunnel")
KINDS: tuple[BuildingKind, ...] = (*WAYS, "tower", "chapel", "arena")
NAMES = dict[str, str](
    zip(KINDS, ("Trade Route", "Tunnel", "Spy Tower", "Chapel", "Arena"), strict=True)
)
RULES = dict[str, str](zip(KINDS, ("GE-109", "GE-108", "GE-107", "GE-110", "GE-111"), strict=True))


def a_kind(kind: str) -> str:
    return f"{'an' if kind == 'arena' else 'a'} {NAMES[kind]}"


def name(game: GodEmperor, building: Building) -> str:
    where = " – ".join(map(game.name, building.regions))
    return f"{game.name(building.house)}'s {NAMES[building.kind]} in {where}"


def numbered(game: GodEmperor, number: int) -> Building | None:
    return next((building for building in game.buildings if building.number == number), None)


def usable(game: GodEmperor, house: str, kind: BuildingKind) -> list[Building]:
    return [b for b in game.buildings if b.kind == kind and may_use(game, house, b)]


def price(game: GodEmperor) -> int:
    return game.price(PRICE_NAME, PRICE)


def may_use(game: GodEmperor, house: str, building: Building) -> bool:
    return building.house == house or house in game.permits.get(building.house, [])


def map_for(game: GodEmperor, house: str | None) -> Board:
    """The map with the roads and tunnels that a House may use, or with all of them."""
    built = (each for each in game.buildings if house is None or may_use(game, house, each))
    links = (Link(a, b, way.kind) for way in built for a, b in pairwise(way.regions))
    return game.components.board_with(tuple(links))


def payment(game: GodEmperor, seat: str, kind: BuildingKind) -> list[str]:
    """The three Favors that would buy a building."""
    parts, hand = game.components, favors.unplayed(game, seat)
    for faction in parts.factions.values() if len(hand) >= price(game) else ():
        if faction.building == kind:
            cards = [card for card in hand if parts.favors[card].faction == faction.id]
            if len(cards) >= price(game):
                return cards[: price(game)]
    raise Refusal(f"That costs {price(game)} Favors of its faction.", "GE-106")


def footholds(game: GodEmperor, house: str) -> list[str]:
    return [*game.castles(house), *(army.place for army in game.armies(house))]


def possible(game: GodEmperor, house: str) -> list[BuildingKind]:
    """The kinds for which the House has a site."""
    dug = all(why_no_tunnel(game, end) for end in game.components.mountainside)
    placed = KINDS[2:] if footholds(game, house) else ()
    return [KINDS[0], *(() if dug else KINDS[1:2]), *placed]


def ask_site(game: GodEmperor, ask: Ask, house: str, kind: str) -> list[str]:
    regions, site = game.components.regions, list[str]()
    if kind == "road":
        for question in ("The Trade Route starts where?", "Through where?", "And ends where?"):
            site.append(ask.place(question, regions, unless=lambda r: why_no_road(game, site, r)))
    elif kind == "tunnel":
        for question in ("The Tunnel starts where?", "And ends where?"):
            site.append(
                ask.place(question, regions, unless=lambda r: why_no_tunnel(game, r, *site))
            )
    else:
        held = footholds(game, house)
        elsewhere = Refusal(f"{game.name(house)} has no unit or flag there.", RULES[kind])
        question = f"Where does the {NAMES[kind]} stand?"
        site.append(ask.place(question, regions, unless=lambda r: None if r in held else elsewhere))
    return site


def ask_priest(game: GodEmperor, ask: Ask, house: str, kind: str) -> list[str]:
    """GE-110: ask who becomes a Priest, if the building is a Chapel."""
    nobles = [noble.id for noble in game.members(house)]
    return [ask.one("Who becomes its Priest?", nobles)] if kind == "chapel" else []


def erect(game: GodEmperor, house: str, kind: str, site: list[str], priest: list[str]) -> None:
    priest = [game.leader(house).id if game.nobles[n].seat in game.resigned else n for n in priest]
    known = next(known for known in KINDS if known == kind)
    game.buildings.append(Building(known, house, tuple(site), game.next_serial(), *priest))
    text = f"{game.name(house)} builds {a_kind(kind)}: {' – '.join(map(game.name, site))}."
    text += f" {game.names(priest)} becomes a Priest." if priest else ""
    game.report(text, RULES[kind], site[0], news=True)


def why_no_tunnel(game: GodEmperor, end: str, start: str = "") -> Refusal | None:
    if end not in game.components.mountainside:
        return Refusal("A Tunnel opens only in a plain region that touches the Mountain.")
    if not start and all(why_no_tunnel(game, far, end) for far in game.components.mountainside):
        return Refusal(f"Every Tunnel from {game.name(end)} has been dug.")
    if start and (end == start or end in game.neighbours(start)):
        return Refusal(f"No Tunnel is needed from {game.name(start)} to {game.name(end)}.")
    if _is_built(game, start, end):
        return Refusal("That Tunnel is there already.")
    return None


def _is_built(game: GodEmperor, *regions: str) -> bool:
    there = [built.regions for built in game.buildings]
    there += [(way.a, way.b) for way in game.components.ways if way.kind == "tunnel"]
    return regions in there or regions[::-1] in there


def why_no_road(game: GodEmperor, laid: list[str], region: str) -> Refusal | None:
    if region in laid:
        return Refusal("A Trade Route chains three different regions.")
    if laid and region not in game.neighbours(laid[-1]):
        return Refusal(f"{game.name(region)} does not border {game.name(laid[-1])}.")
    if len(laid) == 2 and _is_built(game, *laid, region):
        return Refusal("That Trade Route is there already.")
    if len(laid) < 2 and all(
        why_no_road(game, [*laid, region], n) for n in game.neighbours(region)
    ):
        return Refusal(f"The road could not go on from {game.name(region)}.")
    return None


def ask_which(game: GodEmperor, ask: Ask, question: str, among: list[Building]) -> Building:
    built = {building.number: building for building in among}
    return built[ask.one(question, built, label=lambda number: name(game, built[number]))]
