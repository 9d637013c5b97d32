"""Counts the clicks and curtains of seeded games, as if people made the bots' moves.

`packaging/run python -m tests.playthroughs.clicks [GAME ...] [SEED ...]` prints where they go.

The method is in docs/playing.md, under "How many clicks".
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile
from random import Random

from tests.playthroughs import gathering
from tests.playthroughs.ways import FREE, Way, cheapest
from throneroom.client.composer import MOST_HANDS
from throneroom.engine.bots.players import SENSIBLE, Play, Player
from throneroom.engine.bots.selfplay import skip_to_deadline
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.sdk import Refusal
from throneroom.system.catalog import find_box


@dataclass(frozen=True)
class Move:
    unit: object
    """The turn, round or month that it belongs to, or None."""
    name: str
    """Its step and action: `Turn.roll_two`."""
    clicks: int
    curtains: int
    extra: int
    """The clicks of one of the measure's `extras`."""
    offered: frozenset
    """Which of the measure's `sweeps` could have been taken instead."""
    runs: frozenset = frozenset()
    """How many moves like it, one straight after another, a single gesture could have made."""
    hands: int = 0
    """How many moves, from this one, a press for all seats makes."""
    seat: str = ""
    play: Play | None = None
    way: Way = FREE


@dataclass(frozen=True)
class Measure:
    game: str
    what: str
    seats: int
    unit: Callable
    """Given the game, and the seat and action of the next move: the unit of play that it is in."""
    options: dict = field(default_factory=dict)
    counts: Callable = lambda moves: True
    """Whether a unit with these moves is of the kind measured."""
    extras: tuple = ()
    """Actions that a player goes out of the way to take. They are counted apart."""
    sweeps: dict = field(default_factory=dict)
    """Actions that do at one click what is left of a step, with the plain actions that they stand
    for. Where a bot took only those, one by one, a person is counted as sweeping."""
    gathers: tuple = ()
    """From `gathering`. A move is gathered only if that leads to the very same position."""
    runs: Callable = lambda game, outlook, seat, play: ()
    """The lengths of the runs of this move that one gesture of the game's own makes."""
    habit: tuple = ()
    """Moves that a setting takes off a player's hands for good. They are counted all the same."""
    seeds: tuple = (1, 2, 3)
    phones: bool = False
    """Each seat has a phone, where otherwise all share one window."""

    def in_order(self, seed):
        """One game's moves, as they are made."""
        by_unit = groupby(_run_together(list(peoples_game(self, seed))), lambda move: move.unit)
        return [move for _, moves in by_unit for move in _swept(list(moves), self.sweeps)]

    def units(self, seeds=()):
        """The moves of each unit of play."""
        found = defaultdict(list)
        for seed in seeds or self.seeds:
            for move in self.in_order(seed):
                if move.unit is not None:
                    found[seed, move.unit].append(move)
        return [moves for moves in found.values() if self.counts(moves)]


def _run_together(moves):
    for start, first in enumerate(moves):
        if first.clicks:
            rest = slice(start + 1, start + max(1, first.hands))
            moves[rest] = [replace(move, clicks=0, way=FREE) for move in moves[rest]]
        for length in sorted(first.runs, reverse=True):
            run = moves[start : start + length]
            if [(move.name, move.clicks) for move in run] == [(first.name, 1)] * length:
                moves[start + 1 : start + length] = [
                    replace(move, clicks=0, way=FREE) for move in run[1:]
                ]
                moves[start] = replace(first, way=Way(1, "run", length))
                break
    return moves


def _swept(moves, sweeps):
    for sweep, plain in sweeps.items():
        for start, first in enumerate(moves):
            step = first.name.partition(".")[0]
            rest = [n for n in range(start, len(moves)) if moves[n].name.startswith(f"{step}.")]
            alike = (
                moves[n].name.partition(".")[2] in plain and moves[n].clicks <= 1 for n in rest
            )
            if sweep in first.offered and all(alike):
                moves = [
                    replace(m, clicks=0, way=FREE) if n in rest[1:] else m
                    for n, m in enumerate(moves)
                ]
                play = replace(first.play, action=sweep, answers=[])
                moves[start] = replace(first, clicks=1, play=play, way=Way(1, "button"))
                break
    return moves


def mean(units, what):
    """`what` is "clicks", "curtains" or "extra"."""
    return sum(getattr(move, what) for moves in units for move in moves) / len(units)


def with_habit(measure, units):
    kept = [[m for m in moves if m.name not in measure.habit] for moves in units]
    return mean(kept, "clicks")


def new_match(measure, seed):
    loaded = load_game(find_box(measure.game))
    return Match.start(loaded, measure.seats, measure.options, str(seed))[0]


def _bots_game(measure, seed):
    """Each seat and move of sensible bots, with None where a clock ran out, and the last state."""
    match, rng = new_match(measure, seed), Random(seed)
    players = {seat: Player(match.loaded, SENSIBLE, seat, rng) for seat in match.game.seats}
    looking, record = None, []
    while not match.game.result:
        awaited = match.awaited()
        looking = looking if looking in awaited else None
        if not awaited:
            skip_to_deadline(match)
            record.append((None, None))
            continue
        seat = looking or awaited[0]
        play = players[seat].choose(match, match.outlook())
        opening = next(o for o in match.openings(seat) if o.prompt == play.prompt)
        if measure.seats > 1 and not opening.actions[play.action].public:
            looking = seat
        record.append((seat, replace(play, prompt=type(opening.owner).__name__, why="")))
        match.act(seat, play.prompt, play.action, play.answers)
    return record, match.game


def opening_of(match, seat, play):
    """A recorded move names its step in place of its prompt, which gathering may renumber."""
    return next(o for o in match.openings(seat) if type(o.owner).__name__ == play.prompt)


def _gathered(measure, match, record):
    """The next move as a person makes it, and how many of the record's it stands for."""
    seat, play = record[0]
    own = [each for _, each in takewhile(lambda entry: entry[0] == seat, record)]
    outlook = match.outlook()
    for gather in measure.gathers:
        if found := gather(outlook.known_to(seat), seat, own):
            whole, prompt = found[0], opening_of(match, seat, play).prompt
            with suppress(Refusal):
                outlook.options(seat, prompt, whole.action, whole.answers)
                trial, apart = match.copy(), match.copy()
                trial.act(seat, prompt, whole.action, whole.answers)
                for each in own[: found[1]]:
                    apart.act(seat, opening_of(apart, seat, each).prompt, each.action, each.answers)
                if _position(trial.game) == _position(apart.game):
                    return found
    return play, 1


def _position(game):
    """All but the numbering of the steps."""
    return {name: getattr(game, name) for name in game.__struct_fields__}


def peoples_game(measure, seed):
    """The bots' game played again, in the moves that people would make of it."""
    (record, ending), match = _bots_game(measure, seed), new_match(measure, seed)
    looking, unit = None, None
    while record:
        seat, awaited = record[0][0], match.awaited()
        outlook = match.outlook()
        if looking and looking not in awaited:
            looking = None
        if seat is None:
            skip_to_deadline(match)
            record = record[1:]
            continue
        named, count = _gathered(measure, match, record)
        opening = opening_of(match, seat, named)
        play, action = replace(named, prompt=opening.prompt), opening.actions[named.action]
        clicks = curtains = 0
        together = measure.seats > 1 and not measure.phones
        if together and looking != seat and not action.public:
            clicks, curtains, looking = 2 - _wanted_in_secret(outlook, seat), 1, seat
        shared = together and looking != seat
        taken_over = shared and _taken_over(match, play, record)
        way = FREE
        if not taken_over:
            way = cheapest(match, outlook, seat, play, shared=shared, phone=measure.phones)
        runs = {*measure.runs(match.game, outlook, seat, play)}
        hands = _hands(outlook, opening, record, awaited) if shared else 0
        unit, extra = measure.unit(match.game, seat, play.action), play.action in measure.extras
        sweeps = (opening.actions[sweep] for sweep in measure.sweeps if sweep in opening.actions)
        offered = frozenset(each.name for each in sweeps if outlook.offer(opening, seat, each))
        clicks += way.clicks
        name = f"{named.prompt}.{play.action}"
        yield Move(
            unit,
            name,
            clicks * (not extra),
            curtains,
            clicks * extra,
            offered,
            frozenset(runs),
            hands,
            seat,
            named,
            way,
        )
        record = record[count:]
        if taken_over:
            record[0] = taken_over
        else:
            match.act(seat, play.prompt, play.action, play.answers)
    assert _position(match.game) == _position(ending), "the people played another game"


def _wanted_in_secret(outlook, seat):
    """Whether a shared screen has nothing to offer the seat, so that its curtain falls."""
    public = outlook.prompts(seat, shared_screen=True)
    return not any(prompt.offers for prompt in public if prompt.awaited)


def _hands(outlook, opening, record, awaited):
    """How many seats' moves, this one first, are entered by one press for all who are awaited."""
    next_up = record[: len(awaited)]
    if {seat for seat, _ in next_up} != {*awaited}:
        return 0
    made = {play.action for _, play in next_up}
    for_all = {name for name, action in opening.actions.items() if action.for_all}
    few = len(for_all) == 2 and len(awaited) <= MOST_HANDS
    return len(awaited) if made <= for_all and (len(made) == 1 or few) else 0


def _taken_over(match, play, record):
    """The next seat's move, if at one screen it can be made in place of this Done."""
    seat, following = record[1] if record[1:] and play.action == "done" else (None, None)
    for opening in match.openings(seat) if seat else ():
        if getattr(opening.owner, "at_one_screen", False) and following.action in opening.actions:
            return seat, replace(following, prompt=type(opening.owner).__name__)
    return None


def _is_a_plain_turn(moves):
    """One roll, and nothing but moving, buying or not, and ending the turn."""
    first, *rest = (move.name for move in moves)
    plain = ("Moving.move", "Purchase.", "EndOfTurn.end_turn")
    return first.startswith("Turn.roll") and all(
        name.startswith(plain) and "momentum" not in name for name in rest
    )


def _activation(game, seat, action):
    """From picking a citizen until the next is picked, whoever clicks."""
    done = sum(len(game.team(each)) - len(game.ready(each)) for each in game.seats)
    return (game.turn, done) if game.turn else None


def _cards_dragged_together(game, outlook, seat, play):
    """Dragging a later card of the Line to Engage takes those before it along."""
    if play.action != "engage":
        return ()
    return range(2, 1 + len(outlook.options(seat, play.prompt, "drag", []).legal))


MEASURES = {
    measure.game: measure
    for measure in (
        Measure(
            "revenge",
            "a plain turn",
            4,
            lambda game, seat, action: (game.round, game.turn.seat),
            {"limit": "30"},
            _is_a_plain_turn,
        ),
        Measure(
            "space-opera",
            "a citizen's activation",
            4,
            _activation,
            extras=("play", "use_power", "enact", "block"),
            gathers=(gathering.activate_and_act, gathering.stop_and_move),
        ),
        Measure(
            "pulp-invasion",
            "a round",
            1,
            lambda game, seat, action: game.round,
            extras=("use_die", "play_card", "pay"),
            runs=_cards_dragged_together,
            sweeps={"engage_rest": ["engage"], "draw_all": ["draw", "end_round"]},
        ),
        Measure(
            "god-emperor",
            "a month, for each person",
            4,
            lambda game, seat, action: (game.month, seat),
            {"months": "6"},
            extras=(
                *("play_favor", "play_at_court", "play_underground", "rise", "decree", "train"),
                *("build_road", "build_tunnel", "build_tower", "build_chapel", "build_arena"),
                *("marry", "challenge"),
            ),
            gathers=(gathering.write_and_seal, gathering.recruit_and_seal),
            habit=("Updates.seal",),
        ),
    )
}


def report(measure, seeds=()):
    units = measure.units(seeds)
    where = "on phones" if measure.phones else "at one window"
    yield (
        f"{measure.game}, {measure.what}, {where}: {mean(units, 'clicks'):.1f} clicks and "
        f"{mean(units, 'curtains'):.1f} curtains, with {mean(units, 'extra'):.1f} more clicks "
        f"for extras (the mean of {len(units)})"
    )
    if measure.habit:
        left = ", ".join(measure.habit)
        yield f"  {with_habit(measure, units):.1f} clicks with a setting in place of {left}"
    by_name = defaultdict(list)
    for moves in units:
        for move in moves:
            by_name[move.name].append(move)
    for name, moves in sorted(by_name.items(), key=lambda pair: -mean([pair[1]], "clicks")):
        figures = (mean([moves], what) / len(units) for what in ("clicks", "curtains", "extra"))
        row = " ".join(f"{figure:5.2f}" for figure in figures)
        yield f"  {row}  {name}, made {len(moves) / len(units):.2f} times"


if __name__ == "__main__":
    seeds = [int(word) for word in sys.argv[1:] if word.isdigit()]
    for game in [word for word in sys.argv[1:] if not word.isdigit()] or MEASURES:
        for phones in (False, True):
            print(*report(replace(MEASURES[game], phones=phones), seeds), sep="\n")
