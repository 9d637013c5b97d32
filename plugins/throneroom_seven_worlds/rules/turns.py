"""The turn's phases in order, and the end of the game (SW-1 to SW-3)."""

from throneroom.sdk import Scene, Step
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import favour
from throneroom_seven_worlds.rules.characters import wounds
from throneroom_seven_worlds.rules.characters.objectives import Debrief
from throneroom_seven_worlds.rules.council import Councils
from throneroom_seven_worlds.rules.emperor import assassin
from throneroom_seven_worlds.rules.emperor.throne import PetitionGranted, Succession
from throneroom_seven_worlds.rules.government import agencies
from throneroom_seven_worlds.rules.propaganda.phase import Propaganda, Requiem
from throneroom_seven_worlds.rules.romance import courting
from throneroom_seven_worlds.rules.warlord.meteors import RadiumAndMeteors
from throneroom_seven_worlds.rules.warlord.movement import Movement
from throneroom_seven_worlds.rules.warlord.phases import Combat, Outcome
from throneroom_seven_worlds.rules.world.phase import World
from throneroom_seven_worlds.state import SevenWorlds


def doomsday(game: SevenWorlds) -> int:
    return min(game.components.numbers.doomsday, game.last_turn)


def would_be_last(game: SevenWorlds) -> str:
    """The turn that a call now would make the last. Between two, it is the next."""
    return f"Turn {game.turn + bool(game.steps(NewTurn))}"


class NewTurn(Step[SevenWorlds]):
    def proceed(self, game: SevenWorlds) -> None:
        game.reveal()
        if game.turn:
            favour.seat_chairs_if_skipped(game)
        game.turn += 1
        _reset(game)
        wounds.start_missing_timers(game)
        numbers = game.components.numbers
        for seat in game.ranked("emperor", "heir"):  # SW-65
            count = numbers.emperor_favour if seat == game.emperor else numbers.heir_favour
            favour.deal(game, seat, count)
        agencies.recruit(game)
        game.alongside(RadiumAndMeteors())
        game.then(Councils(), Movement(), Combat(), Outcome(), *_interval(game), World())
        game.then(assassin.Assassin(), favour.ImperialFavour(), Propaganda())
        game.then(*_interval(game), EndOfTurn())


class Interval(Scene[SevenWorlds]):
    """Lets a pupil look at the phases that bots get through in a moment."""

    happening = "Look at the map and the log, and then press Next."

    def seconds(self, game: SevenWorlds) -> float | None:
        return 90


def _interval(game: SevenWorlds) -> list[Interval]:
    return [Interval()] if game.pupil else []


def _reset(game: SevenWorlds) -> None:
    game.used, game.petitions, game.visit, game.speakers = {}, [], "", []
    game.marched, game.fought, game.posted, game.dispatches = [], [], [], []
    game.plots, game.told, game.secrets = dict.fromkeys(game.plots, ""), {}, {}
    courting.start_turn(game)
    for status in (terms.SHUT, terms.MARTIAL_LAW, terms.SPOKESMAN, terms.GUEST):
        for holder in game.statuses.holders(status):
            game.statuses.clear(holder, status)
    for region in game.statuses.holders(terms.EVENT):
        game.statuses.set(region, terms.EVENT, terms.THIS_TURN)
    agencies.refresh(game)


class EndOfTurn(Step[SevenWorlds]):
    def proceed(self, game: SevenWorlds) -> None:
        if game.turn >= doomsday(game):
            _hear_last_pleas(game)
        if game.turn >= doomsday(game) and game.earth == terms.IN_PERIL:
            destroy_earth(game)
            game.then(Requiem())
        if game.is_finale:
            game.then(Debrief())
            return
        if game.emperor:
            game.vacant_since = 0
        elif not game.vacant_since:
            game.vacant_since = game.turn
        elif game.turn > game.vacant_since:
            game.then(Succession())
        game.then(NewTurn())


def destroy_earth(game: SevenWorlds) -> None:
    game.statuses.set(terms.EMPIRE, terms.EARTH, terms.DESTROYED)
    game.log("Earth is destroyed.", "SW-END")


def _hear_last_pleas(game: SevenWorlds) -> None:
    """Apply any granted reprieve for Earth that is still in Control's queue (SW-13)."""
    for granted in game.steps(PetitionGranted):
        if game.components.petitions[granted.petition.outcome].effect == "save-earth":
            game.settle(granted)
