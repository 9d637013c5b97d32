"""The sequence of play within a month."""

from throneroom.sdk import CONTROL, Ask, Glide, Step, action, counted
from throneroom_god_emperor.records import ThisMonth
from throneroom_god_emperor.rules import clock
from throneroom_god_emperor.rules.court import enacting
from throneroom_god_emperor.rules.court.sitting import Court
from throneroom_god_emperor.rules.month.planning import Ceremony, Movement, Planning
from throneroom_god_emperor.rules.nobles import stakes
from throneroom_god_emperor.rules.throne import declare_winner, settle_throne
from throneroom_god_emperor.rules.underground import striking
from throneroom_god_emperor.rules.underground.laying import EarlyOpening, Underground
from throneroom_god_emperor.rules.war_room.battle import Battle, contested
from throneroom_god_emperor.rules.war_room.coup import Assault, assaulted
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.rules.war_room.reveal import Reveal
from throneroom_god_emperor.rules.war_room.rewards import Rewards
from throneroom_god_emperor.state import COURT, IMMORTAL, POSTED, RUMOR, UNOWNED, GodEmperor


class Month(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        game.month += 1
        game.now, game.phase = ThisMonth(), ""
        game.log(f"Month {game.month}", heading=True)
        move_court(game)
        spread_rumors(game)
        war: list[Step[GodEmperor]] = [WriteOrders(), Reveal(), Battles(), Assaults(), Rewards()]
        if not game.whole:
            game.then(*war, Return())
            return
        game.then(Ceremony(), Planning(), Movement())
        if game.hall:
            game.together(war, [Court()], [Underground()])
        elif len(game.tables) == 1:  # so that one screen is passed round once for both
            game.together(war[:1], [EarlyOpening(game.tables[0])])
            game.then(*war[1:], Court(), Underground())
        else:
            game.then(*war, Court(), Underground())
        game.then(Return())


class Battles(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        game.then(*map(Battle, contested(game)))


class Assaults(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        game.then(*map(Assault, assaulted(game)))


class Return(Step[GodEmperor]):
    """GE-4: the month's end, when dues are paid, laws enacted and Schemes strike."""

    def proceed(self, game: GodEmperor) -> None:
        game.phase = "return"
        stakes.cede_castles(game)
        enacting.upkeep(game)
        enacting.lapse(game)
        enacting.enact_all(game)
        if strikes := striking.completed(game):
            game.then(*strikes if game.hall else [Homecoming(), *strikes])
        game.then(Succession())


class Homecoming(clock.Shown):
    """Puts the card table away, so that no Scheme is seen to strike beside its House's card."""

    happening = "The nobles come home."
    briefly = 1


class Succession(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        settle_throne(game)
        if game.has_control and (game.hall or game.whole):
            game.then(Digest())
        elif game.whole and game.now.digest:
            game.then(Tidings())
        game.then(NextMonth())


class Tidings(clock.Shown):
    """The digest, at a table with nobody to read it out."""

    clock = "Return"

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.shown(game, "Return", min(30, 4 + 2 * len(game.now.digest)))

    def headline(self, game: GodEmperor) -> str:
        return f"The Houses hear the news of month {game.month}."


class Digest(clock.Timed):
    """The hall hears the month's news."""

    default = "The month ends."
    presented = True
    clock = "Return"

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [CONTROL] if game.has_control else []

    def headline(self, game: GodEmperor) -> str:
        return f"The Houses hear the news of month {game.month}."

    @action("GE-4", "End the month", main=True, public=True)
    def end_month(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class NextMonth(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        if game.month == game.months:
            declare_winner(game)
        else:
            game.then(Month())


def move_court(game: GodEmperor) -> None:
    """GE-22, GE-23, GE-25: the Court travels, and its Immortals gather to it."""
    was, host = game.court, game.schedule[game.month - 1]
    if not game.throne.court_stays and host != was:
        game.pieces.put(COURT, COURT, UNOWNED, host)
        text = f"The Court travels to {game.name(host)}."
        game.log(text, "GE-22", at=host, glide=Glide(COURT, (was, host)))
    for heap in game.pieces.find(IMMORTAL):
        if heap.owner != POSTED:
            game.pieces.remove(heap.id)
            game.pieces.add(IMMORTAL, UNOWNED, game.court, heap.count)
    if back := game.immortals_due.count(game.month):
        game.immortals_due = [month for month in game.immortals_due if month != game.month]
        game.pieces.add(IMMORTAL, UNOWNED, game.court, back)
        game.log(f"The Court regains {counted(back, 'Immortal')}.", "GE-23", at=game.court)


def spread_rumors(game: GodEmperor) -> None:
    """GE-19: put a new Rumor in each province, up to the limit."""
    regions = game.components.regions.values()
    out = [rumor.place for rumor in game.pieces.find(RUMOR)]
    chance = game.chance("rumors")
    provinces = dict.fromkeys(region.province for region in regions if region.province)
    new = []
    for province in chance.sample(provinces, game.components.numbers.most_rumors - len(out)):
        plain = [r.id for r in regions if r.province == province and not r.castle]
        new += chance.sample(
            (region for region in plain if region not in out + game.umpiring.closed), 1
        )
    for region in new:
        game.pieces.add(RUMOR, UNOWNED, region)
    if new:
        game.log(f"Rumors are heard in {game.names(new)}.", "GE-19", at=new[0])


def last_month_if_called(game: GodEmperor) -> int:
    """Which month would be the last. Every House must plan it knowing that it is."""
    in_time = _planning(game) or game.phase == "ceremony" or game.mirrors
    return min(game.months, game.month + (0 if in_time else 1))


def call_last_month(game: GodEmperor) -> None:
    game.months = last_month_if_called(game)
    if planning := _planning(game):
        planning.break_seals(*game.seats)


def _planning(game: GodEmperor) -> Planning | WriteOrders | None:
    return game.current(Planning) if game.whole else game.current(WriteOrders)
