"""The move being made, kept in step with the table. Buttons, drags and keys all build it here."""

from dataclasses import replace
from functools import partial
from itertools import combinations

from throneroom.client.drafts import Draft, in_full
from throneroom.client.touching import Touching
from throneroom.protocol.commands import Act
from throneroom.protocol.messages import Reply
from throneroom.protocol.prompts import TOUCHED
from throneroom.sdk import CONTROL

THINGS = (*TOUCHED, "seat")
MOST_HANDS = 4


class Composer(Touching):
    @property
    def questions(self) -> list[tuple[str, str]]:
        """Each seat and prompt that touching the board, a card or a die could answer."""
        by_touch = [offer for offer in self.offers if offer.offer.starts_with in THINGS]
        return sorted({draft.key[:2] for draft in by_touch + self.drafts})

    @property
    def half_made(self) -> bool:
        """Someone has begun a move, which was not merely opened for them."""
        return any(map(self._is_worked_on, self._as_it_stands().begun))

    @property
    def alternatives(self) -> list[Draft]:
        """The plain buttons of a prompt whose main move was opened for the player."""
        if not self.drafts or self.half_made:
            return []
        same = (offer for offer in self.offers if offer.key[:2] == self.drafts[0].key[:2])
        return [d for d in same if d.offer.listed and d.offer.starts_with not in THINGS]

    @property
    def for_all(self) -> list[list[Draft]]:
        """Each move that all the seats awaited at a shared screen could make at one press."""
        screen = self._link.screen
        if not screen.me.shared or screen.me.looking_as or screen.is_control:
            return []
        awaited = {(prompt.seat, prompt.id) for prompt in screen.prompts if prompt.awaited}
        alike: dict[str, list[Draft]] = {}
        for draft in self.offers:
            if draft.offer.for_all and draft.key[:2] in awaited:
                alike.setdefault(draft.action, []).append(draft)
        return [drafts for drafts in alike.values() if len(drafts) == len(awaited) > 1]

    @property
    def shows_of_hands(self) -> list[tuple[list[Draft], list[Draft]]]:
        """Where a few seats each have the same two moves: every way that they could divide."""
        if len(ways := self.for_all) != 2 or len(ways[0]) > MOST_HANDS:
            return []
        ayes, noes = ways
        return [
            (list(some), [no for no in noes if all(no.seat != aye.seat for aye in some)])
            for count in range(len(ayes) + 1)
            for some in combinations(ayes, count)
        ]

    def send_all(self, drafts: list[Draft]) -> None:
        """One after another, as far as the first that is refused."""

        def send(rest: list[Draft]) -> None:
            def replied(reply: Reply) -> None:
                if rest[1:] and not reply.refusal:
                    send(rest[1:])
                    return
                self._free()
                if reply.refusal:
                    self._refuse(reply)

            self._busy = True
            self._do(Act(*rest[0].key, []), replied)

        if not self._busy:
            self._signals.begun.emit()
            self._show([])
            send(drafts)

    def refresh(self, *, live: bool) -> None:
        """Follow a change at the table. A half-made move survives while it is still legal."""
        screen, self._live = self._link.screen, live
        prompts = [*screen.prompts, *filter(None, [screen.desk.overrides])] if live else []
        self.offers = [Draft(p.seat, p.id, o, o.action) for p in prompts for o in p.offers]
        # An opener needs no offer while its prompt lasts, to ask why a thing cannot be lifted.
        still_open = {(prompt.seat, prompt.id) for prompt in prompts}
        self._openers = {key: d for key, d in self._openers.items() if key[:2] in still_open}
        barred = (Draft(p.seat, p.id, w.offer, w.offer.action) for p in prompts for w in p.withheld)
        for offer in (*self.offers, *barred):
            if offer.offer.first:
                choice = in_full(offer.offer.first, screen.view)
                self._openers[offer.key] = replace(offer, choice=choice)
        self._keep_up({(prompt.seat, prompt.id): prompt.text for prompt in prompts})
        for draft in self.drafts:
            self._recheck(draft)
        awaited = {
            (prompt.seat, prompt.id)
            for prompt in prompts
            if prompt.awaited and prompt.seat != CONTROL
        }
        if len(awaited) == 1:
            self._open_unasked([offer for offer in self.offers if offer.key[:2] in awaited])
        self._signals.changed.emit()

    def _keep_up(self, asked: dict[tuple[str, str], str]) -> None:
        """Shelve the move while it cannot go on, and bring it back when it can."""
        screen, was_asked = self._link.screen, self._asked
        move = self._as_it_stands()
        self._asked, self._viewer, self._round = asked, screen.me.looking_as, screen.view.round
        if asked.keys() - was_asked.keys() and was_asked.keys() - asked.keys():
            self._next.clear()  # those touches were meant for a question that has gone
        same_eyes = move.viewer == self._viewer
        if same_eyes and move.round == self._round:
            self.drafts = [self._renumbered(draft, was_asked) for draft in self.drafts]
            move = replace(move, drafts=self.drafts)
        if not (same_eyes and asked and all(map(self._offered, move.begun))):
            self._close()
            if move.begun:
                halted = not (screen.running and self._live)
                if not self._shelved or any(map(self._is_worked_on, move.begun)) or halted:
                    self._shelved = move
                if same_eyes and self._live and (screen.running or screen.status.result):
                    self._ask_why_closed(move.begun[0])
        if self._shelved and self._shelved.round != self._round:
            self._shelved = None
        self._unshelve()
        kept = [*self.under_way, *(self._shelved.begun if self._shelved else [])]
        moves = {draft.question[:2] for draft in kept}
        self._entries = {q: e for q, e in self._entries.items() if q[:2] in moves}

    def _renumbered(self, draft: Draft, was_asked: dict[tuple[str, str], str]) -> Draft:
        """A game may put the same question afresh after another's move."""
        if draft.key[:2] in self._asked or draft.choice.kind == "confirm":
            return draft
        for offer in self.offers:
            same = offer.question[:2] == draft.question[:2] and offer.key[:2] not in was_asked
            if same and self._asked[offer.key[:2]] == was_asked.get(draft.key[:2]):
                return replace(draft, prompt=offer.prompt)
        return draft

    def _is_worked_on(self, draft: Draft) -> bool:
        """Not merely opened for the player, with perhaps the only piece lifted."""
        unbidden = draft.key[:2] == self._opened_unasked[:2]
        lifted = 1 if draft.offer.starts_with == "piece" else 0
        return not unbidden or len(draft.answers) > lifted or bool(self.entries(draft))

    def _ask_why_closed(self, draft: Draft) -> None:
        if self._is_worked_on(draft):
            self._query(
                draft, lambda asked: None, partial(self._say_why_closed, draft, self._viewer)
            )

    def _open_unasked(self, offers: list[Draft]) -> None:
        """When there is just one thing to do, or one piece to move, save the first click."""

        def told(asked: Draft) -> None:
            choice = asked.choice
            if self.active or not self._offered(asked) or choice.kind == "confirm":
                return
            if not asked.options("piece"):
                if not asked.forced:
                    self._show([asked])
            elif len(choice.legal) == 1:
                self.lift("piece", choice.legal[0].at)

        first = offers[0].offer if offers else None
        if first and first.main and first.starts_with in ("piece", "place", "card"):
            # Plain buttons beside the main move do not keep it from opening.
            offers = [draft for draft in offers if draft.offer.starts_with in THINGS]
        all_moves = all(draft.offer.starts_with == "piece" for draft in offers)
        if (len(offers) == 1 or (offers and all_moves)) and offers[0].key != self._opened_unasked:
            self._opened_unasked = offers[0].key
            self._query(offers[0], told, lambda reply: None)
