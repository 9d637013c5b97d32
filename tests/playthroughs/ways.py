"""The ways of making a move in the window or on a phone, and the clicks that each takes."""

from collections import Counter
from dataclasses import dataclass, replace

from throneroom.client.composer import THINGS
from throneroom.client.drafts import Draft
from throneroom.engine.forced import forced_answer
from throneroom.sdk import Grid
from throneroom.ui.form.options import MOST_BUTTONS


@dataclass(frozen=True)
class Way:
    clicks: int
    start: str
    """Its first gesture: "button", "shortcut", "touch", "drag" or "card". With "open" its first
    question opens by itself. With "none" another press makes the move.
    A "run" is one gesture for `given` moves."""
    given: int = 0
    """How many answers that gesture gives."""


FREE = Way(0, "none")
MOST_SPELLED_OUT = 6
"""The most answers that a phone shows in place of a move's button."""


def shortcuts(match, outlook, seat, *, shared, phone):
    """The action and first answers of each button beside the board or in the open hand."""
    rules = match.loaded.rules
    hand = [] if shared else rules.hand(outlook.known_to(seat), seat).blocks
    view = rules.view(outlook.known_to(None))
    far = [block for block in view.far or () if not phone or isinstance(block, Grid)]
    blocks = [*view.stage, *far, *hand]
    rows = [row for b in blocks for row in getattr(b, "rows", [getattr(b, "items", ())])]
    rows += [getattr(block, "columns", ()) for block in blocks]
    found = [item.shortcut for row in rows for item in row if item.shortcut]
    return [(each.action, list(each.answers)) for each in found]


def cheapest(match, outlook, seat, play, *, shared, phone=False):
    prompts = outlook.prompts(seat, shared_screen=shared)
    prompt = next(p for p in prompts if p.id == play.prompt)
    offer = next(o for o in prompt.offers if o.action == play.action)
    choices = [
        outlook.options(seat, play.prompt, play.action, play.answers[:given], look_ahead=True)
        for given in range(len(play.answers) + 1)
    ]

    def from_question(start):
        draft = Draft(seat, play.prompt, offer, play.action, tuple(play.answers[:start]))
        clicks, in_hand, sequel = 0, False, None
        for choice, answer in zip(choices[start:], play.answers[start:], strict=False):
            draft = replace(draft, choice=choice)
            if _is_keyed(sequel, answer):
                draft, in_hand, sequel = draft.answered(answer), False, None
            elif forced := forced_answer(choice, draft.answers, seat):
                draft, in_hand, sequel = draft.skipped(forced), False, None
            else:
                clicks += (
                    0 if in_hand and _asks_for(choice, "place") else _answering(choice, answer)
                )
                # A place's keys appear only under a piece that is being dragged.
                keyed = in_hand or choice.subject != "place"
                sequel = choice.sequels.get(str(answer)) if keyed else None
                draft, in_hand = draft.answered(answer), _asks_for(choice, "piece")
        return clicks + bool(choices[-1].warning or draft.unasked)

    def asks_from(start):
        return any(
            choice.kind != "confirm" and not forced_answer(choice, play.answers[:given])
            for given, choice in enumerate(choices[start:], start)
        )

    first, ways = choices[0], [Way(1 + from_question(0), "button")] * offer.listed
    only = len(prompt.offers) == 1 and prompt.awaited and not _asks_for(first, "piece")
    by_touch = [o for o in prompt.offers if o.starts_with in THINGS]
    only |= by_touch == [offer] == prompt.offers[:1] and offer.main and first.subject == "card"
    if phone:
        few = 1 < len(first.legal) <= MOST_SPELLED_OUT and first.subject in ("place", "card")
        if by_touch == [offer] and offer.main and prompt.awaited and few:
            ways = [Way(1 + from_question(1), "open")]
    elif only and play.answers and not forced_answer(first, ()):
        ways.append(Way(from_question(0), "open"))
    if offer.starts_with in THINGS and _is_in_sight(match, outlook, seat, first, play):
        second, movable = choices[1], _asks_for(first, "piece", "card")
        rivals = [o for o in prompt.offers if o.starts_with == offer.starts_with]
        if movable and _asks_for(second, "place"):
            sequel = second.sequels.get(play.answers[1]) if first.subject == "piece" else None
            given = 2 + (bool(sequel) and _is_keyed(sequel, play.answers[2]))
            rest = from_question(given)
            if phone and first.subject == "card" and not asks_from(given):
                rest = 1  # a phone asks before a dragged card is spent
            ways.append(Way(1 + rest, "drag", given))
        else:
            menu = len(rivals) > 1 or not asks_from(1)
            ways.append(Way(1 + menu + from_question(1), "touch", 1))
        on_a_piece = _asks_for(first, "piece") and second.subject == "card"
        if on_a_piece and offer is rivals[0] and not phone:
            # One card is dragged on to the piece. Any others are ticked, and then comes Done.
            ticks = second.kind != "one" and len(play.answers[1])
            ways.append(Way(1 + ticks + from_question(2), "card", 2))
    if all(way.clicks > 1 for way in ways):
        for action, given in shortcuts(match, outlook, seat, shared=shared, phone=phone):
            if action == play.action and alike(given, play.answers[: len(given)]):
                ways.append(Way(1 + from_question(len(given)), "shortcut", len(given)))
    return min(ways, key=lambda way: way.clicks)


def _is_keyed(sequel, answer):
    return bool(sequel) and any(alike([answer], [each]) for each in sequel.answers)


def alike(answers, others):
    """The order in which several things are ticked is no part of the answer."""
    return [sorted(a) if isinstance(a, list) else a for a in answers] == [
        sorted(a) if isinstance(a, list) else a for a in others
    ]


def _is_in_sight(match, outlook, seat, first, play):
    """A card that is in no row, such as a kind of law, is reached only through its button."""
    if first.subject != "card":
        return True
    rules, at = match.loaded.rules, next(o.at for o in first.options if o.id == play.answers[0])
    hand, view = rules.hand(outlook.known_to(seat), seat), rules.view(outlook.known_to(None))
    return any(at in getattr(block, "cards", ()) for block in (*hand.blocks, *view.stage))


def _asks_for(choice, *subjects):
    return choice.kind == "one" and choice.subject in subjects


def _answering(choice, answer):
    """A form costs a click for each thing changed from what it suggests, and one to send it."""
    match choice.kind:
        case "one":
            return 1
        case "number" if choice.most - choice.least < MOST_BUTTONS:
            return 1
        case "several" if choice.combinations or choice.least == choice.most == 1:
            return 1
        case "several" | "order":
            wanted, ticked = Counter(answer), Counter(choice.suggested or [])
            return 1 + (wanted - ticked).total() + (ticked - wanted).total()
        case "bundle":
            return 1 + len({good for good, _ in answer.items() ^ (choice.suggested or {}).items()})
    return 1 + (answer != (choice.least if choice.suggested is None else choice.suggested))
