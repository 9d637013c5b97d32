"""Travel and companions (SO-26, SO-27)."""

from throneroom.sdk import Ask, Consent, Glide, Refusal, action
from throneroom_space_opera.pack.rows import TRAVEL
from throneroom_space_opera.rules.action_steps import ActionStep, perform
from throneroom_space_opera.rules.injury import passes_check
from throneroom_space_opera.rules.standing_answers import ASK, NEVER, standing_answer
from throneroom_space_opera.state import Deed, SpaceOpera

MOST_KEYED_RIDERS = 5
"""More names than this do not fit in a row by the pointer."""


def destinations(game: SpaceOpera, start: str) -> list[str]:
    near = game.components.board.neighbours(start)
    return [place for place in game.locations if place in near]


def choose_destination(
    game: SpaceOpera, ask: Ask, deed: Deed, free_to: str = "", barred: Refusal | None = None
) -> None:
    """The way to a planet just activated is free, and stays open where any other is `barred`."""

    def why_not(place: str) -> Refusal | None:
        return None if place == free_to else barred or _why_unreachable(game, deed.place, place)

    deed.goal = ask.place(
        "Travel where?" + _why_free(game, deed),
        [place for place in game.components.board.places if place != deed.place],
        unless=why_not,
        preview=lambda place: "Free" * (place == free_to),
    )
    if deed.goal == free_to:
        deed.free = "SO-17"
    choose_riders(game, ask, deed)


def _why_free(game: SpaceOpera, deed: Deed) -> str:
    if deed.free == deed.place:
        return f" Leaving {game.name(deed.place)} is free."
    return f" {game.name(deed.free)} makes it free." * (deed.free in game.components.powers)


def choose_riders(game: SpaceOpera, ask: Ask, deed: Deed) -> None:
    if others := [citizen for citizen in game.present(deed.place) if citizen != deed.actor]:
        deed.riders = ask.several(
            "Who rides along?",
            others,
            subject="piece",
            suggested=[citizen for citizen in others if game.owner(citizen) == deed.seat],
            as_buttons=True,
            joined=len(others) <= MOST_KEYED_RIDERS,
            preview=lambda c: "" if game.owner(c) == deed.seat else "If invited and willing",
        )


def _why_unreachable(game: SpaceOpera, start: str, place: str) -> Refusal | None:
    parts = game.components
    if place in parts.planets and place not in game.planets:
        return Refusal(f"{game.name(place)} has not been activated.", "SO-16")
    if place in parts.board.neighbours(start):
        return None
    if start in parts.stations:
        return Refusal(f"{game.name(start)} does not touch that planet's sector.", "SO-26")
    return Refusal("From a planet you reach only its own sector and its stations.", "SO-26")


def start_journey(game: SpaceOpera) -> None:
    guests = game.in_seat_order(c for c in game.deed.riders if c in game.pieces)
    invited = [seat for seat in game.seats_of(guests) if seat != game.deed.seat]
    game.then(*(Invitation(seat) for seat in invited), Journey())


class Invitation(ActionStep, Consent[SpaceOpera]):
    def guests(self, game: SpaceOpera, answer: str) -> list[str]:
        own = [citizen for citizen in game.team(self.asked) if citizen in game.deed.riders]
        return [citizen for citizen in own if standing_answer(game, citizen, "ride") == answer]

    def waits_for(self, game: SpaceOpera) -> list[str]:
        return [self.asked] if self.guests(game, ASK) else []

    def headline(self, game: SpaceOpera) -> str:
        deed, guests = game.deed, game.names(self.guests(game, ASK))
        return f"{game.name(deed.actor)} invites {guests} along to {game.name(deed.goal)}."

    def agreed(self, game: SpaceOpera) -> None:
        self._leave_behind(game, [])

    def refused(self, game: SpaceOpera) -> None:
        self._leave_behind(game, self.guests(game, ASK))

    @action("SO-27", "Send only some", public=True)
    def send_some(self, game: SpaceOpera, ask: Ask) -> None:
        guests = self.guests(game, ASK)
        if len(guests) < 2:
            raise Refusal("Only one of your citizens is invited.")
        going = ask.several("Who goes?", guests, subject="piece", as_buttons=True)
        ask.commit()
        game.finish(self)
        self._leave_behind(game, [guest for guest in guests if guest not in going])

    def _leave_behind(self, game: SpaceOpera, unwilling: list[str]) -> None:
        for citizen in [*unwilling, *self.guests(game, NEVER)]:
            game.deed.riders.remove(citizen)
            game.log(f"{game.name(citizen)} stays behind.", "SO-27")


class Journey(ActionStep):
    def proceed(self, game: SpaceOpera) -> None:
        deed = game.deed
        move(game, deed.actor, deed.goal, f"travels to {game.name(deed.goal)}", "SO-26")
        for rider in deed.riders:
            if rider in game.pieces:
                move(game, rider, deed.goal, "rides along", "SO-27")


def move(game: SpaceOpera, citizen: str, goal: str, how: str, rule: str) -> None:
    glide = Glide(citizen, (game.where(citizen), goal))
    game.pieces.move(citizen, goal)
    game.log(f"{game.name(citizen)} {how}.", rule, at=goal, glide=glide)


class Departure(ActionStep):
    def proceed(self, game: SpaceOpera) -> None:
        start_journey(game)


class FreeTravel(ActionStep):
    """A free Travel that is taken now or never: to `goal`, or without one to anywhere in reach."""

    citizen: str
    rule: str
    goal: str = ""

    def waits_for(self, game: SpaceOpera) -> list[str]:
        return [game.owner(self.citizen)] if self.citizen in game.pieces else []

    def headline(self, game: SpaceOpera) -> str:
        where = f"to {game.name(self.goal)}" if self.goal else "before the vote"
        return f"{game.name(self.citizen)} may travel {where}, free."

    @action("SO-26", "Travel", public=True)
    def travel(self, game: SpaceOpera, ask: Ask) -> None:
        start = game.where(self.citizen)
        deed = Deed(self.citizen, ask.seat, TRAVEL.id, start, free=self.rule, goal=self.goal)
        if self.goal:
            choose_riders(game, ask, deed)
        else:
            ask.piece("Who travels?", [self.citizen])
            choose_destination(game, ask, deed)
        ask.commit()
        game.finish(self)
        if passes_check(game, self.citizen, "for Travel"):
            perform(game, deed, Departure())

    @action("SO-26", "Stay", public=True)
    def stay(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
