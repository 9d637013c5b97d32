"""What Control sees that the hall does not."""

from throneroom.sdk import Hand, Item, Items, Shortcut, counted
from throneroom_god_emperor.records import GOD_EMPEROR, Sheet
from throneroom_god_emperor.rules import laws, wording
from throneroom_god_emperor.rules.underground import drafts, schemes
from throneroom_god_emperor.rules.underground.turns import progress
from throneroom_god_emperor.rules.war_room import movement
from throneroom_god_emperor.rules.war_room.paper_forms import write_form
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.view.pieces import arrows, shield_of


def show_desk(game: GodEmperor) -> Hand:
    hand = Hand()
    marches, forms = [], []
    for house in game.houses:
        if sheets := [game.sheets[seat] for seat in game.seats_of(house) if seat in game.sheets]:
            marches += movement.marches(game, house, sheets)
            forms.append(_form(game, house, sheets))
    hand.strokes = arrows(game, marches)
    if forms:
        hand.blocks.append(Items("Orders so far", forms))
    papers, plots = [], []
    for noble in game.nobles.values():
        if terms := game.papers.get(noble.seat, {}).get(noble.id):
            text = f"{game.name(terms.kind)}, costs {laws.cost(game, terms)}"
            papers.append(_paper(game, noble.house, noble.id, text, wording.in_full(game, terms)))
    for scheme in game.schemes:
        text = f"{scheme.number}. {progress(game, scheme.seat, scheme)}"
        plot = wording.sentence(game, schemes.plot(game, scheme))
        plots.append(_paper(game, scheme.house, scheme.id, text, plot))
    for seat in game.drafts:
        for author, draft in drafts.carried(game, seat).items():
            text = f"Written: {game.name(draft.terms.kind)}"
            plot = wording.sentence(game, draft.terms)
            plots.append(_paper(game, game.house_of(seat), author, text, plot))
    plots += [Item("A lie awaits its spies", shield_of(h), rule="GE-86") for h in game.deceived]
    hand.blocks += [
        Items(title, lines) for title, lines in (("Proposals", papers), ("Schemes", plots)) if lines
    ]
    if game.whole and game.throne.sovereign == GOD_EMPEROR:
        part = "Keep your throne first. Then be greedy, wicked, vain and whimsical, in that order."
        hand.blocks.append(Items("You are the God Emperor", [Item(part, "crown", rule="GE-36")]))
    return hand


def _paper(game: GodEmperor, house: str, author: str, text: str, in_full: str) -> Item:
    return Item(text, shield_of(house), tip=f"{game.name(author)}\n{in_full}.")


def _form(game: GodEmperor, house: str, sheets: list[Sheet]) -> Item:
    """One line for a House's orders, which are shown on hover so that nine Houses fit."""
    written = counted(sum(len(sheet.orders) for sheet in sheets), "order")
    return Item(
        f"{game.name(house)}: {written}",
        shield_of(house),
        tip=f"{game.name(house)}\n{write_form(game, sheets)}",
        shortcut=Shortcut("type_orders", (house,), "Type in"),
    )
