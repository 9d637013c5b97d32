"""What can be done with a card in the hand, or on the board."""

from typing import Literal

from throneroom.sdk import EVERYONE, NOBODY, Ask, Moment, Piece, Refusal, action
from throneroom_open_table.pack.reference import CARDS
from throneroom_open_table.pack.shelf import deck_at, pile_at
from throneroom_open_table.rules.pieces import ask_point, bring_on, require_room, where
from throneroom_open_table.rules.tools import Tools
from throneroom_open_table.rules.undoing import forget, undoable
from throneroom_open_table.rules.zones import held, move_card, open_hand, touch
from throneroom_open_table.state import CARD, CardMove, OpenTable, hand_of

ALL = "every player"
_WAYS_BACK = {"top": "On top", "bottom": "At the bottom", "in": "Shuffled in"}


class Cards(Tools):
    @action(CARDS, "Discard", listed=False)
    def discard(self, game: OpenTable, ask: Ask) -> None:
        card, deck = _ask_card(game, ask, "Discard which?")
        ask.place("Put it on the board, or:", [pile_at(deck)], label=lambda pile: "Discard")
        ask.commit()
        with undoable(game, ask.seat) as change:
            change.card = move_card(game, card, hand_of(ask.seat, deck), pile_at(deck))
        _tell_of(game, ask.seat, "discards", card)

    @action(CARDS, "Lay face up", listed=False)
    def play(self, game: OpenTable, ask: Ask) -> None:
        card, place = _lay(game, ask, face_up=True)
        _tell_of(game, ask.seat, "plays", card, where(game, "at", place))

    @action(CARDS, "Lay face down", listed=False, weight=0.5)
    def lay(self, game: OpenTable, ask: Ask) -> None:
        _, place = _lay(game, ask, face_up=False)
        game.log(
            f"{game.name(ask.seat)} lays a card face down{where(game, 'at', place)}.", at=place
        )

    @action(CARDS, "Pass", listed=False, weight=0.5)
    def pass_card(self, game: OpenTable, ask: Ask) -> None:
        if not (others := [seat for seat in game.playing if seat != ask.seat]):
            raise Refusal("There is nobody to pass a card to.")
        card, deck = _ask_card(game, ask, "Pass which?")
        taker = ask.player("To whom?", others)
        title = game.components.faces[card].title
        ask.commit(warning=f"Give {title} to {game.name(taker)}?")
        forget(game, ask.seat)
        move_card(game, card, hand_of(ask.seat, deck), open_hand(game, taker, deck))
        game.log(f"{game.name(ask.seat)} passes a card to {game.name(taker)}.")
        game.log(f"It is {title}.", to=(ask.seat, taker))

    @action(CARDS, "Show", listed=False, weight=0.2)
    def show_card(self, game: OpenTable, ask: Ask) -> None:
        card, deck = _ask_card(game, ask, "Show which?")
        viewers = {ALL: "Everyone"} | {s: game.name(s) for s in game.playing if s != ask.seat}
        viewer = ask.one("To whom?", viewers, label=viewers.__getitem__)
        ask.commit()
        forget(game, ask.seat)
        audience = EVERYONE if viewer == ALL else (ask.seat, viewer)
        face = game.components.faces[card]
        game.reveal(audience, of=[deck])
        text = f"{game.name(ask.seat)} shows {game.name(viewer)} {face.title}. {face.text}"
        game.log(text.strip(), to=audience)

    @action(CARDS, "Put back", listed=False, weight=0.3)
    def put_back(self, game: OpenTable, ask: Ask) -> None:
        card, key = _ask_card(game, ask, "Put which back?")
        deck, hand = game.components.decks[key], hand_of(ask.seat, key)
        ways = ["in"] if deck.is_bag else list(_WAYS_BACK)
        way = ask.one(f"Where in {deck.name}?", ways, label=_WAYS_BACK.__getitem__)
        ask.commit()
        if way == "in":
            forget(game, ask.seat)
            move_card(game, card, hand, deck_at(key))
            game.cards.shuffle(deck_at(key))
        else:
            with undoable(game, ask.seat) as change:
                end: Literal["top", "bottom"] = "top" if way == "top" else "bottom"
                change.card = move_card(game, card, hand, deck_at(key), end)
        game.log(f"{game.name(ask.seat)} puts one back in {deck.name}, {_WAYS_BACK[way].lower()}.")

    @action(CARDS, "Flip", public=True, listed=False, weight=0.5)
    def flip(self, game: OpenTable, ask: Ask) -> None:
        piece = _ask_laid(game, ask, "Flip which card?", "Everyone will see")
        zone, who = game.cards.zones[piece.id], game.name(ask.seat)
        if zone.seen_by is EVERYONE:
            game.log(f"{who} turns {game.describe(piece)} face down.", at=piece.place)
            with undoable(game, ask.seat, piece.id) as change:
                handled = touch(game, zone.family)
                change.card = CardMove(zone.family, piece.id, piece.id, EVERYONE, handled)
                game.cards.show(piece.id, NOBODY)
        else:
            forget(game, ask.seat)
            touch(game, zone.family)
            game.cards.show(piece.id, EVERYONE)
            _tell_of(game, ask.seat, "turns over", zone.cards[0], where(game, "at", piece.place))

    @action(CARDS, "Pick up", public=True, listed=False, weight=0.5)
    def pick_up(self, game: OpenTable, ask: Ask) -> None:
        piece = _ask_laid(game, ask, "Pick up which card?", "You will see")
        zone = game.cards.zones[piece.id]
        game.log(f"{game.name(ask.seat)} picks up {game.describe(piece)}.", at=piece.place)
        with undoable(game, ask.seat, piece.id) as change:
            hand = open_hand(game, ask.seat, zone.family)
            change.card = move_card(game, zone.cards[0], piece.id, hand)
        if zone.seen_by is not EVERYONE and ask.seat not in zone.seen_by:
            forget(game, ask.seat)


def _ask_card(game: OpenTable, ask: Ask, question: str) -> tuple[str, str]:
    """One from the hand, and its deck."""
    decks, faces = dict(held(game, ask.seat)), game.components.faces
    card = ask.card(question, decks, label=lambda card: faces[card].title)
    return card, decks[card]


def _ask_laid(game: OpenTable, ask: Ask, question: str, who_sees: str) -> Piece:
    """And commits, with a warning if it is face down and someone else's."""
    piece = ask.piece(question, game.pieces.find(CARD))
    seen_by = game.cards.zones[piece.id].seen_by
    theirs = seen_by and ask.seat not in seen_by
    ask.commit(warning=f"{who_sees} {game.name(piece.owner)}'s face-down card." if theirs else "")
    return piece


def _lay(game: OpenTable, ask: Ask, *, face_up: bool) -> tuple[str, str]:
    card, deck = _ask_card(game, ask, "Lay which?")
    require_room(game)
    place, point = ask_point(game, ask, "Where on the board?", or_shelf=False)
    ask.commit()
    owner = ask.seat if ask.seat in game.seats else ""
    with undoable(game, ask.seat) as change:
        key = bring_on(game, CARD, owner, place, point)
        game.cards.create(key, deck, seen_by=EVERYONE if face_up else (owner,) if owner else NOBODY)
        change.card = move_card(game, card, hand_of(ask.seat, deck), key)
    return card, place


def _tell_of(game: OpenTable, seat: str, verb: str, card: str, there: str = "") -> None:
    stakes, title = f"{game.name(seat)} {verb}", game.components.faces[card].title
    shown = Moment(f"{stakes} a card", title, game.if_seated(seat), cards=(card,), weight="glance")
    game.log(f"{stakes} {title}{there}.", moment=shown)
