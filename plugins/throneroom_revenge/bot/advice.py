"""Hints: the sensible bot's move, and why it makes it."""

from throneroom.sdk import Move, percent
from throneroom_revenge.bot import own_turn, values
from throneroom_revenge.bot.decisions import Now, decide
from throneroom_revenge.rules import duels
from throneroom_revenge.rules.moving import forecast, rolling, turns
from throneroom_revenge.rules.moving.routes import Way
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.second_lives import emperor
from throneroom_revenge.state import Revenge

REASONS = {
    "buy buy_and_arm": "A deed earns rent, and the bank buys it back at its full price.",
    "leave_it": "You have too little cash for it.",
    "teleport": "Counting the fare, it should gain you more than a roll would.",
    "threaten threaten_move": "It would hurt enough to fetch a bribe, and you can still do it.",
    "launch launch_by_card detonate": "The blast should cost your rivals more than a bomb costs.",
    "aim aim_with_momentum": "The blast does your rivals most harm there.",
    "keep_bomb": "A blast here would do too little harm to be worth a bomb.",
    "end_turn idle": "Nothing else is worth doing this turn.",
    "sell sell_cards raise_cash": "You need the money, and this is what you will miss least.",
    "disarm": "You need the armies, and of your armed planets it has the lowest rent.",
    "forfeit surrender": "Of all that you could give up, this is worth least to you.",
    "give_up": "All that you have would not be enough.",
    "command carry_out": "Of the ways open to you, this gains most at your rival's expense.",
    "kill": "The card could cost you more than a KILL is worth.",
    "let_pass": "It passes unless you have a KILL, which is best kept for a grave blow.",
    "accept": "What you stand to gain is worth more than what you put up.",
    "decline": "It gives you too little for what you give up, or for what it does for your rival.",
    "pick_cards": "These are your cheapest cards.",
    "bribe": "It is less than the threat could cost you.",
    "defy": "Paying more would not be worth it.",
    "challenge": "The odds favour you, and the loser pays both rents.",
    "no_duel": "The odds are not good enough against anyone.",
    "fight_it_out": "A duel has no choices left, so let the dice run.",
    "take_cash": "Cash pays rents and buys deeds, and counts in full at the end.",
    "marry": "It frees you from the Chamber, and the Dowry is yours after the honeymoon.",
    "arrest": "The Chamber costs a rival turns and deeds.",
    "go": "It is the best of these squares for you.",
    "take_briefing": "It is the kinder card to you, and you keep the other to play on anyone.",
    "spy": "That hand has most cards in it.",
    "enlist": "A mission lets you draft your rivals, and this one suits your holdings.",
    "stay_out": "The Corps hunts Marked Men, and you are one.",
    "take_throne": "The throne is worth its risks just now.",
    "bow": "The Taxes are too small to be worth the Emperor's quota.",
    "be_reborn": "A second life can still win, and this role starts with a fair fortune.",
}
_BY_ACTION = {action: why for actions, why in REASONS.items() for action in actions.split()}


def advise(now: Now) -> Move | None:
    move = decide(now.step, now)
    return move.because(_why(now, move)) if move else None


def _why(now: Now, move: Move) -> str:
    game, seat, step = now.game, now.seat, now.step
    if isinstance(step, rolling.Moving):
        return _why_there(now, step, move)
    match move.action, move.answers:
        case "roll_one" | "roll_two", _:
            return _why_roll(now, move)
        case "arm", [[str(planet)]]:
            rent, armed = deeds.rent(game, planet), deeds.rent(game, planet, armed=True)
            return f"You have armies to spare, and its rent goes from ${rent} to ${armed}."
        case "play_card", [_, str(target), *_]:
            gain = "gains you" if target == seat else f"sets {game.name(target)} back by"
            other = "a roll" if isinstance(step, turns.Turn) else "anything else"
            return f"It {gain} more than {other} is likely to be worth."
        case "accept" | "decline", _ if isinstance(step, duels.HigherStakes):
            wins = 1 - duels.odds(*duels.stakes(game, step.seat, seat, step.stake))
            enough = "enough" if move.action == "accept" else "too few"
            return f"You win {percent(wins)} of such duels, which is {enough} for those stakes."
        case "end_turn", _ if emperor.shortfall(game, seat):
            return "You are short of your quota, and have nothing left to sell."
    return _BY_ACTION.get(move.action, "")


def _why_roll(now: Now, move: Move) -> str:
    step = now.step
    rolls = now.offered("roll_one") and now.offered("roll_two")
    if not (rolls and isinstance(step, turns.Turn | turns.RollAgain)):
        cards = now.offered("play_card")
        return "No card is worth playing now." if cards else "There is nothing for it but to roll."
    worth = own_turn.landing_by_dice(now.game, now.seat)
    last = isinstance(step, turns.RollAgain) and step.doubles == turns.MOST_DOUBLES - 1
    if move.action == "roll_one":
        if worth[1] <= worth[2]:
            return "With two dice, a third double would send you to the Mines."
        return "On average one die lands you better from here than two."
    if last:
        return "Two dice land you so much better from here that a third double is worth the risk."
    if worth[2] <= worth[1]:
        return "One die lands you little better from here, and with two a double rolls again."
    return "On average two dice land you better from here, and doubles roll again."


def _why_there(now: Now, step: rolling.Moving, move: Move) -> str:
    game, mover = now.game, now.game.leader(now.seat)
    plain = step.ways(game)
    ways = plain + (step.card_ways(game) if step.momentum else [])
    way = next(way for way in ways if way.id == move.answers[-1])
    if move.action.endswith("arm"):
        return "It is for sale, and you have the armies to double its rent at once."
    if move.action.endswith("buy"):
        return "It is for sale: it earns rent, and the bank buys it back at its full price."

    def worth(way: Way) -> int:
        return values.journey(game, mover, way.route)

    what = _outlook(game, mover, way)
    if len(ways) == 1:
        return f"It is your only way ({what})."
    said = [f"All told, it is the best of your {len(ways)} ways ({what})."]
    if way.card:
        usual = max(plain, key=worth)
        said.append(
            f"With no card you reach {game.name(usual.end)} ({_outlook(game, mover, usual)})."
        )
    rent = deeds.rent_total(game, mover, way.end)
    others = [other for other in ways if other.card or not way.card]
    if cheaper := [o for o in others if deeds.rent_total(game, mover, o.end) < rent]:
        rival = max(cheaper, key=worth)
        drawback = _drawback(game, mover, way, rival)
        said.append(f"{game.name(rival.end)} costs less in rent, but {drawback}.")
    return " ".join(said)


def _outlook(game: Revenge, mover: str, way: Way) -> str:
    return forecast.preview(game, mover, Way(way.route)) or "nothing happens there"


def _drawback(game: Revenge, mover: str, way: Way, rival: Way) -> str:
    """Why the bot takes `way`, though `rival` charges less rent."""
    if danger := forecast.danger(game, mover, rival.end):
        return f"is dangerous ({danger})"
    if rival.card and not way.card:
        return f"would use up your {game.name(rival.card)} card"
    if rival.card and deeds.card_price(game, rival.card) > deeds.card_price(game, way.card):
        return f"would use up your {game.name(rival.card)}, a dearer card"
    if forecast.earns_salary(game, way.route) > forecast.earns_salary(game, rival.route):
        return f"misses GO's ${forecast.SALARY}"
    if forecast.earns_armies(way.route) > forecast.earns_armies(rival.route):
        return "earns fewer armies"
    if values.landing(game, mover, rival.end) <= values.landing(game, mover, way.end):
        return f"is likely to cost you as much in other ways ({_outlook(game, mover, rival)})"
    return f"leaves you further from GO, which pays ${forecast.SALARY}"
