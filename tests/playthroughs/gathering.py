"""Runs of a bot's moves that a person makes as one, where a game has an action for that.

Each function is given the seat's outlook and its next moves. It answers with the one move that
does the same, and how many it stands for, or with None.
"""

from dataclasses import replace
from itertools import takewhile

from throneroom_god_emperor.rules.court import proposals
from throneroom_god_emperor.rules.underground import drafts, schemes
from throneroom_space_opera.rules.activation.choosing import GENERAL_ROLLS


def activate_and_act(game, seat, plays):
    if plays[0].action != "activate" or not plays[1:]:
        return None
    first, second, *_ = plays
    if second.action == "travel":
        return replace(first, action="set_off", answers=second.answers), 2
    if second.action in GENERAL_ROLLS:
        answers = [*first.answers, second.action, *second.answers]
        return replace(first, action="open_with", answers=answers), 2
    return None


def stop_and_move(game, seat, plays):
    if [play.action for play in plays[:2]] != ["stop", "choose"]:
        return None
    return replace(plays[0], action="stop_and_move", answers=plays[1].answers), 2


def write_and_seal(game, seat, plays):
    papers = list(takewhile(lambda play: play.action in ("propose", "write_scheme"), plays))
    if not papers or [play.action for play in plays[len(papers) :][:1]] != ["seal"]:
        return None
    answers = []
    for action, nobles, blank in (
        ("propose", proposals.unwritten(game, seat), proposals.NO_PROPOSAL),
        ("write_scheme", drafts.unwritten(game, seat), schemes.NO_SCHEME),
    ):
        written = [play.answers for play in papers if play.action == action]
        answers += [answer for paper in written for answer in paper]
        answers += [blank] * (len(nobles) - len(written))
    return replace(plays[0], action="write_and_seal", answers=answers), len(papers) + 1


def recruit_and_seal(game, seat, plays):
    alike = len(list(takewhile(plays[0].__eq__, plays)))
    if plays[0].action != "recruit" or [play.action for play in plays[alike:][:1]] != ["seal"]:
        return None
    return replace(plays[0], action="recruit_and_seal", answers=plays[0].answers[:1]), alike + 1
