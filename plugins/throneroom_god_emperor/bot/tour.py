"""The second lesson's plan: win a lead in Power by a law and a Scheme, and then rise."""

from throneroom.sdk import Answer, Move
from throneroom_god_emperor.bot import court
from throneroom_god_emperor.bot.scoring import Now, fill_in, in_favour_of
from throneroom_god_emperor.pack.rows import TRAPS
from throneroom_god_emperor.records import AT_COURT
from throneroom_god_emperor.rules import laws, rooms
from throneroom_god_emperor.rules.court import proposals, voting
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.month.planning import Planning
from throneroom_god_emperor.rules.underground import drafts, minions, schemes
from throneroom_god_emperor.rules.underground.laying import Laying
from throneroom_god_emperor.rules.underground.turns import Advancing
from throneroom_god_emperor.state import POWER

FINE = 2
THEFT = "spread-rumors"


def advise(now: Now) -> Move | None:
    """None where the plan has nothing to add to the sensible bot's move."""
    game, house = now.game, now.game.house_of(now.seat)
    own = schemes.of(game, house)
    match now.step:
        case Planning():
            return _choose_rooms(now) or _write_papers(now)
        case Updates() if game.papers.get(now.seat):
            return Move("seal").because("Your proposal is written, and the votes come next.")
        case Laying() if own and now.offered("lay_card"):
            return _lay_a_decoy(now)
        case Advancing() as turn if own and (needed := schemes.to_go(game, now.seat, own[0])):
            spent = minions.enough(turn.cards(game, now.seat), needed)
            return now.first_legal(Move("advance", own[0].id, spent))
        case Advancing() if own and schemes.to_go(game, now.seat, own[0]) == 0:
            why = "Your Scheme needs no more, so a spare minion can try a rival's."
            return Move("keep").because(why)
        case voting.Vote():
            law = voting.floor(game)
            wanted = law.sponsor == house or court.worth(game, house, law.terms) > 0
            return Move("vote_for" if wanted else "vote_against")
    return None


def _lay_a_decoy(now: Now) -> Move | None:
    """A trap if one was drawn, and otherwise anything but a copy of the written Scheme."""
    kind = max(now.legal_answers("lay_card"), key=lambda k: (k in TRAPS, k != THEFT))
    why = "It is free to lay, and in a real game rivals waste attacks on it."
    move = fill_in(now, Move("lay_card", kind), in_favour_of(now))
    return move.because(why) if move else None


def _choose_rooms(now: Now) -> Move | None:
    """A pupil sees every room, and then gathers at Court for the last month's Uprising."""
    game = now.game
    if game.month < game.months:
        return now.first_legal("spread_out")
    away = (n for n in game.played_by(now.seat) if rooms.bound_for(game, n) != AT_COURT)
    return now.first_legal(*(Move("choose_room", noble.id, AT_COURT) for noble in away))


def _write_papers(now: Now) -> Move:
    """By the main button, which asks for every paper in turn."""
    game = now.game
    *_, robbed, fined = sorted(game.others(game.house_of(now.seat)), key=game.power)
    law: list[Answer] = ["fines", fined, POWER, FINE]
    why = "Most Power will win the throne, so fine one rival and rob the other."
    if game.month == game.months:
        why = "One proposal is enough, for this month is for the Uprising."
        law = ["remove", str(old[0].number)] if (old := laws.in_force(game, "no-trade")) else law
    papers: list[Answer] = [proposals.NO_PROPOSAL] * len(proposals.unwritten(game, now.seat))
    plots: list[Answer] = [schemes.NO_SCHEME] * len(drafts.unwritten(game, now.seat))
    if papers and not game.papers.get(now.seat):
        papers[:1] = law
    if plots and not drafts.carried(game, now.seat):
        plots[:1] = [THEFT, robbed]
    move = Move("write_and_seal", *papers, *plots)
    return move.because(why) if now.is_legal(move) else Move("seal")
