"""When a turn waits to be ended. Most end by themselves, since most have nothing left to do."""

from throneroom.sdk import Ask, Standing, action
from throneroom_revenge.rules import bombs
from throneroom_revenge.rules.money.dealing import dealer
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import lingerer
from throneroom_revenge.state import Revenge

GRACE_SECONDS = 5


def armable(game: Revenge, seat: str) -> list[str]:
    unarmed = (planet for planet in game.planets(seat) if not game.armed(planet))
    return [planet for planet in unarmed if not deeds.why_not_arm(game, seat, planet)]


def worth_a_pause(game: Revenge, seat: str) -> bool:
    """Whether the player asked for one, or can now do what was not possible before the action."""
    turn = game.turn
    return (
        seat in game.unhurried
        or turn.kept_open
        or seat == game.emperor
        or (turn.landed == game.place(seat) and bombs.would_hurt_another(game, seat))
        or not set(armable(game, seat)).issubset(turn.armable)
    )


class Afterthought(Standing[Revenge]):
    """A bomb that would hurt nobody else does not hold the turn, and can be set off just after."""

    def open_to(self, game: Revenge) -> list[str]:
        seat = dealer(game) and lingerer(game)
        landed = seat and game.last_turn.landed == game.place(seat)
        return [seat] if landed and bombs.can_detonate(game, seat) else []

    def grace(self, game: Revenge) -> dict[str, float]:
        """A bot leaves time for what could not be done before the roll: on the square landed on."""
        if not (seat := dealer(game) and lingerer(game)):
            return {}
        unarmed = game.last_turn.landed in armable(game, seat)
        return {seat: GRACE_SECONDS if unarmed or self.open_to(game) else 0}

    @action("RV-32", "Detonate a bomb", public=True, weight=0.3)
    def detonate_late(self, game: Revenge, ask: Ask) -> None:
        bombs.detonate(game, ask)


class Habits(Standing[Revenge]):
    def open_to(self, game: Revenge) -> list[str]:
        return game.living

    @action("RV-1", "Never end my turn for me", public=True, listed=False, weight=0.01)
    def always_wait(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        if ask.seat in game.unhurried:
            game.unhurried.remove(ask.seat)
        else:
            game.unhurried.append(ask.seat)
