"""The sheets are turned over, and the units march."""

from msgspec import field

from throneroom.sdk import Glide, Moment, Pieces, counted
from throneroom_god_emperor.records import Spoils
from throneroom_god_emperor.rules import clock, moments
from throneroom_god_emperor.rules.war_room.alliances import Alliances, sheets_of
from throneroom_god_emperor.rules.war_room.movement import March, marches
from throneroom_god_emperor.rules.war_room.orders import describe_favor
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import IMMORTAL, UNIT, UNOWNED, GodEmperor


class Reveal(clock.InWarRoom, clock.Shown):
    happening = "The orders are revealed."
    clock = "Move"

    marches: list[March] = field(default_factory=list)

    def begin(self, game: GodEmperor) -> None:
        game.reveal(of=["sheets", "forged"])
        present = [noble.seat for house in game.houses for noble in game.attendees(house)]
        game.revealed = {seat: sheet for seat, sheet in game.sheets.items() if seat in present}
        for seat, sheet in game.revealed.items():  # GE-90: a forged tick looks like any other
            forged = [h for s in game.seats_of(game.house_of(seat)) for h in game.forged.get(s, [])]
            sheet.allies = [house for house in game.houses if house in sheet.allies + forged]
        game.sheets, game.house_orders, game.forged = {}, {}, {}
        game.spoils = {house: Spoils() for house in game.houses}
        for seat, sheet in game.revealed.items():
            for favor in list(sheet.favors):
                if favor.card not in favors.held(game, seat):
                    sheet.favors.remove(favor)  # it has left the hand since it was written down
                    continue
                favors.spend(game, seat, favor.card)
                text = f"{game.seat_name(seat)} plays {describe_favor(game, favor)}."
                game.log(text, "GE-105", at=favor.region)
                favors.call_any_house_rule(game, seat, favor.card)
        alliances = Alliances(game)
        for house in game.houses:
            self.marches += _marches(game, alliances, house)
        if game.revealed:
            self._announce(game, alliances.betrayers)

    def _announce(self, game: GodEmperor, betrayers: list[str]) -> None:
        marching = sum(march.count > 0 for march in self.marches)
        result = counted(marching, "army marches", "armies march") if marching else "Nobody marches"
        if betrayers:
            who = game.names(betrayers)
            result = f"{who} {'betray' if betrayers[1:] else 'betrays'} the Sovereign! {result}"
        moment = Moment(
            "The seals are broken",
            result,
            moments.seats(game, *betrayers),
            art="war-room",
            sound="doom" if betrayers else "cards",
            venue=clock.WAR_VENUE,
        )
        game.log(f"The orders are revealed. {result}.", "GE-8", moment=moment)

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.shown(game, self.clock, 8 + len(game.revealed))

    def proceed(self, game: GodEmperor) -> None:
        for march in self.marches:
            _carry_out(game, march)
        for house in game.houses:
            _send_immortals(game, house)
        game.then(Marching())


class Marching(clock.InWarRoom, clock.Shown):
    happening = "The armies march."

    def seconds(self, game: GodEmperor) -> float | None:
        return 2


def _marches(game: GodEmperor, alliances: Alliances, house: str) -> list[March]:
    def blocked(region: str) -> bool:
        return any(s != house and not alliances.friends(house, s) for s in game.sides(region))

    return marches(game, house, sheets_of(game, house), blocked)


def _carry_out(game: GodEmperor, march: March) -> None:
    origin, end = march.route[0], march.route[-1]
    house, way = game.name(march.house), f"from {game.name(origin)} to {game.name(end)}"
    count = min(march.count, game.units(march.house, origin))
    if not count:
        game.log(f"{house}'s Move {way} is wasted. {march.why_not}".strip(), "GE-10", at=origin)
        return
    game.pieces.move(Pieces.heap_id(UNIT, march.house, origin), end, count)
    halted = ", halted on the road" if march.halted else ""
    game.log(
        f"{house} moves {counted(count, 'unit')} {way}{halted}.",
        "GE-109" if len(march.route) > 2 or march.halted else "GE-9",
        at=end,
        glide=Glide(Pieces.heap_id(UNIT, march.house, end), march.route),
    )


def _send_immortals(game: GodEmperor, house: str) -> None:
    """GE-26, GE-46: move a House's Immortals, which are then its own until the month ends."""
    for sheet in sheets_of(game, house):
        for order in sheet.orders:
            if order.kind == "command" and game.pieces.count(IMMORTAL, UNOWNED, order.origin):
                game.pieces.add(IMMORTAL, UNOWNED, order.origin, -1)
                game.pieces.add(IMMORTAL, house, order.target)
                token = Pieces.heap_id(IMMORTAL, house, order.target)
                game.log(
                    f"{game.name(house)} sends an Immortal to {game.name(order.target)}.",
                    "GE-26",
                    at=order.target,
                    glide=Glide(token, (order.origin, order.target)),
                )
