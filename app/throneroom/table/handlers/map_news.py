"""Keeping the turn's changes to the map, and drafting news of those that the rules did not tell."""

import re
from collections import Counter
from collections.abc import Callable

from throneroom.protocol.changes import Change
from throneroom.sdk import EVERYONE, counted, listed
from throneroom.table.handlers import projector
from throneroom.table.transaction import Transaction
from throneroom.table.views.cache import ViewCache
from throneroom.table.views.changes import changes_between, fold

MOST_TOLD_APART = 3
"""More of one kind at a stroke, as when every side recruits, make a single item."""
MOST_CHANGES = 200


def note_changes(tx: Transaction, after: ViewCache) -> None:
    """Follow the public view from before a command to after it."""
    control = tx.record.hall
    if not (tx.game.has_control and tx.touched_game):
        return
    if after.view.speaker not in ("", tx.before.view.speaker):
        projector.take_down(control)
    if tx.went_back or not tx.record.started:
        return
    if control.rounds and control.rounds[-1].last_step == tx.journal.last_step:
        control.changes = []
    public = [line for line in tx.lines if line.to is EVERYONE]
    routes = {(line.glide.route[0], line.glide.route[-1]) for line in public if line.glide}
    told = {line.at for line in public if line.news}
    by_hand = tx.by_hand
    untold = []
    for change in changes_between(tx.before, after, routes):
        known = len(control.changes)
        earlier = fold(control.changes, change, corrects=by_hand)
        drafts = [i for i in control.news if earlier and i.id == earlier.item and i.step]
        amends = by_hand and drafts and not drafts[0].read
        if amends:
            control.news.remove(drafts[0])
        kept = control.changes[-1] if len(control.changes) >= known else None
        newsworthy = change.kind == "taken" or (change.kind != "moved" and change.sides)
        if tx.takes_back and not (amends and kept):
            continue  # what never happened is no news
        if newsworthy and change.place not in told and (kept or not amends):
            untold.append((kept if kept and amends else change, kept))
    _draft(tx, untold)
    del control.changes[:-MOST_CHANGES]


def _draft(tx: Transaction, untold: list[tuple[Change, Change | None]]) -> None:
    """Draft the news of these changes. Each comes with the turn's record of it."""
    control, name, step = tx.record.hall, tx.game_now.name, tx.journal.last_step + 1
    for kind, heading in (("taken", ""), ("raised", "New forces"), ("lost", "Forces lost")):
        alike = [(change, kept) for change, kept in untold if change.kind == kind]
        if heading and len(alike) > MOST_TOLD_APART:
            totals: Counter[str] = Counter()
            for change, _ in alike:
                totals[name(change.sides[0])] += change.count
            text = listed(f"{side} {count}" for side, count in totals.items())
            projector.add_draft(control, f"{heading}: {text}.", "", step)
            continue
        for change, kept in alike:
            item = projector.add_draft(control, _sentence(change, name), change.place, step)
            if kept:
                kept.item = item.id


def _sentence(change: Change, name: Callable[[str], str]) -> str:
    place, sides = name(change.place), listed(map(name, change.sides))
    if change.kind != "taken":
        forces = counted(change.count, change.force, re.sub("y$", "ie", change.force) + "s")
        return f"{sides} {'raises' if change.kind == 'raised' else 'loses'} {forces} at {place}."
    former = listed(name(side) for side in change.former if side not in change.sides)
    if len(change.sides) > 1:
        return f"{sides} share {place}."
    if not change.sides:
        return f"{place} is lost by {former}."
    return f"{sides} takes {place}{f' from {former}' if former else ''}."
