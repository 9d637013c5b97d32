"""GE-49, GE-71, GE-78, GE-81: a table opens, Schemes are laid, and at last some complete."""

from msgspec import field

from throneroom.sdk import Ask, OneSeat, Refusal, Scene, Sealed, Step, action, counted
from throneroom_god_emperor.pack.rows import TRAPS
from throneroom_god_emperor.records import UNDERGROUND, Scheme
from throneroom_god_emperor.rules import clock, laws
from throneroom_god_emperor.rules.underground import drafts, minions, schemes, turns
from throneroom_god_emperor.rules.underground.attacks import Attacking
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.state import GodEmperor

CARDS_DRAWN = 4
INSPECTIONS = 2


class Underground(Step[GodEmperor]):
    """Opens the tables, which play at once unless someone has to sit at two."""

    def proceed(self, game: GodEmperor) -> None:
        places = {(noble.seat, noble.table) for noble in game.in_room(UNDERGROUND)}
        if len(places) == len({seat for seat, _ in places}):
            game.together(*([Opening(table)] for table in game.tables))
        else:
            game.then(*map(Opening, game.tables))


def _open(game: GodEmperor, table: str) -> None:
    """Open a table for Schemes to be laid, if anyone sits there and it is not open yet."""
    if table in game.open_tables or not (nobles := minions.seated(game, table)):
        return
    game.open_tables.append(table)
    for noble in nobles:
        cards = minions.deck(noble.house)
        game.cards.create(minions.hand(noble.seat, table), cards, seen_by=(noble.seat,))
        if noble is game.earner(noble.house, UNDERGROUND):
            game.cards.create(schemes.drawn(noble.seat), schemes.CARDS, seen_by=(noble.seat,))
            game.draw(schemes.deck(table), schemes.drawn(noble.seat), CARDS_DRAWN)
    game.then(Laying(table))


def busy(game: GodEmperor, seats: list[str]) -> list[str]:
    """Those whom an open table concerns now. One opened early waits for the other rooms."""
    if not game.steps(Underground):
        return seats
    laying = game.current(Laying)
    free = laying.open_to(game) if laying else []
    return [seat for seat in seats if seat in free]


class EarlyOpening(Step[GodEmperor]):
    """GE-71: at a small table Schemes are laid while orders are written, as they are in a hall."""

    table: str

    def proceed(self, game: GodEmperor) -> None:
        _open(game, self.table)


class Opening(Step[GodEmperor]):
    table: str

    def proceed(self, game: GodEmperor) -> None:
        table = self.table
        _open(game, table)
        if table not in game.open_tables:
            _complete(game, table)
            return
        game.then(Inspection(table), Dealing(table))
        game.then(turns.Advancing(table), turns.Protecting(table), Attacking(table), Closing(table))


def _orders_first(game: GodEmperor) -> WriteOrders | None:
    """The orders that a small table is still writing. In a hall nobody is in both rooms."""
    return None if game.hall else game.current(WriteOrders)


class Laying(clock.Timed, Sealed[GodEmperor]):
    default = "No more Schemes are laid."
    clock = "Schemes"

    table: str
    written: list[str] = field(default_factory=list)
    """A seat for each Scheme that it has written here."""

    def begin(self, game: GodEmperor) -> None:
        self._lay_written(game)

    def _lay_written(self, game: GodEmperor) -> None:
        """Lay the written Schemes that their Houses have room for."""
        game.reveal(of=["drafts"])
        for seat in minions.players(game, self.table):
            for noble, draft in drafts.carried(game, seat).items():
                if draft.table == self.table and schemes.has_room(game, game.house_of(seat)):
                    del game.drafts[seat][noble]
                    schemes.lay(game, seat, self.table, draft.terms)

    def open_to(self, game: GodEmperor) -> list[str]:
        """One thing at a time: a seat that has orders to write seals those first."""
        orders = _orders_first(game)
        writing = orders.waits_for(game) if orders else []
        return [seat for seat in minions.players(game, self.table) if seat not in writing]

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [seat for seat in minions.players(game, self.table) if seat not in self.sealed]

    def seconds(self, game: GodEmperor) -> float | None:
        return None if _orders_first(game) else super().seconds(game)

    def venue(self, game: GodEmperor) -> str:
        return clock.table_venue(self.table)

    def headline(self, game: GodEmperor) -> str:
        return "" if _orders_first(game) else "Schemes are laid in the Underground."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        if seat in self.sealed:
            return "Your Schemes are laid."
        if self._held_back(game, seat):
            return "Discard an older Scheme to make room for the one that you wrote."
        ways = [f"write {counted(left, 'Scheme')}"] if (left := self.to_write(game, seat)) else []
        ways += ["lay one drawn card"] if schemes.drawn(seat) in game.cards.zones else []
        return f"You may {' and '.join(ways)}." if ways else "You have laid all that you may."

    def _held_back(self, game: GodEmperor, seat: str) -> bool:
        return any(draft.table == self.table for draft in drafts.carried(game, seat).values())

    def seal_warning(self, game: GodEmperor, seat: str) -> str:
        if self._held_back(game, seat):
            return "The Scheme that you wrote is lost unless you discard an older one."
        house = game.house_of(seat)
        bare = all(scheme.house != house for scheme in schemes.at(game, self.table))
        return "Your House has no Scheme on this table." if bare else ""

    def to_write(self, game: GodEmperor, seat: str) -> int:
        here = sum(noble.table == self.table for noble in game.played_by(seat))
        return here - self.written.count(seat) if game.now.writes_late else 0

    def _aim(self, game: GodEmperor, ask: Ask) -> schemes.Targeting:
        self.require_open(ask.seat)
        house, most = game.house_of(ask.seat), game.components.numbers.most_schemes
        if not schemes.has_room(game, house):
            raise Refusal(f"A House has at most {counted(most, 'live Scheme')}.", "GE-71")
        return schemes.Targeting(game, house, self.table)

    @action("GE-71", "Write a Scheme", weight=2)
    def write_scheme(self, game: GodEmperor, ask: Ask) -> None:
        if self.to_write(game, ask.seat) <= 0:
            raise Refusal("Each noble's one Scheme is written in Planning.")
        aim = self._aim(game, ask)
        terms = aim.ask(ask, aim.ask_kind(ask))
        ask.commit(preview=aim.summary(terms))
        schemes.lay(game, ask.seat, self.table, terms)
        self.written.append(ask.seat)

    @action("GE-71", "Lay a drawn card", main=True, weight=2)
    def lay_card(self, game: GodEmperor, ask: Ask) -> None:
        aim, zone = self._aim(game, ask), schemes.drawn(ask.seat)
        if zone not in game.cards.zones:
            raise Refusal("Each House lays one drawn card, by the hand of its best rank here.")
        kind = ask.card("Lay which?", game.cards[zone], unless=aim.why_not, preview=aim.price_tag)
        terms = aim.ask(ask, kind)
        ask.commit(preview=aim.summary(terms))
        schemes.lay(game, ask.seat, self.table, terms, drawn=True)
        game.cards.move(kind, zone, schemes.laid(self.table))
        self._put_back(game, ask.seat)
        if not (game.hall or self._has_more_to_do(game, ask.seat)):
            self.sealed.append(ask.seat)

    def _has_more_to_do(self, game: GodEmperor, seat: str) -> bool:
        """Judged on public facts, since everyone sees who is ready."""
        return bool(self.to_write(game, seat) or laws.on(game, game.house_of(seat), "recruitment"))

    def _put_back(self, game: GodEmperor, seat: str) -> None:
        if schemes.drawn(seat) in game.cards.zones:
            game.cards.move_all(schemes.drawn(seat), schemes.deck(self.table))
            del game.cards.zones[schemes.drawn(seat)]

    def _own(self, game: GodEmperor, ask: Ask) -> list[Scheme]:
        self.require_open(ask.seat)
        return [s for s in schemes.at(game, self.table) if s.house == game.house_of(ask.seat)]

    @action("GE-71", "Discard a Scheme", weight=0.2)
    def abandon(self, game: GodEmperor, ask: Ask) -> None:
        scheme = turns.pick(game, ask, "Discard which?", self._own(game, ask), on_table=False)
        what = f"{game.name(scheme.id)} ({turns.progress(game, ask.seat, scheme)})"
        ask.commit(warning=f"Discard {what}, with all that is on it?")
        game.reveal(of=["schemes"])
        game.log(f"{game.name(scheme.id)} is abandoned.", "GE-71")
        schemes.discard(game, scheme)
        self._lay_written(game)

    @action("GE-49", "Halve a Scheme's cost", weight=3)
    def halve(self, game: GodEmperor, ask: Ask) -> None:
        house = game.house_of(ask.seat)
        if not (grants := laws.on(game, house, "recruitment")):
            raise Refusal("No law of Recruitment names your House.")
        own = [scheme for scheme in self._own(game, ask) if not scheme.halved]
        scheme = turns.pick(game, ask, "Halve which?", own, on_table=False)
        ask.commit()
        game.reveal(of=["schemes"])
        scheme.halved, law = True, grants[0]
        game.log(f"{game.name(scheme.id)} costs half, by {laws.title(game, law)}.", "GE-49")
        law.terms.houses = [other for other in law.terms.houses if other != house]
        if not law.terms.houses:
            laws.end(game, law)

    @action("GE-71", "Lay no more", main=True)
    def seal(self, game: GodEmperor, ask: Ask) -> None:
        super().seal(game, ask)

    @action("GE-71", "Think again", weight=0.2)
    def unseal(self, game: GodEmperor, ask: Ask) -> None:
        super().unseal(game, ask)

    def proceed(self, game: GodEmperor) -> None:
        for seat in game.seats:
            if minions.hand(seat, self.table) in game.cards.zones:
                self._put_back(game, seat)


class Inspection(turns.AtTable, clock.Timed, OneSeat[GodEmperor]):
    """GE-81: a Sovereign at the table reads two Schemes."""

    happening = "The Sovereign inspects the Underground's Schemes."
    default = "The Sovereign inspects nothing."
    clock = "Protection"

    def _others(self, game: GodEmperor) -> list[Scheme]:
        return [s for s in schemes.at(game, self.table) if s.house != game.commanding_house]

    def chooser(self, game: GodEmperor) -> str:
        noble = game.commander
        return game.if_present(noble.seat) if noble and noble.table == self.table else ""

    def has_choice(self, game: GodEmperor) -> bool:
        return bool(self._others(game))

    @action("GE-81", "Inspect Schemes", main=True)
    def inspect(self, game: GodEmperor, ask: Ask) -> None:
        others = self._others(game)
        most = min(INSPECTIONS, len(others))
        chosen = ask.several("Inspect which?", others, least=most, most=most, as_buttons=True)
        ask.commit()
        game.finish(self)
        game.log(f"The Sovereign inspects {game.names([s.id for s in chosen])}.", "GE-81")
        for scheme in chosen:
            turns.peek(game, ask.seat, scheme, "GE-81")


class Dealing(turns.AtTable, clock.Phase, Scene[GodEmperor]):
    """GE-72: minions are dealt, and a hall is given time to haggle over them."""

    happening = "The plotters draw minions and make their bargains."
    clock = "Minions"

    def begin(self, game: GodEmperor) -> None:
        minions.deal(game, self.table)

    def seconds(self, game: GodEmperor) -> float | None:
        return super().seconds(game) if game.hall else None


class Closing(turns.AtTable, clock.Shown):
    clock = "Complete"
    briefly = 4

    closed: bool = False

    def _any_finished(self, game: GodEmperor) -> bool:
        return any(scheme.complete and scheme.table == self.table for scheme in game.schemes)

    def headline(self, game: GodEmperor) -> str:
        if self._any_finished(game):
            return "Finished Schemes leave the table, to strike at the Return."
        return "No Scheme is finished this month."

    def lingers(self, game: GodEmperor) -> bool:
        """A hall keeps to its timetable."""
        return game.hall or self._any_finished(game)

    def begin(self, game: GodEmperor) -> None:
        self.closed = True
        _complete(game, self.table)

    def proceed(self, game: GodEmperor) -> None:
        game.open_tables.remove(self.table)
        for seat in game.seats:
            if (zone := minions.hand(seat, self.table)) in game.cards.zones:
                game.cards.move_all(zone, minions.discards(game.house_of(seat)))
                del game.cards.zones[zone]


def _complete(game: GodEmperor, table: str) -> None:
    game.reveal(of=["plots"])
    for scheme in schemes.at(game, table):
        scheme.attackers = []
        terms = schemes.plot(game, scheme)
        needed = schemes.cost(game, terms, halved=scheme.halved)
        if terms.kind not in TRAPS and scheme.advancement >= needed:
            scheme.complete = True
            schemes.dismiss_protectors(game, scheme)
            there = [noble.seat for noble in minions.seated(game, table)]
            seats = tuple(dict.fromkeys([*there, *game.seats_of(scheme.house)]))
            game.log(f"{game.name(scheme.id)} is complete.", "GE-78", to=seats)
