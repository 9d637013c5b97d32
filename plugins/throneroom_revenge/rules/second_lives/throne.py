"""Taking the throne."""

from throneroom.sdk import Ask, action
from throneroom_revenge.pack.rows import CHAMBER, PALACE, TAXES
from throneroom_revenge.rules import moments, safety
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.money.debt_and_death import Death
from throneroom_revenge.rules.moving import forecast
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.second_lives import roles
from throneroom_revenge.rules.steps import Personal
from throneroom_revenge.state import EMPEROR, ROLES, Life, Revenge


class ThroneChoice(Personal):
    """RV-16: at the Palace he takes the throne, or a geas to the Chamber."""

    happening = "{seat} may take the throne."

    def claimed(self, game: Revenge) -> None:
        raise NotImplementedError

    def has_choice(self, game: Revenge) -> bool:
        return forecast.may_take_throne(game, self.seat)

    def proceed(self, game: Revenge) -> None:
        game.lives[self.seat].geas = CHAMBER
        game.say(self.seat, "is under a geas to the Torture Chamber.", "RV-16")

    @action("RV-16", "Bow and leave", public=True, main=True, weight=2)
    def bow(self, game: Revenge, ask: Ask) -> None:
        ask.commit(preview="Geas to the Chamber")
        game.settle(self)

    @action("RV-83", "Take the throne", public=True)
    def take_throne(self, game: Revenge, ask: Ask) -> None:
        role = game.role(self.seat)
        terms = (
            f"This kills {game.name(game.emperor)}." if game.emperor else "",
            f"You will no longer be {ROLES[role]}." if role else "",
            "The Emperor must gain $300 in cash every turn or die, and has no further life.",
            roles.throne_peril(game, self.seat),
        )
        ask.commit(
            f"Gain the Taxes, worth ${deeds.known_worth(game, TAXES)}",
            " ".join(filter(None, terms)),
        )
        game.finish(self)
        if game.emperor:
            game.then(Death([game.emperor], "as Prince Putrid takes the throne", "RV-78"))
        self.claimed(game)


def crown(game: Revenge, seat: str) -> str:
    """RV-83: he leaves his old life behind. Returns the leader who loses a prisoner, if any."""
    safety.end_shelter(game, seat)
    game.roles.pop(game.role(seat), None)
    captor = missions.break_away(game, seat)
    missions.unmark(game, seat)
    honeymoon.send_home(game, seat)
    game.statuses.clear(seat)
    game.lives[seat] = Life(second=True)
    game.roles[EMPEROR] = seat
    moment = moments.coronation(game, seat)
    game.log(f"{game.name(seat)} is Emperor.", "RV-83", at=PALACE, heading=True, moment=moment)
    deeds.hand_over_all(game, TAXES, seat)
    return captor
