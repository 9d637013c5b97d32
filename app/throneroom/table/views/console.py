"""What Control's console shows. A host who is not Control gets only the corrections."""

from math import inf
from typing import Any

from throneroom.engine.match import Match
from throneroom.engine.overrides.forms import OverrideForms
from throneroom.engine.timeouts import in_sight
from throneroom.protocol.desk import Business, Desk
from throneroom.sdk import CONTROL, Judgement, Step
from throneroom.sdk.state.flow import Frame
from throneroom.table.record import Record
from throneroom.table.views.cache import ViewCache
from throneroom.table.views.cues import next_cue
from throneroom.table.views.epilogue import slides_of
from throneroom.table.views.toolbox import lay_toolbox


def lay_desk(views: ViewCache, record: Record) -> Desk:
    match, hall = views.match, record.hall
    game, rules = match.game, match.loaded.rules
    desk = Desk(corrections=hall.corrections)
    if record.started and not game.result:
        desk.overrides = OverrideForms(match).prompt()
        desk.last_round = rules.would_be_last(game)
    if (record.started or game.mirrors) and not game.result:
        desk.tools = lay_toolbox(views)
    if not game.has_control:
        return desk
    for frame, step in match.current():
        business = _business(match, frame, step, views.outlook.awaited[frame.id])
        business.claimed_by = hall.claims.get(str(frame.id), "")
        if isinstance(step, Judgement):
            business.default = step.if_unanswered(game)
            business.in_words_of = step.in_words_of(game)
        (desk.queue if isinstance(step, Judgement) else desk.clocks).append(business)
    desk.queue.sort(key=lambda b: (not b.in_words_of, inf if b.deadline is None else b.deadline))
    desk.answered = hall.answered
    desk.routine = {topic: topic in game.umpiring.routine for topic in match.loaded.topics}
    lengths = game.umpiring.lengths
    desk.timetable = {p: lengths.get(p, round(usual)) for p, usual in rules.timetable(game).items()}
    desk.inbox, desk.news, desk.cue = hall.inbox, hall.news, next_cue(views, record)
    desk.rounds = [past.name for past in hall.rounds]
    ends = [past.last_step for past in hall.rounds]
    if hall.projection.step in ends:
        desk.replaying = ends.index(hall.projection.step)
    desk.slides = [slide.title for slide in slides_of(views, record)]
    desk.slide = hall.slide_number if hall.projection.slide else None
    desk.disclosures, desk.closing_words = hall.disclosures, hall.closing_words
    desk.rehearsal, desk.can_admit = hall.rehearsal, rules.admit is not None
    return desk


def _business(match: Match, frame: Frame[Any], step: Step[Any], awaited: list[str]) -> Business:
    game = match.game
    return Business(
        frame.id,
        step.topic() if isinstance(step, Judgement) else step.phase(game),
        step.venue(game),
        step.prompt(game, CONTROL) if CONTROL in awaited else step.headline(game),
        step.default,
        frame.deadline,
        awaited,
        not in_sight(game, step),
        str(frame.prompts.get(CONTROL, "")),
    )
