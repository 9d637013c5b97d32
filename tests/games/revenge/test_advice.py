"""What a hint or a bot gives as its reason is true."""

import re
from collections import Counter
from random import Random

from tests.games.revenge.positions import A, B, Galaxy
from throneroom.engine.bots.hints import advice
from throneroom.engine.bots.players import SENSIBLE, Player
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.sdk import Step
from throneroom_revenge import BOX
from throneroom_revenge.bot.own_turn import landing_by_dice
from throneroom_revenge.pack.rows import GO
from throneroom_revenge.rules.moving import forecast
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.state import CASH


def test_a_dearer_square_is_advised_with_the_real_reason():
    t = Galaxy()
    squares = {square.name: square.id for square in t.game.components.squares.values()}
    t.own(B, squares["Nothing Sirius"], armed=True)
    t.own(B, "arisia")
    t.game.lives[A].geas = "space-station"
    t.deal(A, "minus-2", "either-3")
    t.turn(A, "laboratory")
    t.roll(A, 6)
    assert advice(t._match, t._match.outlook(), A).why == (
        "All told, it is the best of your 4 ways (Rent $200). With no card you reach Pournelle's "
        "Point (The Black Hole). Arisia costs less in rent, but would use up your ±3, "
        "a dearer card."
    )


def claims_about_a_way(game, seat, play):
    step, mover, why = game.current(Step), game.leader(seat), play.why
    ways = step.ways(game) + (step.card_ways(game) if step.momentum else [])
    way = next(way for way in ways if way.id == play.answers[-1])
    yield "for sale", "is for sale" in why, not game.owner(way.end)
    yield "only way", "only way" in why, len(ways) == 1
    yield "count", "best of your" in why, f"your {len(ways)} ways" in why

    def rent(way):
        return deeds.rent_total(game, mover, way.end)

    cheaper = [w for w in ways if rent(w) < rent(way) and (w.card or not way.card)]
    named = [w for w in cheaper if f"{game.name(w.end)} costs less in rent" in why]
    yield "names the cheaper", "best of your" in why and bool(cheaper), bool(named)
    to_go = game.components.board.distances(GO, "track")
    yield "further", "further from GO" in why, any(to_go[w.end] > to_go[way.end] for w in named)
    yield "salary", "misses GO" in why, forecast.earns_salary(game, way.route)
    prices = [deeds.card_price(game, w.card) for w in named if w.card]
    own = deeds.card_price(game, way.card) if way.card else 0
    yield "card", "would use up" in why, max(prices, default=0) > own


def claims(game, seat, play):
    """For each: its name, whether it was made, and whether it holds."""
    why = play.why
    if play.action in ("move", "move_with_momentum", "move_and_buy", "move_buy_and_arm"):
        yield from claims_about_a_way(game, seat, play)
    elif "On average" in why:
        one, two = landing_by_dice(game, seat).values()
        yield "two dice", "two dice land you better" in why, two > one
        yield "one die", "one die lands you better" in why, one > two
        yield "again", "roll again" in why, getattr(game.current(Step), "doubles", 0) < 2
    elif play.action == "arm":
        [[planet]] = play.answers
        rents = [deeds.rent(game, planet, armed=armed) for armed in (False, True)]
        yield "arming", True, [int(n) for n in re.findall(r"\$(\d+)", why)] == rents
    elif play.action == "leave_it":
        yield "cash", True, game.cash(seat) < deeds.price(game, game.place(seat))


def test_the_facts_in_hints_hold_through_seeded_games():
    loaded, made = load_game(BOX), Counter()
    for seed in range(6):
        match, _ = Match.start(loaded, 3, {"limit": "25"}, str(seed))
        rng = Random(seed)
        while not match.game.result:
            seat = match.awaited()[0]
            play = advice(match, match.outlook(), seat)
            assert play.why, play
            for name, said, holds in claims(match.game, seat, play):
                assert holds or not said, (seed, name, play)
                made[name] += said
            if rng.random() < 0.1:
                match.act_at_random(seat, rng)
            else:
                match.act(seat, play.prompt, play.action, play.answers)
    assert set(+made) >= {"for sale", "names the cheaper", "card", "two dice", "one die", "arming"}


def test_a_bot_that_declines_says_why_and_names_a_price_that_it_then_takes():
    def reply(cash):
        t = Galaxy()
        t.own(A, "zonk")
        t.own(B, "mung")
        t.act(A, "trade", B, {CASH: cash}, {"mung": 1})
        return Player(t._match.loaded, SENSIBLE, B, Random(0)).choose(t._match, t._match.outlook())

    assert reply(200).remark == "Mung goes with your other deeds. Add $160 and I will agree."
    assert (reply(350).action, reply(360).action) == ("decline", "accept")
