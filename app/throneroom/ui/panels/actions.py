"""The buttons for what can be done now."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from throneroom.client.drafts import Draft
from throneroom.protocol.prompts import OVERRIDES, WHY_NOT, OfferedAction, WithheldAction
from throneroom.sdk import CONTROL, listed
from throneroom.ui.panels.hand_keys import has_secret_hands
from throneroom.ui.presses.marks import about, leads_to
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, named


class Actions:
    def __init__(self, table: TableContext) -> None:
        self._table = table

    def main(self) -> Draft | None:
        mains = [
            offer
            for offer in self._table.composer.offers
            if offer.offer.main and not self._is_the_consoles(offer)
        ]
        return mains[0] if mains and len({offer.seat for offer in mains}) == 1 else None

    def by_seat(self) -> dict[str, list[Draft]]:
        """What is listed, with the most pressing first."""
        table = self._table
        awaited = awaited_here(table)
        by_seat: dict[str, list[Draft]] = {}
        asked = {p.seat: p.id for p in reversed(table.screen.prompts) if p.awaited}
        for draft in sorted(
            table.composer.offers,
            key=lambda d: (d.seat not in awaited, d.prompt != asked.get(d.seat), not d.offer.main),
        ):
            if draft.offer.listed and not self._is_the_consoles(draft):
                by_seat.setdefault(draft.seat, []).append(draft)
        # On a shared screen, those who are only free to act do so from their own hand,
        # but an offer that lies on the table can be withdrawn there.
        shown = [*awaited, table.screen.me.looking_as]
        deals = {(prompt.seat, prompt.id) for prompt in table.screen.prompts if prompt.terms}
        kept = {
            seat: [draft for draft in drafts if seat in shown or draft.key[:2] in deals]
            for seat, drafts in by_seat.items()
        }
        return {seat: drafts for seat, drafts in kept.items() if drafts}

    def button(self, draft: Draft) -> QPushButton:
        offer = draft.offer
        meanings = self._table.explainer.glossary.terms_in(offer.label)
        tip = "\n\n".join(filter(None, [offer.preview, *(each.text for each in meanings)]))
        made = button(
            draft.words,
            partial(self._table.composer.begin, draft),
            "main" if offer.main else "",
            tip and f"{offer.label}\n{tip}",
        )
        leads_to(made, draft.action)
        return about(named(made, offer.label), (draft.key, offer.preview))

    def keys(self, seat: str, *, ways_in_first: bool = False) -> list[QPushButton]:
        """A seat's buttons, offered and withheld."""
        keys = [(draft.action, self.button(draft)) for draft in self.by_seat().get(seat, [])]
        for action in (action for whose, action in self.withheld() if whose == seat):
            at = next((n for n, (name, _) in enumerate(keys) if name == action.before), len(keys))
            at = min(1, len(keys)) if action.secret and ways_in_first else at
            keys.insert(at, (f"no {action.offer.action}", self.withheld_button(seat, action)))
        return [key for _, key in keys]

    def for_all(self) -> list[QPushButton]:
        """One press answers for everyone who is left."""
        composer, keys = self._table.composer, []
        for drafts in [] if composer.shows_of_hands else composer.for_all:
            words = (
                f"{'Both' if len(drafts) == 2 else f'All {len(drafts)}'}: {drafts[0].offer.label}"
            )
            names = listed(self._table.name(draft.seat) for draft in drafts)
            key = button(words, partial(composer.send_all, drafts), "", f"For {names}")
            keys.append(about(key, [draft.key for draft in drafts]))
        return keys

    def withheld(self) -> list[tuple[str, WithheldAction]]:
        """What each seat cannot do just now, but is to know of.

        A seat that can do nothing with its hand closed gets only a way to open it.
        """
        table, prompts = self._table, self._table.screen.prompts
        ways_in = {}
        if has_secret_hands(table) and not table.screen.me.looking_as:
            able = {prompt.seat for prompt in prompts if prompt.awaited and prompt.offers}
            for seat in (p.seat for p in prompts if p.awaited and not p.discreet):
                if seat in table.screen.me.seats and seat not in able:
                    offer = OfferedAction("", f"Open {table.name(seat)}'s hand")
                    ways_in[seat] = WithheldAction(offer, WHY_NOT["closed"], secret=True)
        others = [p for p in prompts if p.seat not in ways_in]
        return [
            *ways_in.items(),
            *((p.seat, w) for p in others for w in p.withheld if w.offer.listed),
        ]

    def withheld_button(self, seat: str, action: WithheldAction) -> QPushButton:
        """It says why not. On a shared screen, a secret action's opens the seat's hand."""
        table, offer = self._table, action.offer
        if action.secret:
            made = button(offer.label, partial(table.hand_wanted.emit, seat), "", action.why_not)
        else:
            refuse = partial(table.composer.signals.refused.emit, action.why_not, action.rule)
            made = button(offer.label, refuse, "withheld", action.why_not)
        made.setAccessibleName(offer.label)
        made.setAccessibleDescription(action.why_not)
        return about(made, (seat, offer.action, action.why_not))

    def hints(self, *, reasons: bool = True) -> list[QPushButton]:
        """For the seat that is looking, or else the only one that a shared screen awaits."""
        table, awaited = self._table, set(awaited_here(self._table))
        seat = table.screen.me.looking_as or (min(awaited) if len(awaited) == 1 else "")
        if seat == CONTROL or seat not in awaited:
            return []
        why = partial(table.reasons_wanted.emit, seat)
        keys = (
            [button("Why not…", why, "quiet", "What you cannot do just now, and why")]
            if reasons
            else []
        )
        if table.link.welcome.hints:
            ask = partial(table.hint_wanted.emit, seat)
            keys.insert(0, button("Hint", ask, "quiet", "A sensible move, and why"))
        return keys

    def _is_the_consoles(self, draft: Draft) -> bool:
        """Control's judgements and overrides have their buttons there."""
        screen = self._table.screen
        queued = [OVERRIDES, *(business.prompt for business in screen.desk.queue)]
        return draft.seat == CONTROL and (draft.prompt in queued or screen.me.looking_as != CONTROL)


def awaited_here(table: TableContext) -> list[str]:
    return [prompt.seat for prompt in table.screen.prompts if prompt.awaited]
