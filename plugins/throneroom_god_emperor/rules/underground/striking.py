"""GE-79, GE-82 to GE-101: at the Return, completed Schemes strike.

Everyone hears what a Scheme does, and nobody whose it was. One that fails is not heard of.
"""

from msgspec import field, structs

from throneroom.sdk import Ask, Hidden, Judgement, OneSeat, Pieces, Step, action, counted
from throneroom_god_emperor.records import Law, Scheme, Terms
from throneroom_god_emperor.rules import clock, house_rules, laws, moments, wording
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.nobles.deaths import wound
from throneroom_god_emperor.rules.underground import schemes
from throneroom_god_emperor.rules.underground.spying import Intelligence, Misinformation
from throneroom_god_emperor.rules.war_room import movement
from throneroom_god_emperor.rules.war_room.battle import kill
from throneroom_god_emperor.rules.wealth import buildings, purses
from throneroom_god_emperor.state import (
    FAVORS,
    FLAG,
    IMMORTAL,
    POSTED,
    POWER,
    RUINED,
    UNIT,
    GodEmperor,
)

NEXT_MONTH = (
    "forged-order",
    "black-powder",
    "delay",
    "bribes",
    "destroy-proposal",
    "leverage",
    "sow-dissent",
)
SLANDERED = "slandered"


def completed(game: GodEmperor) -> list["Strike"]:
    """GE-4: a Strike for each complete Scheme, in an order that says nothing of their authors."""

    def turn(scheme: Scheme) -> tuple[str, list[str], list[str], list[str], int, str, int]:
        terms = schemes.plot(game, scheme)
        aimed = terms.kind, terms.houses, terms.nobles, terms.regions, terms.amount, terms.detail
        return *aimed, game.houses.index(scheme.house)

    done = [scheme for scheme in game.schemes if scheme.complete]
    return [Strike(scheme.id) for scheme in sorted(done, key=turn)]


class Strike(Step[GodEmperor]):
    scheme: Hidden[str] = ""

    def proceed(self, game: GodEmperor) -> None:
        game.reveal(of=["plots", "scheme"])
        if not (scheme := schemes.find(game, self.scheme)):
            return
        terms = schemes.plot(game, scheme)
        text = f"{game.name(scheme.id)} strikes. {wording.in_full(game, terms)}."
        game.confide(text, "GE-78", scheme.house)
        schemes.discard(game, scheme)
        _pay_in_laws(game, terms)
        if terms.kind == "espionage":
            game.alongside(Intelligence(terms.other, terms.houses[0]))
        elif terms.kind == "counterespionage":
            game.alongside(Misinformation(terms.other, terms.houses[0]))
        elif terms.regions and terms.houses and terms.regions[0] not in _fitting(game, terms):
            game.then(SchemeAstray(terms))
        else:
            strike(game, terms)


def _pay_in_laws(game: GodEmperor, terms: Terms) -> None:
    """GE-114: pay for a Scheme on in-laws. Power is open to all, so spies pay only later."""
    house = terms.other
    for target in (target for target in terms.houses if game.in_laws(house, target)):
        if terms.kind in ("espionage", "counterespionage"):
            game.hush_money.append((house, target))
            text = f"You owe {game.name(target)} 1 Power, to be paid when Power is counted."
            game.confide(text, "GE-114", house)
        else:
            paid = purses.levy(game, house, POWER, 1, game.treasury(target))
            text = f"{game.name(house)} pays {game.name(target)} {paid} Power"
            game.confide(f"{text}: a Scheme on in-laws.", "GE-114", house, target)


def _fitting(game: GodEmperor, terms: Terms) -> list[str]:
    """Where the Scheme could work, the target's largest stack first."""
    [target] = terms.houses
    regions = (
        game.castles(target) if terms.kind == "sabotage" else [a.place for a in game.armies(target)]
    )
    return sorted(regions, key=lambda region: -game.units(target, region))


class SchemeAstray(Judgement[GodEmperor]):
    """GE-79: a Scheme whose region no longer fits is given another."""

    default = "It strikes the target's largest stack."
    usually_routine = True

    terms: Hidden[Terms] = field(default_factory=lambda: Terms(""))

    def moot(self, game: GodEmperor) -> bool:
        return self.terms.other not in game.contenders()

    def waits_for(self, game: GodEmperor) -> list[str]:
        return super().waits_for(game) if len(_fitting(game, self.terms)) > 1 else []

    def headline(self, game: GodEmperor) -> str:
        what = f" {wording.in_full(game, self.terms)}." if self.terms.kind else ""
        return f"A Scheme's region no longer fits.{what}"

    @action("GE-79", "Pick another region")
    def redirect(self, game: GodEmperor, ask: Ask) -> None:
        region = ask.place("Where does it strike?", _fitting(game, self.terms))
        ask.commit()
        game.finish(self)
        self._strike(game, region)

    def proceed(self, game: GodEmperor) -> None:
        if regions := _fitting(game, self.terms):
            self._strike(game, regions[0])
        else:
            _come_to_nothing(game, self.terms, "its target is gone")

    def _strike(self, game: GodEmperor, region: str) -> None:
        regions, board = [region], game.components.board
        if self.terms.kind == "secret-roads":
            distances = board.distances(self.terms.regions[1])
            regions += sorted(board.neighbours(region), key=lambda r: distances.get(r, 99))[:1]
        strike(game, structs.replace(self.terms, regions=regions))


def _come_to_nothing(game: GodEmperor, terms: Terms, why: str) -> None:
    text = f"Your {game.name(terms.kind)} comes to nothing: {why.rstrip('.')}."
    game.confide(text, laws.rule_of(game, terms.kind), terms.other)


def _leave_in_force(game: GodEmperor, terms: Terms) -> None:
    """Put a Scheme in force for next month, keeping its author apart where that matters."""
    game.effects.append(Law(structs.replace(terms, other=""), until=game.month + 1))
    if terms.kind == "forged-order":
        for seat in game.seats_of(terms.houses[0]):
            game.forged.setdefault(seat, []).append(terms.other)
    elif terms.kind in ("destroy-proposal", "leverage"):
        game.meddlers.append(terms)


def _report(game: GodEmperor, terms: Terms, what: str, at: str = "", *, news: bool = False) -> None:
    """Tell everyone what a Scheme has done."""
    text, rule = f"{what}: {game.name(terms.kind)}.", laws.rule_of(game, terms.kind)
    game.report(text, rule, at, news=news, moment=moments.strike(terms, what))


def strike(game: GodEmperor, terms: Terms) -> None:
    house, why, rule = terms.other, game.name(terms.kind), laws.rule_of(game, terms.kind)
    target = terms.houses[0] if terms.houses else ""
    match terms.kind:
        case kind if game.components.house_rule(kind):
            house_rules.call(game, terms)
        case kind if kind in NEXT_MONTH:
            _leave_in_force(game, terms)
            _report(game, terms, f"{wording.sentence(game, terms)} next month")
        case "assassinate" if terms.nobles[0] not in (*game.nobles, game.throne.sovereign):
            _come_to_nothing(game, terms, "he no longer reigns")
        case "assassinate":
            what = f"Assassins fall on {game.name(terms.nobles[0])}"
            wound(game, terms.nobles[0], 2, why, rule, moments.strike(terms, what))
        case "spread-rumors":
            taken = purses.levy(game, target, POWER, 1, game.treasury(house))
            loss = "loses 1 Power" if taken else "has no Power to lose"
            _report(game, terms, f"{game.name(target)} {loss}")
        case "slander":
            game.then(Slander(house, terms.nobles[0]))
        case "capture-hostage":
            locked = hostages.stake(game, hostages.seize(game, house, target))
            _report(game, terms, f"A hostage is taken from {game.name(target)}, with {locked}")
        case "rescue":
            held = hostages.unbound(game, target).get(terms.numbers[0])
            if held:
                hostages.release(game, held)
                _report(game, terms, f"{game.name(target)} loses {hostages.name(game, held)}")
            else:
                _come_to_nothing(game, terms, "the hostage is gone, or beyond rescue")
        case "capture-building":
            built = buildings.numbered(game, terms.numbers[0])
            if built and built.house == target:
                _report(game, terms, f"{buildings.name(game, built)} is taken", news=True)
                built.house, built.priest = house, built.priest and game.leader(house).id
            else:
                _come_to_nothing(game, terms, "the building is gone")
        case "sabotage":
            [castle] = terms.regions
            for flag in game.pieces.find(FLAG, place=castle):
                game.pieces.remove(flag.id)
            game.statuses.set(castle, RUINED, str(game.month))
            _report(game, terms, f"The castle of {game.name(castle)} falls", castle, news=True)
        case "drag-the-gods-down":
            _drag_down(game, terms)
        case _:
            _strike_army(game, terms)


def _strike_army(game: GodEmperor, terms: Terms) -> None:
    house, [target], region = terms.other, terms.houses, terms.regions[0]
    count = min(terms.amount, game.units(target, region))
    units = f"{counted(count, 'unit')} in {game.name(region)}"
    if terms.kind == "secret-roads":
        if barred := movement.why_barred(game, target, terms.regions[1]):
            _come_to_nothing(game, terms, barred.text)
            return
        game.pieces.move(Pieces.heap_id(UNIT, target, region), terms.regions[1], count)
        text = f"{game.name(target)} finds {units} moved to {game.name(terms.regions[1])}"
        _report(game, terms, text, terms.regions[1])
    elif terms.kind == "mass-poisoning" and (
        ban := laws.between(game, house, target, "military-ban")
    ):
        _come_to_nothing(game, terms, f"{laws.title(game, ban)} forbids it")
    elif terms.kind == "corrupt" and not game.stock(house):
        _come_to_nothing(game, terms, "its stock is empty")
    else:
        kill(game, target, region, count)
        if terms.kind == "corrupt":
            game.pieces.add(UNIT, house, region)
        _report(game, terms, f"{game.name(target)} loses {units}", region)


def _drag_down(game: GodEmperor, terms: Terms) -> None:
    """GE-100: remove an Immortal for a month: the chosen one, if it is still at its post."""
    heaps = game.pieces.find(IMMORTAL)
    chosen = [heap for heap in heaps if heap.owner == POSTED and heap.place in terms.regions]
    if not (heaps := chosen or sorted(heaps, key=lambda heap: heap.owner == POSTED)):
        _come_to_nothing(game, terms, "no Immortal is left")
        return
    game.pieces.add(IMMORTAL, heaps[0].owner, heaps[0].place, -1)
    game.immortals_due.append(game.month + 2)
    _report(game, terms, "An Immortal is gone until next month ends", news=True)
    laws.end_unguarded(game)


class Slander(clock.Timed, OneSeat[GodEmperor]):
    """GE-84: an unnamed thief reads a noble's Favors and steals one."""

    happening = "Someone goes through the Favors of {victim}."
    default = "The first of the Favors is stolen."
    clock = "Return"
    discreet = True

    house: Hidden[str] = ""
    victim: str = ""
    thief: Hidden[str] = ""

    def begin(self, game: GodEmperor) -> None:
        victim = game.nobles[self.victim]
        self.thief = game.spokesman(self.house) or game.leader(self.house).seat
        game.cards.create(SLANDERED, FAVORS, seen_by=(self.thief, victim.seat))
        game.cards.move_all(game.purse(victim), SLANDERED)

    def chooser(self, game: GodEmperor) -> str:
        return game.if_present(self.thief)

    def has_choice(self, game: GodEmperor) -> bool:
        return len(game.cards[SLANDERED]) > 1

    @action("GE-84", "Steal a Favor", main=True)
    def steal(self, game: GodEmperor, ask: Ask) -> None:
        card = ask.card("Steal which?", game.cards[SLANDERED])
        ask.commit()
        game.finish(self)
        self._take(game, [card])

    def proceed(self, game: GodEmperor) -> None:
        self._take(game, game.cards[SLANDERED][:1] if self.house in game.contenders() else [])

    def _take(self, game: GodEmperor, cards: list[str]) -> None:
        game.reveal((self.thief, game.nobles[self.victim].seat))
        for card in cards:
            game.cards.move(card, SLANDERED, game.treasury(self.house))
        game.cards.move_all(SLANDERED, game.purse(game.nobles[self.victim]))
        del game.cards.zones[SLANDERED]
        loss = "loses a Favor" if cards else "loses no Favor"
        _report(game, Terms("slander"), f"{game.name(self.victim)} {loss}")
