"""The Movement Step: secret orders, which can be drafted during Council, carried out at once."""

from collections.abc import Mapping

from throneroom.sdk import Ask, Glide, Piece, Refusal, action, listed
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.layout import ZONES
from throneroom_seven_worlds.rules import steps, travel
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds, figure


def fare(game: SevenWorlds, piece: Piece, place: str) -> int:
    """The Fuel that a move costs (SW-16). A world counts as inside its zone."""
    if piece.kind != terms.ROCKET:
        return 0
    start, end = (game.zone_of(at) or game.world_at(at) for at in (piece.place, place))
    return 0 if start == end else game.price(terms.FLIGHT, 1)


def needs_lift(game: SevenWorlds, piece: Piece, place: str) -> bool:
    return piece.kind == terms.ARMY and game.world_at(piece.place) != game.world_at(place)


def why_held(game: SevenWorlds, piece: Piece) -> Refusal | None:
    if piece.kind == terms.CHARACTER:
        return travel.why_helpless(game, piece.owner)
    if game.statuses.has(piece.id, terms.LOCKED):
        return Refusal("It is locked in battle.", "SW-26")
    return None


class Plan:
    """Those of a seat's orders that can be carried out, in the order given."""

    def __init__(self, game: SevenWorlds, seat: str, orders: Mapping[str, str]) -> None:
        self.game, self.seat = game, seat
        self.moves: dict[str, str] = {}
        self.lifts: dict[str, str] = {}
        """The Rocket that carries each Army."""
        self.fuel = 0
        pieces = [game.pieces[piece] for piece in orders if piece in game.pieces]
        for piece in sorted(pieces, key=lambda piece: piece.kind == terms.ARMY):
            place = orders[piece.id]
            if piece.owner != seat or why_held(game, piece) or game.why_closed(place):
                continue
            if needs_lift(game, piece, place):
                if not (rocket := self.lift_for(piece, place)) or rocket.id not in self.moves:
                    continue
                self.lifts[piece.id] = rocket.id
            if self.fuel + fare(game, piece, place) <= game.has(seat, terms.FUEL):
                self.fuel += fare(game, piece, place)
                self.moves[piece.id] = place

    def lift_for(self, army: Piece, place: str) -> Piece | None:
        """A free Rocket on the Army's world: one going there, or else an idle one (SW-15)."""
        game = self.game
        rockets = [
            unit
            for unit in game.units(self.seat)
            if unit.kind == terms.ROCKET
            and self.moves.get(unit.id, place) == place
            and unit.id not in self.lifts.values()
            and game.world_at(unit.place) == game.world_at(army.place)
            and not why_held(game, unit)
        ]
        return max(rockets, key=lambda rocket: rocket.id in self.moves, default=None)

    def cost(self, piece: Piece, place: str) -> int:
        """The Fuel that one more order would add."""
        flier = self.lift_for(piece, place) if needs_lift(self.game, piece, place) else piece
        return fare(self.game, flier, place) if flier and flier.id not in self.moves else 0

    def why_not(self, piece: Piece, place: str) -> Refusal | None:
        game = self.game
        if place == piece.place:
            return None
        if place in ZONES and piece.kind != terms.ROCKET:
            return Refusal("Only Rockets work in space.", "SW-15")
        if needs_lift(game, piece, place) and not self.lift_for(piece, place):
            return Refusal("An Army leaves its world only on a free Rocket of yours.", "SW-15")
        fuel = {terms.FUEL: self.fuel + self.cost(piece, place)}
        return game.why_closed(place) or game.why_short(self.seat, fuel, "SW-16")

    def preview(self, piece: Piece, place: str) -> str:
        if place == piece.place:
            return "Stay"
        cost = self.cost(piece, place)
        return " · ".join(filter(None, [f"{cost} Fuel" * bool(cost), self._prize(piece, place)]))

    def _prize(self, piece: Piece, place: str) -> str:
        game = self.game
        if piece.kind == terms.CHARACTER:
            return ""
        if place in ZONES:
            rocks = [
                str(game.strength(rock.id)) for rock in game.pieces.find(terms.METEOR, place=place)
            ]
            return f"meteor {listed(rocks)}" if rocks else ""
        if radium := game.pieces.count(terms.RADIUM, "", place):
            return f"{radium} RP to win" if piece.kind == terms.ROCKET else ""
        holder = game.controller(place)
        return f"attacks {game.name(holder)}" if holder not in ("", self.seat) else ""


def give_order(game: SevenWorlds, ask: Ask) -> None:
    seat = ask.seat
    mine = game.units(seat) + ([game.pieces[figure(seat)]] if game.where(seat) else [])
    piece = ask.piece("Move what?", mine, unless=lambda piece: why_held(game, piece))
    rest = {p: place for p, place in game.orders.get(seat, {}).items() if p != piece.id}
    plan = Plan(game, seat, rest)
    parts = game.components
    places = dict.fromkeys([*parts.radlands, *ZONES, *parts.regions, piece.place])
    place = ask.place(
        "To where?",
        places,
        label=lambda place: placed(game, place),
        unless=lambda place: plan.why_not(piece, place),
        preview=lambda place: plan.preview(piece, place),
    )
    ask.commit()
    if place != piece.place:
        if needs_lift(game, piece, place) and (rocket := plan.lift_for(piece, place)):
            plan.moves[rocket.id] = place
        plan.moves[piece.id] = place
    game.orders[seat] = plan.moves


class Movement(steps.OpenPhase):
    happening = "Warlords give their orders in secret."
    default = "The orders drafted so far are carried out."
    title = steps.MOVEMENT
    rule = "SW-15"

    def open(self, game: SevenWorlds) -> None:
        """Await only the warlords. Anyone else may still move their character."""
        warlords = {unit.owner for unit in game.units()}
        self.done = [seat for seat in game.seats if seat not in warlords]

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        return "Order your units. Move your character with one, to add your ratings in its battle."

    def close(self, game: SevenWorlds) -> None:
        game.reveal()
        plans = [Plan(game, seat, game.orders.get(seat, {})) for seat in game.seats]
        game.orders = {}
        for plan in plans:
            game.spend(plan.seat, {terms.FUEL: plan.fuel})
            for piece, place in plan.moves.items():
                glide = Glide(piece, (game.pieces[piece].place, place))
                if piece == figure(plan.seat):
                    travel.go(game, plan.seat, place)
                else:
                    game.pieces.move(piece, place)
                    game.marched.append(piece)
                text = f"{game.name(piece)} goes to {placed(game, place)}."
                game.log(text, "SW-15", at=place, glide=glide)

    @action("SW-15", "Order a move", main=True)
    def order(self, game: SevenWorlds, ask: Ask) -> None:
        give_order(game, ask)
