"""Minions and blame, and who may use which power (SW-66 to SW-73)."""

from throneroom.sdk import Ask, Refusal, counted, refuse, sole_leader
from throneroom_seven_worlds.pack.rows import Power
from throneroom_seven_worlds.pack.terms import BLAME, EXHAUSTED, MINIONS, READY, TRIBUTE, WRECKED
from throneroom_seven_worlds.rules import favour, travel
from throneroom_seven_worlds.state import SevenWorlds

DOOMED = "Minions here are lost after the World Phase."


def recruit(game: SevenWorlds) -> None:
    """Give each Minister the turn's minions, by declared favour (SW-66)."""
    scores = {seat: favour.score(game, seat) for seat in game.ranked("minister")}
    for seat, score in scores.items():
        bonus = (score == max(scores.values())) - (score == min(scores.values()))
        game.gain(seat, MINIONS, 2 + bonus)


def refresh(game: SevenWorlds) -> None:
    for heap in game.pieces.find(EXHAUSTED):
        game.pieces.remove(heap.id)
        game.pieces.add(READY, heap.owner, heap.place, heap.count)


def posts(game: SevenWorlds, seat: str) -> set[str]:
    """The agencies where the seat has a minion."""
    return {heap.place for heap in game.pieces.find((READY, EXHAUSTED), owner=seat)}


def minions(game: SevenWorlds, seat: str, agency: str) -> int:
    return game.pieces.count(READY, seat, agency) + game.pieces.count(EXHAUSTED, seat, agency)


def staff(game: SevenWorlds, agency: str) -> dict[str, int]:
    found: dict[str, int] = {}
    for heap in game.pieces.find((READY, EXHAUSTED), place=agency):
        found[heap.owner] = found.get(heap.owner, 0) + heap.count
    return found


def blame(game: SevenWorlds) -> dict[str, int]:
    heaps = game.pieces.find(BLAME)
    return {heap.place: heap.count for heap in heaps if heap.place in game.components.agencies}


def disgraced(game: SevenWorlds) -> str:
    """The agency with most blame, or none in a tie (SW-72)."""
    return sole_leader(blame(game)) or ""


def why_gone(game: SevenWorlds, agency: str) -> Refusal | None:
    if game.statuses.has(agency, WRECKED):
        return Refusal(f"{game.name(agency)} has been destroyed.", "SW-75")
    return game.why_closed(agency)


def why_barred(game: SevenWorlds, seat: str, power: Power) -> Refusal | None:
    """Why a Minister cannot use a power. It is asked afresh at each use (SW-71)."""
    agency, uses = power.agency, game.uses(seat, power.id)
    if uses and not (power.major and uses == 1 and game.has(seat, TRIBUTE)):
        if power.major:
            return Refusal("A Major Power works once a turn, and again for a Tribute.", "SW-73")
        return Refusal("A Minor Power works once a turn.", "SW-68")
    if game.tracks("agencies"):
        if not minions(game, seat, agency):
            return Refusal("You have no minion there.", "SW-71")
        if power.major and sole_leader(staff(game, agency)) != seat:  # in a tie, nobody has it
            return Refusal("It is for whoever has most minions there.", "SW-69")
        if disgraced(game) == agency:
            return Refusal("This agency carries the most blame.", "SW-72")
    return why_gone(game, agency)


def pay_for(game: SevenWorlds, seat: str, power: Power) -> None:
    """Pay for a power. Exhaustion only marks a use, so one minion serves for both (SW-70)."""
    if game.uses(seat, power.id):
        game.spend(seat, {TRIBUTE: 1})
    game.use(seat, power.id)
    if game.tracks("agencies") and game.pieces.count(READY, seat, power.agency):
        game.pieces.add(READY, seat, power.agency, -1)
        game.pieces.add(EXHAUSTED, seat, power.agency)


def move_minion(game: SevenWorlds, owner: str, source: str, target: str) -> None:
    """Move one minion as it is, a ready one if there is one. With no target, remove it."""
    kind = READY if game.pieces.count(READY, owner, source) else EXHAUSTED
    game.pieces.add(kind, owner, source, -1)
    if target:
        game.pieces.add(kind, owner, target)


def empty(game: SevenWorlds, agency: str) -> int:
    removed = sum(staff(game, agency).values())
    for heap in game.pieces.find((READY, EXHAUSTED), place=agency):
        game.pieces.remove(heap.id)
    return removed


def require_minister(game: SevenWorlds, seat: str) -> None:
    if game.rank(seat) != "minister":
        raise Refusal("Only Ministers work through the agencies.", "SW-67")
    refuse(travel.why_helpless(game, seat) or game.why_closed(game.components.capital))


def _prospect(game: SevenWorlds, seat: str, agency: str) -> str:
    """Who is there already, and what can be done there."""
    total = sum(staff(game, agency).values())
    share = f"{minions(game, seat, agency)} of {total} yours" if total else "Empty"
    powers = (power for power in game.components.powers.values() if power.agency == agency)
    return ". ".join([share, *(f"{'Major' if p.major else 'Minor'}: {p.name}" for p in powers)])


def commit_minions(game: SevenWorlds, ask: Ask) -> None:
    """Send minions from Reserves to an agency (SW-67)."""
    seat = ask.seat
    require_minister(game, seat)
    if not game.tracks("agencies"):
        raise Refusal("The agencies are on the real table.", "SW-67")
    refuse(game.why_short(seat, {MINIONS: 1}, "SW-67"))
    agency = ask.one(
        "To which agency?",
        game.components.agencies,
        unless=lambda agency: why_gone(game, agency),
        preview=lambda agency: _prospect(game, seat, agency),
        warning=lambda agency: DOOMED if agency == game.components.numbers.chamber else "",
    )
    count = ask.number("How many minions?", 1, game.has(seat, MINIONS))
    ask.commit()
    travel.go(game, seat, game.components.capital)
    game.spend(seat, {MINIONS: count})
    game.pieces.add(READY, seat, agency, count)
    text = f"{game.name(seat)} sends {counted(count, 'minion')} to {game.name(agency)}."
    game.log(text, "SW-67", at=agency)
