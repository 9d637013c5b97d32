"""Questions that have one answer, which screens give for the player."""

from collections.abc import Sequence

from throneroom.protocol.prompts import Forced
from throneroom.sdk import Answer, Choice


def forced_answer(choice: Choice, answers: Sequence[Answer], seat: str = "") -> Forced | None:
    """The only answer to the question that follows `answers`, unless it is a dangerous one."""
    if choice.kind == "number" and choice.least == choice.most:
        return Forced(choice.least, str(choice.least) if choice.least > 1 else "")
    legal = choice.legal
    needed = {"one": 1, "several": choice.least}.get(choice.kind)
    if needed != len(legal) or any(option.warning for option in legal):
        return None
    answer = legal[0].id if choice.kind == "one" else [option.id for option in legal]
    own_token = choice.subject == "piece" and answer == seat
    pressed_for_a_list = choice.kind == "several" and choice.subject == "place" and not answers
    if own_token or not (pressed_for_a_list or choice.subject in ("card", "option", "piece")):
        return Forced(answer)
    spends = ", ".join(" · ".join(filter(None, [o.label, o.preview])) for o in legal)
    named = choice.subject in ("card", "option")
    return Forced(answer, spends, not answers and len(legal) == 1 and named)
