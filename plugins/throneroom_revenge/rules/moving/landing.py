"""RV-6: what follows a move. He lands, the square acts, and it may send someone on to land again.

That loop is closed here alone: the chapters below say what a square does, and move nobody onward.
"""

from throneroom.sdk import Ask, action
from throneroom_revenge.pack import rows
from throneroom_revenge.rules import bombs, duels, safety, special_squares
from throneroom_revenge.rules.cards import effects
from throneroom_revenge.rules.cards.threats import Threat
from throneroom_revenge.rules.chamber import honeymoon, wedding
from throneroom_revenge.rules.corps import leading, missions
from throneroom_revenge.rules.hazards import Hazards
from throneroom_revenge.rules.money.debt_and_death import owe_rent
from throneroom_revenge.rules.moving import forecast, movement
from throneroom_revenge.rules.property.buying import Purchase
from throneroom_revenge.rules.second_lives import throne
from throneroom_revenge.rules.steps import Against, Automatic, OnSquare
from throneroom_revenge.state import DRAWN, SLIME, VULCHURELLA, Held, Revenge, Route, discards


def travel(game: Revenge, seat: str, route: Route, by: str) -> None:
    """Move him, or his column, along the track and land. A route of one square lands in place."""
    _land_all(game, movement.walk(game, seat, route, by), by)


def go_to(game: Revenge, seat: str, place: str, by: str = "") -> None:
    """Send him straight there, and land. A follower goes alone."""
    if game.leader(seat) != seat:
        disgrace(game, missions.break_away(game, seat, place))
    _land_all(game, movement.send(game, seat, place), by)


def _land_all(game: Revenge, moves: movement.Moves, by: str) -> None:
    """RV-60: land a column, front first. RV-57: only the first to reach the Point falls."""
    fallers = [member for member, walked in moves if walked[-1] == rows.POINT]
    for member, _ in moves:
        if member not in fallers[1:]:
            land(game, member, by)


def land(game: Revenge, seat: str, by: str) -> None:
    """Land him where he stands. `by` is whoever moved him."""
    place = game.place(seat)
    game.then(Hazards(seat, place), Arrival(seat, place, by), Aftermath(seat, place))
    if trip := game.honeymoon(seat):
        game.then(wedding.BrideLands(seat, game.place(trip.bride)))


class Arrival(OnSquare):
    """The square takes effect."""

    by: str

    def proceed(self, game: Revenge) -> None:
        seat, place = self.seat, self.place
        square = game.components.squares[place]
        if square.price:
            _visit_property(game, seat, place)
        elif square.kind in rows.DECKS:
            draw_for_square(game, seat, square.kind)
        else:
            _visit_special(game, seat, place)
        honeymoon.meet_bride(game, seat, place, self.by)
        havens = rows.LABORATORY, rows.SPACE_STATION, rows.FAZOOL
        if place in havens or safety.works(game, place, seat):
            disgrace(game, missions.escape(game, seat))


class Aftermath(OnSquare):
    """The optional bomb or arrest. On his own turn, the bomb is offered with what comes next."""

    def proceed(self, game: Revenge) -> None:
        seat, place = self.seat, self.place
        if place not in game.components.deeds:
            return
        if seat == game.turn.seat:
            game.turn.landed = place
        else:
            game.then(bombs.BombChance(seat))
        if game.plays(seat, SLIME):
            game.then(*map(bombs.BombChance, game.beside(seat, place)))
        if game.plays(seat, VULCHURELLA):
            game.then(*(Arrest(seat, other) for other in game.beside(seat, place)))


def _visit_property(game: Revenge, seat: str, place: str) -> None:
    owner = game.owner(place)
    if place == rows.FAZOOL and game.marked(seat) and game.alive(owner):
        safety.mark(game, owner, "RV-31")
    if not owner and not game.bombed(place):
        game.then(Purchase(seat, place))
    if game.components.is_duel_world(place) and seat == game.turn.seat:
        game.then(duels.Challenge(seat))
    else:
        owe_rent(game, seat, seat, place)


def _visit_special(game: Revenge, seat: str, place: str) -> None:
    if place == rows.LABORATORY:
        special_squares.visit_laboratory(game, seat)
    elif place == rows.PALACE:
        game.then(Audience(seat))
    elif place == rows.SPACE_STATION:
        effects.draw(game, seat, rows.MOMENTUM, 2)
    elif place == rows.ASTEROID:
        game.then(special_squares.Prospecting(seat, 1 + game.hole_deaths))
    elif place == rows.RECRUITING:
        game.then(Recruiting(seat))
    elif place == rows.POINT:
        _hold(game, seat, "falling", "starts to fall towards the Black Hole.", "RV-37")
    elif place == rows.MINES:
        game.lives[seat].misses += 1
        _hold(game, seat, "mines", "is held in the Mines, and will miss a turn.", "RV-39")
    elif place == rows.CHAMBER and forecast.fears_chamber(game, seat):
        _hold(game, seat, "chamber", "is held in the Torture Chamber.", "RV-46")


def _hold(game: Revenge, seat: str, where: Held, text: str, rule: str) -> None:
    game.lives[seat].held = where
    game.say(seat, text, rule)
    disgrace(game, missions.locked_up(game, seat))


def draw_for_square(game: Revenge, seat: str, deck: str) -> None:
    """RV-13: draw from the deck that a square names."""
    if deck == rows.MOMENTUM:
        effects.draw(game, seat, deck, 1)
    elif deck == rows.INTELLIGENCE:
        game.cards.show(DRAWN, (seat,))
        if game.draw(deck, DRAWN, 2, refill_from=discards(deck)):
            game.then(Briefing(seat))
    elif card := effects.draw_fate(game, seat):
        apply_card(game, card, seat, seat)


def apply_card(game: Revenge, card: str, target: str, by: str) -> None:
    """Give a Fate or Intelligence card its effect."""
    design = game.components.cards[card]
    if design.effect == "go":
        game.then(Summons(target, card, by))
    elif design.effect == "reland":
        travel(game, target, (game.place(game.leader(target)),), by)
    else:
        effects.apply(game, design, target)


class Briefing(effects.CardChoice):
    def chosen(self, game: Revenge, card: str) -> None:
        apply_card(game, card, self.seat, self.seat)


class Summons(effects.SquareChoice):
    def send_to(self, game: Revenge, place: str) -> None:
        go_to(game, self.seat, place, self.by)


class Recruiting(leading.MissionChoice):
    def send_to(self, game: Revenge, place: str) -> None:
        go_to(game, self.seat, place)


class Audience(throne.ThroneChoice):
    def claimed(self, game: Revenge) -> None:
        game.then(Coronation(self.seat))


class Coronation(Automatic):
    def proceed(self, game: Revenge) -> None:
        disgrace(game, throne.crown(game, self.seat))


def disgrace(game: Revenge, leader: str) -> None:
    """RV-56: a leader who has lost his prisoner, if there is one, goes to the Chamber."""
    if leader:
        game.then(Disgrace(leader))


class Disgrace(Automatic):
    def proceed(self, game: Revenge) -> None:
        if not game.locked(self.seat) and self.seat != game.emperor:
            go_to(game, self.seat, rows.CHAMBER)


class Arrest(Against):
    """RV-76: Vulchurella may send a player on her square to the Chamber."""

    happening = "Vulchurella may send {target} to the Torture Chamber."

    def moot(self, game: Revenge) -> bool:
        apart = game.place(self.seat) != game.place(self.target)
        safe = game.honeymoon(self.target) or safety.why_immovable(game, self.target, self.seat)
        return apart or bool(safe)

    @action("RV-76", "Send to the Chamber", public=True, main=True)
    def arrest(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        _arrest(game, self.seat, self.target)

    @action("RV-76", "Ask for a bribe", public=True)
    def extort(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.then(ArrestThreat(self.seat, self.target))

    @action("RV-76", "Show mercy", public=True)
    def spare(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class ArrestThreat(Threat):
    def menace(self, game: Revenge) -> str:
        return "the Torture Chamber"

    @action("RV-76", "Send to the Chamber", public=True, main=True)
    def carry_out(self, game: Revenge, ask: Ask) -> None:
        self.require_defied()
        ask.commit()
        game.finish(self)
        _arrest(game, self.seat, self.target)


def _arrest(game: Revenge, captor: str, victim: str) -> None:
    game.say(captor, f"sends {game.name(victim)} to the Torture Chamber.", "RV-76")
    game.lives[victim].captor = captor
    go_to(game, victim, rows.CHAMBER, captor)
