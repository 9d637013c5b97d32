"""GE-71: the Schemes that nobles write in Planning, and carry to their tables."""

from throneroom.sdk import Ask, Refusal
from throneroom_god_emperor.records import Draft, Noble
from throneroom_god_emperor.rules import rooms
from throneroom_god_emperor.rules.underground import schemes
from throneroom_god_emperor.state import GodEmperor


def _table(game: GodEmperor, noble: Noble) -> str:
    place = rooms.bound_for(game, noble) if game.phase == "planning" else noble.table
    return place if place in game.tables else ""


def carried(game: GodEmperor, seat: str) -> dict[str, Draft]:
    """A seat's drafts, by noble. One for a table that its noble no longer goes to is left out."""
    written = game.drafts.get(seat, {})
    return {n: draft for n, draft in written.items() if draft.table == _table(game, game.nobles[n])}


def unwritten(game: GodEmperor, seat: str) -> list[Noble]:
    """The seat's nobles who are bound for the Underground with no Scheme."""
    written = carried(game, seat)
    return [n for n in game.played_by(seat) if n.id not in written and _table(game, n)]


def ask_for(game: GodEmperor, ask: Ask, noble: Noble, question: str) -> Draft | None:
    """The Scheme that one noble is to carry, if any."""
    aim = schemes.Targeting(game, noble.house, table := _table(game, noble))
    kind = aim.ask_kind(ask, question, or_none=True)
    return None if kind == schemes.NO_SCHEME else Draft(table, aim.ask(ask, kind))


def write(game: GodEmperor, ask: Ask) -> None:
    if not (writers := {_table(game, noble): noble for noble in unwritten(game, ask.seat)[::-1]}):
        raise Refusal("Each noble who goes to the Underground writes one Scheme.")
    table = ask.one("For which table?", writers) if len(writers) > 1 else next(iter(writers))
    aim = schemes.Targeting(game, game.house_of(ask.seat), table)
    terms = aim.ask(ask, aim.ask_kind(ask))
    ask.commit(preview=aim.summary(terms))
    game.drafts.setdefault(ask.seat, {})[writers[table].id] = Draft(table, terms)
