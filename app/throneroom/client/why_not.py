"""Why touching a thing does nothing. It is worded from the screen alone, so it tells no secret."""

from collections.abc import Sequence
from typing import NamedTuple

from throneroom.client.drafts import Draft
from throneroom.client.mirror import Screen
from throneroom.protocol.prompts import WHY_NOT
from throneroom.sdk import listed


class WhyNot(NamedTuple):
    text: str
    rule: str = ""
    stray: bool = True
    """The game has given no reason of its own, so the thing may have been touched to read it."""


def why_not(
    screen: Screen, begun: Sequence[Draft], openers: Sequence[Draft], subject: str, at: str
) -> WhyNot:
    """The reason, which is never empty.

    `openers` are the moves that start by touching something. They count if none is `begun`.
    """
    if screen.status.result:
        return WhyNot(WHY_NOT["over"])
    if screen.room.halted and not screen.prompts:
        return WhyNot(screen.room.halted)
    asking = [draft.choice for draft in begun or openers]
    options = [o for choice in asking if choice.subject == subject for o in choice.options]
    if barred := next((o for o in options if o.at == at and o.why_not), None):
        return WhyNot(barred.why_not, barred.rule, stray=False)
    token = screen.view.tokens.get(at) if subject == "piece" else None
    if token and token.why_not and options:
        return WhyNot(token.why_not, stray=False)
    if begun:
        return WhyNot(f"{WHY_NOT['not_a_choice']} {asking[0].question}".strip())
    usable = {choice.subject for choice in asking if choice.legal}
    return WhyNot(_what_is_wanted(screen, subject, "piece" in usable).strip())


def _what_is_wanted(screen: Screen, subject: str, pieces_move: bool) -> str:
    awaited = [prompt for prompt in screen.prompts if prompt.awaited]
    if not awaited:
        return f"{WHY_NOT['unasked']} {screen.status.banner}"
    if pieces_move and subject in ("piece", "place"):
        return WHY_NOT["piece_first"]
    secret = {f"“{w.offer.label}”": 0 for p in awaited for w in p.withheld if w.secret}
    if screen.me.shared and not screen.me.looking_as:
        if awaited[0].discreet or not any(prompt.offers for prompt in awaited):
            return f"{WHY_NOT['closed']} Press Hand to open it, and see what is asked."
        if secret and subject != "place":
            way_in = f"{WHY_NOT['closed']} Press {listed(secret, 'or')} to open it."
            return f"{WHY_NOT['no_move']} {awaited[0].text} {way_in}"
    return f"{WHY_NOT['no_move']} {awaited[0].text}"
