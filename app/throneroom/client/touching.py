"""Starts and answers moves by touching pieces, places, cards and dice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from throneroom.client.answering import Answering
from throneroom.client.drafts import Draft, Pick, by_action
from throneroom.client.why_not import why_not
from throneroom.sdk import Answer, Option

NOT_LIVE = "No move can be made while you look at the past, or have no connection."


class Touching(Answering):
    def picks(self, subject: str, at: str | None = None) -> list[Pick]:
        """The legal ways to go on by touching things of a kind, or one such thing."""
        sources = self.drafts if self.active else filter(self._offered, self._openers.values())
        return [
            Pick(option.label, draft, option)
            for draft in sources
            for option in draft.options(subject)
            if not option.why_not and at in (None, option.at)
        ]

    @property
    def pointing(self) -> list[Draft]:
        """The moves under way that next ask for a point of the board."""
        return [draft for draft in self.drafts if draft.choice.kind == "point"]

    def put(self, x: float, y: float, place: str, otherwise: Callable[[], object]) -> None:
        """Answer with a point, unless none is wanted or the place there is itself an answer."""

        def put() -> None:
            point = {"x": round(x), "y": round(y)}
            picks = [Pick(d.offer.label, d, Option("", ""), point) for d in self.pointing]
            if not picks or self.picks("place", place):
                otherwise()
            elif len(picks) == 1:
                self.anchor = place
                self.choose(picks[0])
            else:
                self._show([], picks, self.held, place)

        self._when_free(put)

    def tickables(self, subject: str) -> dict[str, tuple[Option, bool]]:
        """While several things of a kind are being chosen: each one, and whether it is ticked."""
        return {
            option.at: (option, option.id in self.chosen(draft))
            for draft in self.drafts
            if draft.choice.kind in ("several", "order") and draft.choice.subject == subject
            for option in draft.choice.legal
        }

    def chosen(self, draft: Draft) -> list[str]:
        """The options that are ticked so far, in order."""
        if entries := self.entries(draft):
            return [option for rank, option in entries.items() if rank]
        advised = self.advised(draft)
        suggested = advised[0] if advised else draft.choice.suggested
        return list(draft.ticked or (suggested if isinstance(suggested, list) else []))

    def advised(self, draft: Draft) -> tuple[Answer, ...] | None:
        """The answers that a coach has yet to ask for, or None if this is not the coach's move
        or the coach leaves these ticks to the player.
        """
        advice, given = self._link.screen.hand.advised, len(draft.answers)
        if advice and (advice.action, advice.answers[:given]) == (draft.action, draft.answers):
            rest = advice.answers[given:]
            return None if not rest and draft.choice.kind in ("several", "order") else rest
        return None

    def keep_chosen(self, draft: Draft, options: list[str]) -> None:
        entries = self.entries(draft)
        entries.clear()
        entries.update({"": ""} | {f"#{rank}": option for rank, option in enumerate(options)})

    def knows(self, subject: str, at: str) -> bool:
        """Whether a move starts with this thing, or there is a reason to give why not."""
        return any(o.at == at for d in self._openers.values() for o in d.options(subject))

    def explain(self, subject: str, at: str) -> None:
        """Say why nothing can be done with this thing."""
        openers = [d for d in self._openers.values() if self._offered(d)]
        listing = [(d, o) for d in self._openers.values() for o in d.options(subject) if o.at == at]
        if not self._live:
            self._signals.refused.emit(NOT_LIVE, "")
        elif listing and not (self.drafts or any(d in openers for d, _ in listing)):
            withheld, option = listing[0]  # the host knows why that whole move is not on offer
            self._step(withheld.answered(option.id), lambda draft: None)
        else:
            why = why_not(self._link.screen, self.drafts, openers, subject, at)
            if why.stray:
                self._signals.strayed.emit(why.text, subject, at)
            else:
                self._signals.refused.emit(why.text, why.rule)

    def lift(self, subject: str, at: str, anchor: str = "") -> None:
        """Pick a thing up. The places where it can be put light up; other uses make a menu."""
        self._when_free(lambda: self._lift(subject, at, anchor))

    def touch(self, subject: str, at: str, anchor: str = "", *, drop: bool = False) -> None:
        """Answer with this thing, or if no move is begun, start one from it."""
        self._when_free(lambda: self._touch(subject, at, anchor, drop))

    def play_on(
        self, card: str, pieces: Sequence[str], anchor: str, otherwise: Callable[[], object]
    ) -> None:
        """Put a card on a piece, whichever of the two the move asks for first."""

        def play() -> None:
            if self.held != ("card", card):
                if picks := next(filter(None, (self.picks("piece", p) for p in pieces)), []):
                    self._try_card(card, picks, anchor)
                else:
                    known = [piece for piece in pieces if self.knows("piece", piece)]
                    self.explain(*(("piece", known[0]) if known else ("card", card)))
                return
            targets = [
                o for p in pieces for d in self._aimed for o in d.options("piece") if o.at == p
            ]
            if targets and not self.picks("place", anchor):
                self.drafts = self._aimed
                target = min(targets, key=lambda option: bool(option.why_not))
                self._touch("piece", target.at, anchor, drop=True)
            else:
                otherwise()

        self._when_free(play)

    def _lift(self, subject: str, at: str, anchor: str) -> None:
        self._show([])
        picks = self.picks(subject, at)
        if owner := next((p.draft.seat for p in picks if p.option.whose == p.draft.seat), ""):
            picks = [pick for pick in picks if pick.draft.seat == owner]
        if not picks:
            self.explain(subject, at)
            return
        carried = subject in ("piece", "card")
        if len(picks) > 1 and not carried:
            self._show([], by_action(picks), None, anchor)
            return
        held = (subject, at) if carried else None
        movers: list[Draft] = []
        others: list[Pick] = []
        questions: list[Draft] = []
        left = list(picks)

        def heard(pick: Pick, draft: Draft) -> None:
            moves = carried and (draft.options("place") or draft.choice.kind == "point")
            if draft.forced and len(picks) == 1 and not (moves or draft.options("piece")):
                self._step(draft.skipped(draft.forced), partial(heard, pick))
                return
            left.remove(pick)
            if draft.options("piece"):
                self._aimed.append(draft)
            if moves:
                movers.append(draft)
            else:
                others.append(pick)
                if draft.choice.kind != "confirm":
                    questions.extend([] if draft.forced else [draft])
                elif subject == "piece" and draft.unasked:  # it will be confirmed in any case
                    touched = " · ".join(filter(None, [pick.label, pick.option.preview]))
                    questions.append(replace(draft, unasked=(touched, *draft.unasked)))
            if left:
                return
            if len(picks) == len(questions) == 1:  # a menu of one line would only be in the way
                self._show(questions, [], held, anchor)
            else:
                self._show(movers, by_action(others), held, "" if movers else anchor)
            self._free()

        self.held, self._busy, self._aimed = held, True, []
        for pick in picks:
            self._step(pick.draft.answered(pick.option.id), partial(heard, pick))

    def _touch(self, subject: str, at: str, anchor: str, drop: bool) -> None:
        if not self.drafts:
            if not drop:
                self._lift(subject, at, anchor)
            return
        picks = self.picks(subject, at)
        if len(picks) == 1:
            self.anchor = anchor
            self._advance(picks[0].draft.answered(picks[0].option.id))
        elif picks:
            self._show([], by_action(picks), self.held, anchor)
        else:
            self.explain(subject, at)
            if drop:
                self.cancel()

    def _try_card(self, card: str, picks: list[Pick], anchor: str) -> None:
        """Go on with the first of these moves that next asks for the card."""

        def heard(draft: Draft) -> None:
            asked = draft.choice.legal if draft.choice.subject == "card" else []
            option = next((option for option in asked if option.at == card), None)
            if option is None:
                self._try_card(card, picks[1:], anchor)
            elif draft.choice.kind == "one":
                self.anchor = anchor
                self._advance(draft.answered(option.id))
            else:
                self._show([replace(draft, ticked=(option.id,))], [], None, anchor)
                self._free()

        if picks:
            self._busy = True
            self._step(picks[0].draft.answered(picks[0].option.id), heard)
        else:
            self.cancel()
            self._signals.refused.emit("That card cannot be played there now.", "")
