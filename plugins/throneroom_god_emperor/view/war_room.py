"""The War Room's tables of ticks, sums and spoils, and the standings."""

from throneroom.sdk import AnyBlock, Grid, Item, Items, Tone, part
from throneroom_god_emperor.rules.war_room import battle, coup
from throneroom_god_emperor.rules.war_room.alliances import Alliances, sheets_of
from throneroom_god_emperor.state import IMMORTAL, REMNANT, GodEmperor
from throneroom_god_emperor.view.pieces import shield_of

MOST_TICK_LINES = 4
SUM_COLUMNS = [Item(text) for text in ("", "Units", "Lent", "Flag", "Bonus", "Attack")]


TICK_KEY = Grid("", [], [[Item("friends", "friends"), Item("ticked, not returned", "spurned")]])


def side_item(game: GodEmperor, side: str, tone: Tone = "plain") -> Item:
    return Item(game.name(side), shield_of(side), tone=tone)


def tick_grid(game: GodEmperor, title: str, houses: list[str], *, betrayal: bool = True) -> Grid:
    alliances = Alliances(game)

    def cell(by: str, whom: str) -> Item:
        who, other = game.name(by), game.name(whom)
        if alliances.friends(by, whom):
            return Item("", "friends", tip=f"{who} and {other} are friends")
        if alliances.ticked(by, whom):
            return Item("", "spurned", tip=f"{who} ticked {other}, who did not tick back")
        return Item("" if by == whom else "·", tone="faint")

    columns = [Item(""), *(Item("", shield_of(house), tip=game.name(house)) for house in houses)]
    rows = [[side_item(game, by), *(cell(by, whom) for whom in houses)] for by in houses]
    if betrayal and alliances.betrayers:
        columns.append(Item("", "crown", tip="Betray Sovereign"))
        for house, row in zip(houses, rows, strict=True):
            row.append(Item("!" if house in alliances.betrayers else "", tone="bad"))
    return Grid(title, columns, rows)


def absent_ticks(game: GodEmperor, houses: list[str]) -> list[Item]:
    """Why a House that wrote nothing is shown ticking everyone."""
    if not (absent := [house for house in houses if not sheets_of(game, house)]):
        return []
    text = f"No noble in the War Room counts as ticking everyone: {game.names(absent)}."
    return [Item(text, rule="GE-11")]


def _sum_row(game: GodEmperor, side: str, attack: battle.Attack, tone: Tone) -> list[Item]:
    lenders = ", ".join(f"{count} from {game.name(house)}" for house, count in attack.lent.items())
    extras = [(sum(attack.lent.values()), lenders), (attack.flag, ""), (attack.bonus, "")]
    return [
        side_item(game, side, tone),
        Item(str(attack.units)),
        *(Item(f"+{n}", tip=tip) if n else Item("·", tone="faint") for n, tip in extras),
        Item(f"= {attack.total}", tone=tone),
    ]


def battle_sums(game: GodEmperor, region: str, outcome: battle.Outcome) -> list[AnyBlock]:
    rows = [
        _sum_row(game, side, attack, "bad" if side in outcome.fallen else "good")
        for side, attack in outcome.attacks.items()
    ]
    houses = [side for side in outcome.attacks if side != REMNANT]
    alliances = Alliances(game)
    sums = Grid(f"Battle in {game.name(region)}", SUM_COLUMNS, rows)
    ticks = [
        Item(f"{game.names([by, whom])} are friends.", "friends")
        if alliances.friends(by, whom)
        else Item(f"{game.name(by)} ticked {game.name(whom)}, who did not tick back.", "spurned")
        for index, by in enumerate(houses)
        for whom in houses
        if alliances.ticked(by, whom)
        and not (whom in houses[:index] and alliances.friends(by, whom))
    ]
    verdict = Item(battle.verdict(game, outcome), rule="GE-15" if outcome.tied else "GE-14")
    absent = absent_ticks(game, houses) if ticks else []
    if len(ticks) > MOST_TICK_LINES:
        grid = tick_grid(game, "Who ticked whom", houses, betrayal=False)
        return [sums, grid, Items("", [*absent, verdict])]
    return [sums, Items("", [*ticks, *absent, verdict])]


def assault_sums(game: GodEmperor, region: str) -> list[AnyBlock]:
    storming = coup.storm(game, region)
    rows = [
        _sum_row(game, house, attack, "good" if storming.victors else "bad")
        for house, attack in storming.attacks.items()
    ]
    tone: Tone = "bad" if storming.immortals_fall else "good"
    guard = [Item("Immortals", IMMORTAL, tone=tone), Item(f"{storming.immortals} × 2")]
    rows.append([*guard, Item(""), Item(""), Item(""), Item(f"= {storming.defence}", tone=tone)])
    return [
        Grid(f"Betrayal in {game.name(region)}", SUM_COLUMNS, rows),
        Items("", [Item(coup.verdict(game, storming), rule="GE-22")]),
    ]


def spoils_table(game: GodEmperor) -> Grid:
    def amount(count: int, sign: str = "+") -> Item:
        tone: Tone = "good" if sign == "+" else "bad"
        return Item(f"{sign}{count}", tone=tone) if count else Item("·", tone="faint")

    rows = [
        [side_item(game, h), *map(amount, (s.power, s.favors, s.recruits)), amount(s.lost, "−")]
        for h, s in game.spoils.items()
    ]
    columns = [Item(text) for text in ("", "Power", "Favors", "Recruits", "Lost")]
    return Grid(f"Month {game.month}", columns, rows)


@part
def standings(game: GodEmperor) -> Grid:
    winners = [game.house_of(seat) for seat in game.result.winners] if game.result else []
    houses = sorted(game.houses, key=lambda house: (house not in winners, -game.power(house)))
    rows = [
        [
            side_item(game, house, "good" if house in winners else "plain"),
            Item("", "crown" if house == game.ruling_house else ""),
            Item(str(game.power(house))),
            Item(str(len(game.castles(house)))),
            Item(str(game.strength(house))),
        ]
        for house in houses
    ]
    return Grid("", [Item(text) for text in ("", "Throne", "Power", "Castles", "Units")], rows)
