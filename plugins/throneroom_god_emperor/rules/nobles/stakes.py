"""GE-117, GE-119: what a duel is fought for, and how its loser pays."""

from throneroom.sdk import Ask, Pieces, Refusal
from throneroom_god_emperor.pack.rows import Prize
from throneroom_god_emperor.records import Bout
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.wealth import purses
from throneroom_god_emperor.state import FLAG, UNIT, GodEmperor

MOST = 10
LONGEST_TERMS = 80
PRIZES: dict[Prize, str] = {
    "Power": "Power",
    "favors": "Favors",
    "hostage": "A hostage",
    "castle": "A castle",
    "words": "Something else",
}


def ask_bout(game: GodEmperor, ask: Ask, challenger: str, rival: str) -> Bout:
    pair = [challenger, rival]
    castles = {noble: game.castles(game.nobles[noble].house) for noble in pair}

    def why_not(prize: Prize) -> Refusal | None:
        if prize == "castle" and not all(castles.values()):
            return Refusal("Each House needs a castle to stake.")
        return None

    question = f"{game.names(pair)} duel. What does the loser give?"
    prize = ask.one(question, PRIZES, label=PRIZES.__getitem__, unless=why_not)
    bout = Bout(challenger, rival, 1, prize)
    if prize in purses.GOODS:
        bout.stakes = ask.number("How much?", 0, MOST, 1)
    elif prize == "castle":
        for noble in pair:
            question = f"Which castle does {game.name(noble)} stake?"
            bout.castles[noble] = ask.one(question, castles[noble])
    elif prize == "words":
        bout.words = ask.text("What does the loser owe?", LONGEST_TERMS)
    return bout


def worded(game: GodEmperor, bout: Bout, loser: str = "") -> str:
    """What is at stake, or what one duellist would lose."""
    match bout.prize:
        case "hostage":
            return "a hostage"
        case "castle" if loser:
            return f"the castle of {game.name(bout.castles[loser])}"
        case "castle":
            return f"a castle ({' against '.join(map(game.name, bout.castles.values()))})"
        case "words":
            return f"“{bout.words}”"
    return purses.worded(bout.prize, bout.stakes)


def pay(game: GodEmperor, bout: Bout, loser: str) -> None:
    winner = game.nobles[bout.rival if loser == bout.challenger else bout.challenger]
    house, lost = game.nobles[loser].house, f"{game.name(loser)} loses the duel"
    if bout.prize in purses.GOODS:
        paid = purses.levy(game, house, bout.prize, bout.stakes, game.purse(winner))
        goods = purses.worded(bout.prize, paid)
        game.report(f"{lost}, and pays {game.name(winner.id)} {goods}.", "GE-119")
        return
    game.report(f"{lost}, and owes {game.name(winner.id)} {worded(game, bout, loser)}.", "GE-119")
    if bout.prize == "hostage":
        hostages.take(game, winner.house, house, "a duel", "GE-119")
    elif bout.prize == "castle":
        game.now.ceded.append((bout.castles[loser], house, winner.house))


def cede_castles(game: GodEmperor) -> None:
    """Hand over castles lost in duels. This waits for the Return, so as to upset no order."""
    for castle, loser, winner in game.now.ceded:
        name = game.name(castle)
        if not game.has_flag(loser, castle):
            game.report(f"{game.name(loser)} no longer has {name} to give up.", "GE-119")
            continue
        game.pieces.remove(Pieces.heap_id(FLAG, loser, castle))
        if not game.has_flag(winner, castle):
            game.pieces.add(FLAG, winner, castle)
        text = f"{game.name(loser)} gives up {name} to {game.name(winner)}"
        beside = game.neighbours(castle)
        if beside and (garrison := game.units(loser, castle)):
            camp = min(
                beside, key=lambda r: (len(game.sides(r).keys() - {loser}), game.is_castle(r))
            )
            game.pieces.move(Pieces.heap_id(UNIT, loser, castle), camp, garrison)
            text += f", and withdraws to {game.name(camp)}"
        game.report(f"{text}: a duel.", "GE-119", castle, news=True)
