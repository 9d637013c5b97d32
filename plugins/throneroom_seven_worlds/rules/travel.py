"""Characters go where they like, and acting somewhere takes them there (SW-46)."""

from throneroom.sdk import Ask, Glide, Refusal, refuse
from throneroom_seven_worlds.pack.terms import CAPTOR, CHARACTER, DEAD, JAILED, WOUNDED
from throneroom_seven_worlds.rules.steps import Timer
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds, figure


def why_helpless(game: SevenWorlds, seat: str) -> Refusal | None:
    marks = game.statuses.held.get(figure(seat), ())
    if DEAD in marks:
        return Refusal(f"{game.name(seat)} is dead.", "SW-100")
    if WOUNDED in marks:
        return Refusal(f"{game.name(seat)} is wounded, and must rest.", "SW-99")
    if CAPTOR in marks:
        return Refusal(f"{game.name(seat)} is a captive.", "SW-97")
    return None


def why_not_visit(game: SevenWorlds, other: str) -> Refusal | None:
    """Why nobody can go and meet this character."""
    if game.marked(other, DEAD) or game.where(other) not in game.components.regions:
        return Refusal(f"{game.name(other)} is nowhere to be found.", "SW-46")
    return game.why_closed(game.where(other))


def captives(game: SevenWorlds, captor: str) -> list[str]:
    """The captives whom a captor leads about, and has not left in a prison."""
    if not game.statuses.holders(CAPTOR):
        return []
    return [
        s for s in game.seats if game.marked(s, CAPTOR) == captor and not game.marked(s, JAILED)
    ]


def put(game: SevenWorlds, seat: str, place: str) -> None:
    if game.where(seat) not in ("", place):
        for timer in game.steps(Timer):
            timer.on_move(game, seat, place)
    game.pieces.put(figure(seat), CHARACTER, seat, place)


def go(game: SevenWorlds, seat: str, place: str) -> None:
    """Move a character and their captives. It is seen by all, so it cannot be undone."""
    game.reveal()
    if game.where(seat) != place:
        for traveller in (seat, *captives(game, seat)):
            put(game, traveller, place)


def go_to_world(game: SevenWorlds, seat: str, world: str) -> None:
    here = game.where(seat)
    if game.world_at(here) != world:
        regions = game.components.regions_of[world]
        here = next((region for region in regions if not game.why_closed(region)), regions[0])
    go(game, seat, here)


def travel(game: SevenWorlds, ask: Ask) -> None:
    seat, start = ask.seat, game.where(ask.seat)
    refuse(why_helpless(game, seat))
    ask.piece("Who travels?", [figure(seat)])
    regions = [region for region in game.components.regions if region != start]
    place = ask.place("To where?", regions, unless=game.why_closed, label=lambda r: placed(game, r))
    ask.commit()
    go(game, seat, place)
    glide = Glide(figure(seat), (start, place)) if start else None
    game.log(f"You go to {game.name(place)}.", "SW-46", at=place, to=(seat,), glide=glide)
