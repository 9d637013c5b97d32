"""GE-75 to GE-77, GE-102 to GE-104: attacking a Scheme, its protectors and its traps."""

from throneroom.sdk import Ask, OneSeat, Refusal, action, counted
from throneroom_god_emperor.pack.rows import TRAPS
from throneroom_god_emperor.records import UNDERGROUND, Scheme
from throneroom_god_emperor.rules import clock, wording
from throneroom_god_emperor.rules.nobles.deaths import wound
from throneroom_god_emperor.rules.underground import minions, schemes
from throneroom_god_emperor.rules.underground.turns import AtTable, InTurn, peek
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import GodEmperor

SETBACK = 2


class Attacking(InTurn):
    clock = "Attack"
    deed = "attack"

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return "Pick a Scheme to attack: win through to read and foil it. It may be a trap."

    def _fresh(self, game: GodEmperor, seat: str, scheme: Scheme) -> list[str]:
        """The seat's nobles who have not attacked it, the least first."""
        nobles = sorted(game.played_by(seat), key=lambda noble: -noble.rank)
        return [n.id for n in nobles if n.table == self.table and n.id not in scheme.attackers]

    def why_not(self, game: GodEmperor, seat: str, scheme: Scheme) -> Refusal | None:
        if scheme.seat == seat:
            return Refusal("That is your own Scheme.", "GE-75")
        if not self._fresh(game, seat, scheme):
            return Refusal("Nobody attacks a Scheme twice in a month.", "GE-75")
        return None

    @action("GE-75", "Attack a Scheme", weight=2, always_shown=True)
    def attack(self, game: GodEmperor, ask: Ask) -> None:
        scheme = self.choose(game, ask)
        card = ask.card("With which minion?", self.cards(game, ask.seat))
        ask.commit()
        noble = self._fresh(game, ask.seat, scheme)[0]
        scheme.attackers.append(noble)
        self.last = ask.seat
        _strike(game, noble, scheme, card)


def _strike(game: GodEmperor, noble: str, scheme: Scheme, card: str) -> None:
    """GE-76, GE-77: play one minion against a Scheme's outermost protector."""
    game.reveal()
    seat, table = game.nobles[noble].seat, scheme.table
    minions.discard(game, seat, table, [card])
    blow = f"{game.seat_name(seat)} attacks {game.name(scheme.id)} with {game.name(card)}"
    if scheme.protectors:
        [guard] = game.cards[scheme.protectors[-1].zone]
        if not minions.beats(card, guard):
            game.log(f"{blow}, and is beaten off by {game.name(guard)}.", "GE-76")
            return
        schemes.dismiss(game, scheme.protectors.pop())
        game.log(f"{blow}, and beats {game.name(guard)}.", "GE-76")
    else:
        game.log(f"{blow}, and finds it unguarded.", "GE-75")
    if scheme.protectors:
        game.then(Pressing(table, noble, scheme.id))
    elif schemes.plot(game, scheme).kind in TRAPS:
        _spring_trap(game, noble, scheme)
    else:
        peek(game, seat, scheme, "GE-77")
        game.then(Foiling(table, noble, scheme.id))


def _spring_trap(game: GodEmperor, noble: str, trap: Scheme) -> None:
    kind, house = schemes.plot(game, trap).kind, game.nobles[noble].house
    game.log(f"{game.name(trap.id)} is a trap: {game.name(kind)}!", "GE-77")
    schemes.discard(game, trap)
    if kind == "ambush":
        wound(game, noble, 1, "an Ambush", "GE-103")
    else:
        lost, own = 0, schemes.of(game, house)
        while lost < SETBACK and any(scheme.advancement for scheme in own):
            max(own, key=lambda scheme: scheme.advancement).advancement -= 1
            lost += 1
        game.log(f"{game.name(house)} loses {lost} advancement.", "GE-102")
    for setter in game.attendees(trap.house, UNDERGROUND)[:1]:
        game.log(f"{game.name(trap.house)} draws a Favor for the trap.", "GE-104")
        favors.draw(game, setter, 1)


class MidAttack(AtTable, clock.Timed, OneSeat[GodEmperor]):
    clock = "Attack"

    noble: str
    scheme: str

    def target(self, game: GodEmperor) -> Scheme:
        return next(scheme for scheme in game.schemes if scheme.id == self.scheme)

    def moot(self, game: GodEmperor) -> bool:
        return not schemes.find(game, self.scheme)

    def chooser(self, game: GodEmperor) -> str:
        return game.if_present(game.nobles[self.noble].seat)


class Pressing(MidAttack):
    default = "The attack stops."

    def moot(self, game: GodEmperor) -> bool:
        return super().moot(game) or not self.cards(game, game.nobles[self.noble].seat)

    def headline(self, game: GodEmperor) -> str:
        left = counted(len(self.target(game).protectors), "protector")
        return f"{game.called(self.noble)} may press on: {game.name(self.scheme)} has {left} left."

    @action("GE-76", "Press on", main=True, weight=2)
    def press_on(self, game: GodEmperor, ask: Ask) -> None:
        card = ask.card("With which minion?", self.cards(game, ask.seat))
        ask.commit()
        game.finish(self)
        _strike(game, self.noble, self.target(game), card)

    @action("GE-76", "Stop")
    def stop(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class Foiling(MidAttack):
    default = "The Scheme is left."

    def headline(self, game: GodEmperor) -> str:
        return f"{game.called(self.noble)} reads {game.name(self.scheme)}."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        terms = schemes.known(game, seat, self.target(game))
        return f"{wording.in_full(game, terms)}. Foil it?" if terms else self.headline(game)

    @action("GE-77", "Foil it", main=True)
    def foil(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.log(f"{game.called(self.noble)} foils {game.name(self.scheme)}.", "GE-77")
        schemes.discard(game, self.target(game))

    @action("GE-77", "Leave it")
    def leave(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.log(f"{game.called(self.noble)} leaves {game.name(self.scheme)} be.", "GE-77")
