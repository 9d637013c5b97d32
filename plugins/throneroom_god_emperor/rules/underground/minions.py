"""GE-72, GE-76, GE-107: each House's minions, and who holds them at a table."""

from throneroom.sdk import NOBODY
from throneroom_god_emperor.pack.rows import BEATS, MASTERS, MINIONS
from throneroom_god_emperor.records import UNDERGROUND, Noble
from throneroom_god_emperor.state import GodEmperor

DRAWS = (4, 3, 2, 1, 1)


def deck(house: str) -> str:
    return f"minions:{house}"


def discards(house: str) -> str:
    return f"spent-minions:{house}"


def hand(seat: str, table: str) -> str:
    """The zone in which a seat's nobles at one table pool their minions."""
    return f"minions:{seat}@{table}"


def create_deck(game: GodEmperor, house: str) -> None:
    cards = MINIONS * game.components.numbers.minions
    game.cards.create(deck(house), deck(house), cards, seen_by=NOBODY)
    game.cards.create(discards(house), deck(house))


def seated(game: GodEmperor, table: str) -> list[Noble]:
    return [noble for noble in game.in_room(UNDERGROUND) if noble.table == table]


def players(game: GodEmperor, table: str) -> list[str]:
    """A table's seats, in turn order. Whoever was away when it opened sits out."""
    seats = dict.fromkeys(noble.seat for noble in seated(game, table))
    return [seat for seat in seats if hand(seat, table) in game.cards.zones]


def draw(game: GodEmperor, seat: str, table: str, count: int) -> None:
    house = game.house_of(seat)
    game.draw(deck(house), hand(seat, table), count, refill_from=discards(house))


def deal(game: GodEmperor, table: str) -> None:
    for noble in seated(game, table):
        among = game.attendees(noble.house, UNDERGROUND).index(noble)
        place = noble.rank - 1 if game.options["minions"] == "rank" else among
        if hand(noble.seat, table) in game.cards.zones:
            draw(game, noble.seat, table, DRAWS[min(place, len(DRAWS) - 1)])


def discard(game: GodEmperor, seat: str, table: str, cards: list[str]) -> None:
    for card in cards:
        game.cards.move(card, hand(seat, table), discards(game.house_of(seat)))


def worth(card: str) -> int:
    """How far a minion advances a Scheme."""
    return 2 if card in MASTERS else 1


def enough(cards: list[str], advancement: int) -> list[str]:
    """The first few cards that make up some advancement, or all if they cannot."""
    chosen: list[str] = []
    for card in cards:
        if sum(map(worth, chosen)) < advancement:
            chosen.append(card)
    return chosen


def beats(attacker: str, protector: str) -> bool:
    *_, colour, shape = attacker.split("-")
    *_, other_colour, other_shape = protector.split("-")
    if shape != other_shape:
        return BEATS[shape] == other_shape
    if (attacker in MASTERS) != (protector in MASTERS):
        return attacker in MASTERS
    return colour == other_colour


def promote(game: GodEmperor, house: str, master: str) -> None:
    """The Master takes the place of a plain minion: its own likeness, if the deck has one."""
    game.cards.move_all(discards(house), deck(house))
    cards = game.cards[deck(house)]
    if plain := [card for card in cards if card not in MASTERS]:
        twin = master.removeprefix("master-")
        cards[cards.index(twin if twin in plain else plain[0])] = master
