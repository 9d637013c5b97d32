"""GE-73, GE-74: taking turns at a table, to advance and to protect Schemes."""

from collections.abc import Callable
from typing import ClassVar

from msgspec import field

from throneroom.sdk import Ask, Refusal, Step, action, after, counted
from throneroom_god_emperor.pack.rows import TRAPS
from throneroom_god_emperor.records import Protector, Scheme
from throneroom_god_emperor.rules import clock, wording
from throneroom_god_emperor.rules.rooms import PASS_THE_ROOM
from throneroom_god_emperor.rules.underground import minions, schemes
from throneroom_god_emperor.state import GodEmperor


def progress(game: GodEmperor, seat: str, scheme: Scheme) -> str:
    """What a seat knows of a Scheme, in a few words."""
    terms = schemes.known(game, seat, scheme)
    if terms and terms.kind in TRAPS:
        return f"{game.name(terms.kind)}, a trap"
    if terms:
        needed = schemes.cost(game, terms, halved=scheme.halved)
        return f"{game.name(terms.kind)}, {scheme.advancement} of {needed}"
    return f"{scheme.advancement} advancement"


def pick(
    game: GodEmperor,
    ask: Ask,
    question: str,
    among: list[Scheme],
    unless: Callable[[Scheme], Refusal | None] = lambda scheme: None,
    *,
    on_table: bool = True,
) -> Scheme:
    """Ask for a Scheme. `on_table` says that the cards are laid out, and can be clicked."""

    def preview(scheme: Scheme) -> str:
        guards = f"; {counted(len(scheme.protectors), 'protector')}" if scheme.protectors else ""
        return progress(game, ask.seat, scheme) + guards

    among = sorted(among, key=lambda scheme: scheme.house != game.house_of(ask.seat))
    return (ask.piece if on_table else ask.one)(question, among, unless=unless, preview=preview)


def peek(game: GodEmperor, seat: str, scheme: Scheme, rule: str) -> None:
    schemes.show(game, scheme, seat)
    text = f"{game.name(scheme.id)} is {wording.in_full(game, schemes.plot(game, scheme))}."
    game.log(text, rule, to=(seat,))


class AtTable(Step[GodEmperor]):
    table: str

    def venue(self, game: GodEmperor) -> str:
        return clock.table_venue(self.table)

    def cards(self, game: GodEmperor, seat: str) -> list[str]:
        return sorted(game.cards[minions.hand(seat, self.table)])


class InTurn(AtTable, clock.Timed, kw_only=True):
    """A phase in which a table's seats take turns. One that can do nothing is passed over."""

    default = "Whoever has yet to play passes."
    deed: ClassVar[str] = ""

    done: list[str] = field(default_factory=list)
    last: str = ""
    """Whose turn has just ended, where turns go round."""

    def why_not(self, game: GodEmperor, seat: str, scheme: Scheme) -> Refusal | None:
        return None

    def waits_for(self, game: GodEmperor) -> list[str]:
        seats, live = minions.players(game, self.table), schemes.at(game, self.table)
        for seat in after(seats, self.last):
            waiting = seat not in self.done and self.cards(game, seat)
            if waiting and any(not self.why_not(game, seat, scheme) for scheme in live):
                return [seat]
        return []

    def headline(self, game: GodEmperor) -> str:
        turn = self.waits_for(game)
        return f"{game.seat_name(turn[0])} may {self.deed} Schemes." if turn else ""

    def choose(self, game: GodEmperor, ask: Ask) -> Scheme:
        question, live = f"{self.deed.capitalize()} which Scheme?", schemes.at(game, self.table)
        return pick(game, ask, question, live, lambda s: self.why_not(game, ask.seat, s))

    def sit_out(self, game: GodEmperor, seat: str, *deeds: str) -> None:
        """End a seat's turn, and pass for it in these later phases."""
        self.done.append(seat)
        for later in game.steps(InTurn):
            if later.table == self.table and later.deed in deeds:
                later.done.append(seat)

    @action("", "Pass", public=True, main=True)
    def end_turn(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        self.sit_out(game, ask.seat)


class Advancing(InTurn, kw_only=True):
    clock = "Advancement"
    deed = "advance"

    spent: list[str] = field(default_factory=list)

    def pass_warning(self, game: GodEmperor, seat: str) -> str:
        own = [s for s in schemes.at(game, self.table) if s.house == game.house_of(seat)]
        idle = seat not in self.spent and any(schemes.to_go(game, seat, s) for s in own)
        return "You have advanced nothing. There is no other chance this month." if idle else ""

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return "Pick a Scheme to advance or protect. Minions that you keep can attack."

    @action("GE-73", "Advance a Scheme", weight=2)
    def advance(self, game: GodEmperor, ask: Ask) -> None:
        scheme = self.choose(game, ask)
        held, needed = self.cards(game, ask.seat), schemes.to_go(game, ask.seat, scheme)
        cards = ask.several(
            f"It needs {needed} more. With which minions?" if needed else "With which minions?",
            held,
            least=1,
            subject="card",
            suggested=minions.enough(held, needed) if needed else None,
        )
        wasted = needed is not None and len(cards) > len(minions.enough(sorted(cards), needed))
        spends = f"You are spending {sum(map(minions.worth, cards))}, and it needs {needed}."
        ask.commit(warning=f"{spends} Minions that you keep can protect or attack." * wasted)
        self.spent.append(ask.seat)
        minions.discard(game, ask.seat, self.table, cards)
        scheme.advancement += sum(map(minions.worth, cards))
        text = (
            f"{game.seat_name(ask.seat)} advances {game.name(scheme.id)}. "
            f"Its advancement is now {scheme.advancement}."
        )
        game.log(text, "GE-73")

    @action("GE-74", "Protect a Scheme")
    def protect(self, game: GodEmperor, ask: Ask) -> None:
        Protecting(self.table).protect(game, ask)

    @action("GE-73", "Keep the rest to attack", main=True)
    def keep(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(warning=self.pass_warning(game, ask.seat))
        self.sit_out(game, ask.seat, "protect")

    @action("GE-73", "Protect after the others")
    def end_turn(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(warning=self.pass_warning(game, ask.seat))
        self.sit_out(game, ask.seat)

    @action("GE-73", PASS_THE_ROOM, weight=0.2)
    def pass_room(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(warning=self.pass_warning(game, ask.seat))
        self.sit_out(game, ask.seat, "protect", "attack")


class Protecting(InTurn):
    clock = "Protection"
    deed = "protect"

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return "Pick a Scheme to protect with minions, or keep them to attack."

    def why_not(self, game: GodEmperor, seat: str, scheme: Scheme) -> Refusal | None:
        if (needed := len(scheme.protectors) + 1) > len(self.cards(game, seat)):
            return Refusal(f"One more protector there would take {needed} cards.", "GE-74")
        return None

    @action("GE-74", "Protect a Scheme", always_shown=True)
    def protect(self, game: GodEmperor, ask: Ask) -> None:
        scheme, held = self.choose(game, ask), self.cards(game, ask.seat)
        toll = len(scheme.protectors)
        question = "With which minions? The last is outermost."
        guards = ask.several(question, held, least=1, most=len(held) - toll, subject="card")
        for card in guards:
            held.remove(card)
        if len(held) > toll:
            question = "Discard one for each protector already there."
            held = (
                ask.several(question, held, least=toll, most=toll, subject="card") if toll else []
            )
        ask.commit()
        game.reveal()
        minions.discard(game, ask.seat, self.table, held)
        house = game.house_of(ask.seat)
        for card in guards:
            protector = Protector(house, f"{scheme.id}:{len(scheme.protectors)}")
            game.cards.create(protector.zone, minions.deck(house), seen_by=(ask.seat,))
            game.cards.move(card, minions.hand(ask.seat, self.table), protector.zone)
            scheme.protectors.append(protector)
        added = counted(len(guards), "protector")
        game.log(f"{game.seat_name(ask.seat)} puts {added} on {game.name(scheme.id)}.", "GE-74")

    @action("GE-74", PASS_THE_ROOM, public=True, weight=0.2)
    def pass_room(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        self.sit_out(game, ask.seat, "attack")
