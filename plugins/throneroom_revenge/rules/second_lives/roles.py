"""The five roles: choosing one, and what each starts with."""

from throneroom.sdk import Ask, Refusal, action, capitalised
from throneroom_revenge.pack import rows
from throneroom_revenge.rules import moments
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Personal
from throneroom_revenge.rules.wording import amount_of
from throneroom_revenge.state import (
    ARMED,
    ARMIES,
    CASH,
    EMPEROR,
    LARGEST_LEVY,
    MARKED,
    PASTOR,
    PUTRID,
    RADIOACTIVE,
    ROLES,
    SLIME,
    VULCHURELLA,
    Life,
    Revenge,
)

GREEN_CASH = 4000
PASTOR_CASH = 5000
PASTOR_ARMIES = 15
_HOMES = {
    EMPEROR: rows.PALACE,
    VULCHURELLA: rows.CHAMBER,
    PUTRID: rows.PUTRID_WORLDS[0],
    SLIME: rows.SLIME_WORLDS[0],
    PASTOR: rows.FAZOOL,
}


def _pitch(game: Revenge, role: str) -> str:
    if role == PASTOR:
        return f"Starts with ${PASTOR_CASH} and {PASTOR_ARMIES} armies"
    dowry = max(honeymoon.LEAST_DOWRY, deeds.goods_worth(game, rows.DOWRY))
    piles = {EMPEROR: deeds.known_worth(game, rows.TAXES), VULCHURELLA: dowry}
    return f"Starts with ${piles.get(role, GREEN_CASH)}"


def throne_peril(game: Revenge, seat: str) -> str:
    """RV-15, RV-85: a warning, if he would be an Emperor without armies to give."""
    armies = game.armies(seat) + deeds.garrisons(game, seat) + game.armies(rows.TAXES)
    if armies >= LARGEST_LEVY:
        return ""
    return (
        f"You would have {amount_of(ARMIES, armies)}, and owe 3 or 4 to whoever passes the "
        "Palace. Unless you can trade for them, that kills you."
    )


class RoleChoice(Personal):
    """RV-74: a dead player picks a role, or stays dead."""

    happening = "{seat} may come back for revenge."

    def reborn(self, game: Revenge, role: str) -> None:
        raise NotImplementedError

    def prompt(self, game: Revenge, seat: str) -> str:
        return "You are dead. Pick who you come back as."

    def moot(self, game: Revenge) -> bool:
        return self.seat in game.resigned or len(game.roles) == len(ROLES)

    @action("RV-74", "Be reborn", public=True, main=True, weight=20)
    def be_reborn(self, game: Revenge, ask: Ask) -> None:
        role = ask.card(
            "As whom?",
            ROLES,
            at=moments.role_card,
            label=lambda role: capitalised(ROLES[role]),
            unless=lambda r: Refusal("That role is in play.", "RV-74") if r in game.roles else None,
            preview=lambda role: _pitch(game, role),
        )
        ask.commit(warning=throne_peril(game, self.seat) if role == EMPEROR else "")
        game.finish(self)
        self.reborn(game, role)

    @action("RV-74", "Stay dead", public=True)
    def stay_dead(self, game: Revenge, ask: Ask) -> None:
        ask.commit(warning="You will be out of the game.")
        game.finish(self)


def take_up(game: Revenge, seat: str, role: str) -> None:
    """Start a second life on the role's home square, with what the role is given."""
    game.lives[seat] = Life(second=True)
    game.roles[role] = seat
    game.pieces.put(seat, "player", seat, _HOMES[role])
    game.say(
        seat, f"is reborn as {ROLES[role]}.", "RV-74", moment=moments.rebirth(game, seat, role)
    )
    if role == EMPEROR:
        deeds.hand_over_all(game, rows.TAXES, seat)
    elif role == VULCHURELLA:
        deeds.hand_over_pile(game, rows.DOWRY, seat)
    elif role == PASTOR:
        game.stocks.add(seat, CASH, PASTOR_CASH)
        game.stocks.add(seat, ARMIES, PASTOR_ARMIES)
        _grant(game, seat, deeds.yellows(game))
    else:
        game.stocks.add(seat, CASH, GREEN_CASH)
        game.statuses.set(seat, MARKED)
        if role == SLIME:
            game.statuses.set(seat, RADIOACTIVE)
            game.lives[seat].poison = [_HOMES[SLIME]]
        second = PUTRID in game.roles and SLIME in game.roles
        own = rows.PUTRID_WORLDS if role == PUTRID else rows.SLIME_WORLDS
        _grant(game, seat, list(own) if second else deeds.greens(game))


def _grant(game: Revenge, seat: str, planets: list[str]) -> None:
    for owner in filter(None, dict.fromkeys(map(game.owner, planets))):
        lost = [planet for planet in planets if game.owner(planet) == owner]
        text = f"loses {game.names(lost)} to {ROLES[game.role(seat)]}."
        game.say(owner, text, "RV-74", lost[0])
    for planet in planets:
        if not game.bombed(planet):
            deeds.convey(game, planet, seat)
            game.statuses.set(planet, ARMED)
