"""Who joins a column as it marches, and where each member then walks."""

from collections.abc import Iterator

from throneroom_revenge.rules.moving.routes import catchable
from throneroom_revenge.rules.safety import why_immovable
from throneroom_revenge.state import Mission, Revenge, Route


def joiners(game: Revenge, mission: Mission, route: Route) -> Iterator[str]:
    """RV-55, RV-59: the quarry and the unmarked, as the leader passes them."""
    for square in route[1:-1]:
        for seat in game.standing_on(square):
            if seat == mission.leader or seat in mission.followers:
                continue
            if seat == mission.quarry:
                if catchable(game, mission):
                    yield seat
            elif not (spoken_for(game, seat) or why_immovable(game, seat, mission.leader)):
                yield seat


def spoken_for(game: Revenge, seat: str) -> bool:
    return bool(game.marked(seat) or game.column(seat) or game.honeymoon(seat))


def walks(game: Revenge, leader: str, followers: list[str], route: Route) -> dict[str, Route]:
    """RV-59: each member's route, front first. Follower k ends where the leader was k steps ago."""
    path = (*game.lives[leader].trail, *route)
    found = {leader: route}
    for k, follower in enumerate(followers, start=1):
        here, trodden = game.place(follower), path[: max(1, len(path) - k)]
        walked = trodden[-len(route) :]
        if here in walked:  # he may have joined, or been put back a place, along the way
            found[follower] = walked[walked.index(here) :]
        elif here in trodden:  # he closes the gap that another has left
            found[follower] = trodden[len(trodden) - 1 - trodden[::-1].index(here) :]
        else:
            found[follower] = (here, walked[-1])
    return found


def foresee(game: Revenge, mover: str, route: Route) -> dict[str, Route]:
    """The routes of everyone whom this move would carry along, those who join included."""
    if not (mission := game.column(mover)):
        return {mover: route}
    members = [*mission.followers, *joiners(game, mission, route)]
    return walks(game, mover, sorted(members, key=lambda seat: seat != mission.quarry), route)
