"""GE-111, GE-117: challenges to duels, heard before the proposals."""

from msgspec import field

from throneroom.sdk import Ask, action
from throneroom_god_emperor.records import AT_COURT
from throneroom_god_emperor.rules import clock
from throneroom_god_emperor.rules.court.chair import Chaired, courtiers, session
from throneroom_god_emperor.rules.nobles import duels
from throneroom_god_emperor.rules.wealth import buildings
from throneroom_god_emperor.state import GodEmperor


class Precedence(Chaired):
    happening = "The chair decides who may challenge first."
    default = "Challengers are heard in House order."

    def begin(self, game: GodEmperor) -> None:
        seats = courtiers(game)
        if len(set(map(game.house_of, seats))) > 1:
            armed = [s for s in seats if buildings.usable(game, game.house_of(s), "arena")]
            session(game).challengers = armed

    def waits_for(self, game: GodEmperor) -> list[str]:
        return super().waits_for(game) if len(session(game).challengers) > 1 else []

    @action("GE-117", "Order the challengers", public=True)
    def order_challengers(self, game: GodEmperor, ask: Ask) -> None:
        order = ask.order("In what order?", session(game).challengers, label=game.seat_name)
        ask.commit()
        game.finish(self)
        session(game).challengers = order


class Challenges(clock.AtCourt, clock.Timed):
    happening = "Houses with an Arena may issue challenges."
    default = "There are no more challenges."
    clock = "Challenges"

    done: list[str] = field(default_factory=list)
    tried: dict[str, list[str]] = field(default_factory=dict)

    def waits_for(self, game: GodEmperor) -> list[str]:
        sitting = session(game)
        done = self.done + [game.nobles[bout.challenger].seat for bout in sitting.duels]
        return [s for s in sitting.challengers if s not in done and not game.absent(s)][:1]

    @action("GE-117", "Challenge to a duel", public=True)
    def challenge(self, game: GodEmperor, ask: Ask) -> None:
        tried = self.tried.get(ask.seat, [])
        challenger, rival = duels.ask_pair(game, ask, game.in_room(AT_COURT), tried)
        ask.commit()
        self.tried[ask.seat] = [*tried, rival]
        game.then(duels.issue_challenge(game, challenger, rival))

    @action("GE-117", "No challenge", public=True, main=True)
    def hold_peace(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        self.done.append(ask.seat)
