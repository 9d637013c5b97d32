"""Meeting each card of the Line, to Engage it or Evade it (PI-13 to PI-24)."""

from collections import Counter
from collections.abc import Mapping

from throneroom.sdk import Ask, Refusal, Step, Working, action, counted, listed, percent, refuse
from throneroom_pulp_invasion.pack.rows import ABILITIES, COLOURS, INSTANT
from throneroom_pulp_invasion.rules import (
    abilities,
    bag,
    fatal_choices,
    instants,
    staging,
    ways_out,
)
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.modifiers import Challenge, challenge
from throneroom_pulp_invasion.rules.places import ENGAGE, EVADE, line_place
from throneroom_pulp_invasion.rules.windows import DieMoment, Window, ask_or_proceed
from throneroom_pulp_invasion.rules.wording import points_in_words
from throneroom_pulp_invasion.state import BAG, LINE, PulpInvasion

MOST_ON_A_BUTTON = 40
"""The window leaves a longer preview off its button."""


def why_not_engage(game: PulpInvasion, asked: Challenge) -> Refusal | None:
    if not asked.strength.total:
        return Refusal("A card with Strength 0 must be Evaded.", "PI-17")
    cost = asked.cost.total
    if not abilities.can_pay(game.abilities, asked.ability, cost):
        return Refusal(f"You cannot pay {cost} {ABILITIES[asked.ability]}.", "PI-20")
    return None


def why_not_evade(game: PulpInvasion, asked: Challenge) -> Refusal | None:
    if game.aid_spent and not why_not_engage(game, asked):
        return Refusal("You have spent aid on this card, so you must Engage it.", "PI-20")
    return None


def _engageable(game: PulpInvasion) -> Challenge:
    asked = challenge(game)
    refuse(why_not_engage(game, asked))
    return asked


def evade_risk(game: PulpInvasion, asked: Challenge, fee: str = "") -> float:
    """The chance of losing the game by Evading: with this fee, or with the safest."""
    have, cubes, ahead = game.abilities, game.bag, fatal_choices.losses_ahead(game)
    fees = [fee] if fee else [ability for ability in have if have[ability]]
    paid = [abilities.after(have, {ability: 1}) for ability in fees]
    return min((bag.chance_of_defeat(p, cubes, asked.evade.total, ahead) for p in paid), default=1)


def usual_payment(game: PulpInvasion, asked: Challenge) -> dict[str, int]:
    """The points that each Ability covers, unless the player chooses otherwise."""
    ahead = fatal_choices.losses_ahead(game)
    return abilities.cheapest(game.abilities, asked.ability, asked.cost.total, ahead)


def cheapest_price(game: PulpInvasion, asked: Challenge) -> dict[str, int]:
    return abilities.price(usual_payment(game, asked), asked.ability)


def _can_choose_payment(game: PulpInvasion, asked: Challenge) -> bool:
    means = abilities.means(game.abilities, asked.ability, asked.cost.total)
    return len(means) > 1 and sum(means.values()) > asked.cost.total


def _is_plain(game: PulpInvasion, asked: Challenge, covered: dict[str, int]) -> bool:
    """Whether this payment is the one on the card, or the only one."""
    return covered.get(asked.ability, 0) == asked.cost.total or not _can_choose_payment(game, asked)


def payment_id(covered: Mapping[str, int]) -> str:
    """The points of a cost that each Ability covers: `1D 1S`."""
    return " ".join(f"{points}{ability}" for ability, points in sorted(covered.items()) if points)


def _ask_payment(game: PulpInvasion, ask: Ask, asked: Challenge) -> dict[str, int]:
    """Each whole payment is one answer: the usual one first, and then the cheapest."""
    needed, cost, usual = asked.ability, asked.cost.total, payment_id(usual_payment(game, asked))
    ways = abilities.payments(game.abilities, needed, cost)
    prices = {payment_id(way): abilities.price(way, needed) for way in ways}

    def left(way: str) -> str:
        return f"leaves {listed(str(game.abilities[a] - n) for a, n in prices[way].items())}"

    return prices[
        ask.one(
            f"Pay {cost} {ABILITIES[needed]} how? Other Abilities pay double.",
            sorted(prices, key=lambda way: (way != usual, sum(prices[way].values()))),
            label=lambda way: points_in_words(prices[way]),
            preview=left,
            warning=lambda way: fatal_choices.payment_warning(game, prices[way]),
        )
    ]


def _paying(game: PulpInvasion, spent: Mapping[str, int]) -> str:
    """A button's price. It marks an Ability that it empties, since two at 0 lose the game."""
    price = {ABILITIES[ability]: n for ability, n in spent.items() if n}
    emptied = [ABILITIES[a] for a, n in spent.items() if n and n == game.abilities[a]]
    parts = (f"{n} {name}{' (leaves 0)' * (name in emptied)}" for name, n in price.items())
    words = f"pay {listed(parts) or 'nothing'}"
    if not emptied or len(words) <= MOST_ON_A_BUTTON:
        return words
    which = f"{len(emptied)} Abilities" if emptied[1:] else emptied[0]
    return f"pay {sum(price.values())}, leaving {which} at 0"


def _is_routine(game: PulpInvasion) -> bool:
    """Whether the card being faced can be Engaged at its own price, and at no risk."""
    asked = challenge(game)
    if why_not_engage(game, asked):
        return False
    price = cheapest_price(game, asked)
    as_printed = price.get(asked.ability, 0) == asked.cost.total
    return as_printed and not fatal_choices.payment_warning(game, price)


def _yet_to_meet(game: PulpInvasion) -> list[str]:
    """The cards still to be Engaged or Evaded, from the one being faced."""
    waiting = {step.card for step in game.steps(EngageOrEvade)}
    return [card for card in game.cards[LINE] if card in waiting]


def _printed_price(game: PulpInvasion, cards: list[str]) -> Counter[str]:
    total = Counter[str]()
    for asked in (challenge(game, card) for card in cards):
        total[asked.ability] += asked.cost.total
    return +total


def _why_not_together(game: PulpInvasion, cards: list[str]) -> Refusal | None:
    if not all(challenge(game, card).strength.total for card in cards):
        return Refusal("A card with Strength 0 must be Evaded.", "PI-17")
    if not _is_routine(game) or _printed_price(game, cards) - Counter(game.abilities):
        return Refusal("You cannot safely pay each card's own price. Take them one by one.")
    return None


def _evade_warning(game: PulpInvasion, asked: Challenge, fee: str = "") -> str:
    if not (risk := evade_risk(game, asked, fee)):
        return ""
    ahead = fatal_choices.still_to_come(game)
    if risk == 1:
        return f"This Evade is certain to lose the game{ahead}."
    return f"The chance that this Evade loses the game is {percent(risk)}{ahead}."


def engaging_loses(game: PulpInvasion, asked: Challenge) -> bool:
    """Whether the card can be Engaged, but only at a price that loses the game."""
    able = not why_not_engage(game, asked)
    return able and bool(fatal_choices.payment_warning(game, cheapest_price(game, asked)))


def _may_survive_an_evade(game: PulpInvasion, asked: Challenge) -> bool:
    return not why_not_evade(game, asked) and evade_risk(game, asked) < 1


def _other_way(game: PulpInvasion, asked: Challenge, *, evading: bool) -> str:
    """What to do in place of a payment or an Evade that is sure to lose the game."""
    if not (why_not_engage(game, asked) or engaging_loses(game, asked)):
        return f"{'Engage it' if evading else 'Pay another way'} to avoid that."
    plays, may_evade = ways_out.from_the_card(game), _may_survive_an_evade(game, asked)
    risk = evade_risk(game, asked)
    if may_evade and not risk:
        return f"{'Pay the fee from another Ability' if evading else 'Evade it'} to avoid that."
    if plays and (plays[0].sure or not may_evade):
        return plays[0].advice(game)
    if may_evade:
        instead = "Another fee" if evading else "Evading"
        return f"{instead} has a {percent(1 - risk)} chance to avoid that."
    return ""


class MeetTheLine(Step[PulpInvasion]):
    """Queues each card's steps (PI-13). A card without instants needs no window before them."""

    def proceed(self, game: PulpInvasion) -> None:
        for card in map(game.card, game.cards[LINE]):
            if card.strength is None or any(effect.verb in INSTANT for effect in card.text):
                game.then(Meet(card.id))
            if card.strength is not None:
                game.then(EngageOrEvade(card.id))


class Facing(Window):
    card: str

    def moot(self, game: PulpInvasion) -> bool:
        return self.card not in game.cards[LINE]

    def begin(self, game: PulpInvasion) -> None:
        if game.facing != self.card:
            game.facing, game.boosts, game.aid_spent = self.card, [], False


class Meet(Facing):
    """The window before a card's instants, which then happen."""

    happening = "{card} is about to take effect. Play something first?"

    def has_choice(self, game: PulpInvasion) -> bool:
        waved_on = game.pressing_on and not instants.warning_for(game, game.card(self.card).text)
        return not waved_on and super().has_choice(game)

    def escapes(self, game: PulpInvasion) -> list[ways_out.WayOut]:
        text = game.card(self.card).text
        if not instants.warning_for(game, text):
            return []
        return ways_out.from_a_loss(game, self.when, instants.losses(game, text))

    def stands_out(self, game: PulpInvasion) -> str | None:
        return next((way.plays[0].action for way in self.escapes(game)), None)

    @action("PI-13", "Go on", public=True, main=True)
    def carry_on(self, game: PulpInvasion, ask: Ask) -> None:
        defeat = instants.warning_for(game, game.card(self.card).text)
        advice = [way.advice(game) for way in self.escapes(game)[:1]]
        self.go_on(game, ask, " ".join([defeat, *advice]))

    def proceed(self, game: PulpInvasion) -> None:
        card = game.card(self.card)
        instants.queue(game, card.id, card.text, "PI-13")
        if card.strength is None:
            game.outcomes[card.id] = "read"


class EngageOrEvade(Facing):
    when = Moment.CHOICE

    def begin(self, game: PulpInvasion) -> None:
        super().begin(game)
        game.pressing_on = game.pressing_on and _is_routine(game)

    def has_choice(self, game: PulpInvasion) -> bool:
        return not game.pressing_on

    def proceed(self, game: PulpInvasion) -> None:
        game.pressing_on = game.pressing_on and self.card != game.last_to_engage
        _pay_and_engage(game, cheapest_price(game, challenge(game)))

    def is_lost_as_it_stands(self, game: PulpInvasion) -> bool:
        """Whether the usual move, to Engage or else to Evade, is sure to lose the game."""
        asked = challenge(game)
        if why_not_engage(game, asked):
            return evade_risk(game, asked) == 1
        return engaging_loses(game, asked)

    def escapes(self, game: PulpInvasion) -> list[ways_out.WayOut]:
        """The plays that avoid such a loss. A gamble counts only if Evading is hopeless too."""
        if not self.is_lost_as_it_stands(game):
            return []
        may_evade = _may_survive_an_evade(game, challenge(game))
        return [way for way in ways_out.from_the_card(game) if way.sure or not may_evade]

    def stands_out(self, game: PulpInvasion) -> str | None:
        if not self.is_lost_as_it_stands(game):
            return None
        otherwise = "evade" if _may_survive_an_evade(game, challenge(game)) else ""
        return next((way.plays[0].action for way in self.escapes(game)), otherwise)

    def aid_peril(self, game: PulpInvasion, source: str, aids: list[int]) -> tuple[str, bool]:
        warning = fatal_choices.aid_warning(game, aids)
        if fatal_choices.aid_risk(game, aids) < 1:
            return warning, False
        for way in ways_out.from_the_card(game):
            rest = tuple(play for play in way.plays if play.source != source)
            if 0 < len(rest) < len(way.plays):
                steps = ways_out.WayOut(rest, way.sure).steps(game)
                return f"You must then Engage, and will lose unless you also {steps}.", False
        return f"{warning} {_other_way(game, challenge(game), evading=False)}".strip(), True

    def headline(self, game: PulpInvasion) -> str:
        asked, name = challenge(game), game.name(game.facing)
        for way in self.escapes(game)[:1]:
            move = "Evading" if why_not_engage(game, asked) else "Engaging"
            return f"{move} {name} now loses the game. {way.advice(game)}"
        if refusal := why_not_engage(game, asked):
            instead = ", or play something first" * self.has_play(game)
            return f"{refusal.text} Evade {name}{instead}."
        cost = points_in_words({asked.ability: asked.cost.total})
        return f"Engage {name} for {cost}{'.' if game.aid_spent else ', or Evade it.'}"

    @action("PI-19", "Engage", public=True, main=True, weight=3)
    def engage(self, game: PulpInvasion, ask: Ask) -> None:
        self._engage(game, ask, _engageable(game))

    @action("PI-19", "Engage the rest", public=True)
    def engage_rest(self, game: PulpInvasion, ask: Ask) -> None:
        """Engage the rest of the Line, stopping at a price that is unusual or dangerous."""
        if len(rest := _yet_to_meet(game)) < 2:
            raise Refusal("This is the last card to Engage.")
        self._engage_run(game, ask, rest, to_the_end=True)

    def _engage_run(
        self, game: PulpInvasion, ask: Ask, cards: list[str], *, to_the_end: bool = False
    ) -> None:
        refuse(_why_not_together(game, cards))
        ask.commit(_paying(game, _printed_price(game, cards)))
        game.pressing_on, game.last_to_engage = True, "" if to_the_end else cards[-1]

    @action("PI-21", "Evade", public=True)
    def evade(self, game: PulpInvasion, ask: Ask) -> None:
        asked = challenge(game)
        refuse(why_not_evade(game, asked))
        if why_not_engage(game, asked):
            raise Refusal("This Evade is forced.", "PI-20")
        self._evade(game, ask, asked)

    @action("PI-21", "Evade", public=True, main=True)
    def forced_evade(self, game: PulpInvasion, ask: Ask) -> None:
        """Evade a card that cannot be Engaged. As its own action, it can be the gold button."""
        asked = challenge(game)
        if not why_not_engage(game, asked):
            raise Refusal("This card can be Engaged.", "PI-20")
        self._evade(game, ask, asked)

    @action("PI-19", "Pay another way", public=True)
    def pay(self, game: PulpInvasion, ask: Ask) -> None:
        asked = _engageable(game)
        if not _can_choose_payment(game, asked):
            raise Refusal("There is only one way to pay.", "PI-19")
        if not _is_plain(game, asked, usual_payment(game, asked)):
            raise Refusal("Engage lets you choose the payment.", "PI-19")
        self._engage(game, ask, asked, choosing=True)

    @action("PI-13", "Go ahead", public=True, listed=False, weight=0.2)
    def drag(self, game: PulpInvasion, ask: Ask) -> None:
        """Engage or Evade by dragging the card. A later card takes those before it along."""
        waiting = Refusal("Cards are resolved one by one, from the left.", "PI-13")
        rest = _yet_to_meet(game)
        runs = {card: rest[: n + 1] for n, card in enumerate(rest)}

        def why_not_yet(card: str) -> Refusal | None:
            if card != game.facing and card not in runs:
                return Refusal(f"You are done with {game.name(card)}.", "PI-13")
            able = card == game.facing or not _why_not_together(game, runs[card])
            return None if able else waiting

        card = ask.piece("Which card?", game.cards[LINE], unless=why_not_yet)
        if card != game.facing:
            run = runs[card]
            price = points_in_words(_printed_price(game, run))
            ask.place(
                f"Engage {game.names(run)}?",
                [ENGAGE, EVADE],
                label=lambda way: f"Pay {price}" if way == ENGAGE else "Evade",
                unless=lambda way: None if way == ENGAGE else waiting,
                preview=lambda _: f"{len(run)} cards",
            )
            self._engage_run(game, ask, run)
            return
        asked = challenge(game)

        def preview(way: str) -> str:
            if way == ENGAGE:
                return f"Pay {points_in_words(cheapest_price(game, asked))}"
            return f"Pay 1, draw {counted(asked.evade.total, 'cube')}"

        def warning(way: str) -> str:
            if way == ENGAGE:
                return fatal_choices.payment_warning(game, cheapest_price(game, asked))
            return _evade_warning(game, asked)

        way = ask.place(
            "Engage or Evade?",
            [ENGAGE, EVADE],
            label=str.title,
            unless=lambda way: (why_not_engage if way == ENGAGE else why_not_evade)(game, asked),
            preview=preview,
            warning=warning,
        )
        (self._engage if way == ENGAGE else self._evade)(game, ask, asked)

    def _engage(
        self, game: PulpInvasion, ask: Ask, asked: Challenge, *, choosing: bool = False
    ) -> None:
        """Pay and Engage. The price on the card is paid at once, and any other is shown first."""
        spent = cheapest_price(game, asked)
        if choosing or not _is_plain(game, asked, usual_payment(game, asked)):
            spent = _ask_payment(game, ask, asked)
        if defeat := fatal_choices.payment_warning(game, spent):
            defeat = f"{defeat} {_other_way(game, asked, evading=False)}".strip()
        ask.commit(_paying(game, spent), defeat, fatal=bool(defeat))
        game.finish(self)
        _pay_and_engage(game, spent)

    def _evade(self, game: PulpInvasion, ask: Ask, asked: Challenge) -> None:
        have = game.abilities
        fee = ask.one(
            "Pay the fee of 1 from which Ability?",
            sorted(have, key=lambda ability: -have[ability]),
            label=lambda ability: f"Pay 1 {ABILITIES[ability]}",
            unless=lambda ability: abilities.why_empty(game, ability),
            preview=lambda ability: f"leaves {have[ability] - 1}",
            warning=lambda ability: _evade_warning(game, asked, ability),
        )
        warning, fatal = _evade_warning(game, asked, fee), evade_risk(game, asked, fee) == 1
        if fatal:
            warning = f"{warning} {_other_way(game, asked, evading=True)}".strip()
        ask.commit(warning=warning, fatal=fatal)
        game.finish(self)
        game.outcomes[game.facing] = "evaded"
        text = f"You Evade {game.name(game.facing)}, for a fee of 1 {ABILITIES[fee]}."
        game.log(text, "PI-21", at=_place(game))
        abilities.spend(game, {fee: 1})
        if not game.result:
            ask_or_proceed(game, Evading(asked.evade.total))


def _pay_and_engage(game: PulpInvasion, spent: dict[str, int]) -> None:
    working = _working(game, spent)
    game.outcomes[game.facing] = "engaged"
    text = f"You Engage {game.name(game.facing)} for {points_in_words(spent)}."
    game.log(text, "PI-19", at=_place(game), sums=[working])
    abilities.spend(game, spent)
    ask_or_proceed(game, Engaged())


def _working(game: PulpInvasion, spent: dict[str, int]) -> Working:
    asked = challenge(game)
    changes = [
        (game.name(source), by) for source, by in asked.strength.changes + asked.cost.changes
    ]
    printed = ("Printed Strength", game.card(game.facing).strength or 0)
    dearer = ("Paid in another Ability, at two for one", sum(spent.values()) - asked.cost.total)
    return Working.adding(points_in_words(spent), "Paid", [printed, *changes, dearer])


def _place(game: PulpInvasion) -> str:
    return line_place(game.cards[LINE].index(game.facing))


class Engaged(DieMoment):
    when = Moment.ENGAGED

    def headline(self, game: PulpInvasion) -> str:
        return f"{game.name(game.facing)} is Engaged. Use a die?"

    @action("PI-42", "Go on", public=True, main=True)
    def carry_on(self, game: PulpInvasion, ask: Ask) -> None:
        self.go_on(game, ask)


class Evading(DieMoment):
    """Draws until enough cubes of the three Abilities have come out (PI-22, PI-23)."""

    when = Moment.EVADING

    cubes: int

    def headline(self, game: PulpInvasion) -> str:
        return f"You are about to draw {counted(self.cubes, 'cube')} to Evade. Use a die first?"

    @action("PI-22", "Draw", public=True, main=True)
    def carry_on(self, game: PulpInvasion, ask: Ask) -> None:
        self.go_on(game, ask)

    def proceed(self, game: PulpInvasion) -> None:
        game.drawn.clear()
        countable = sum(game.stocks.get(BAG, cube) for cube in ABILITIES)
        left, harmless = min(self.cubes, countable), []
        while left and not game.result:
            cube = bag.draw(game)
            glide, colour = bag.lay_out(game, cube), COLOURS[cube].capitalize()
            stakes = f"Evading: {counted(left, 'cube')} to go"
            if cube in ABILITIES:
                left -= 1
                lost = f"lose 1 {ABILITIES[cube]}" if game.abilities[cube] else "nothing to lose"
                moment = staging.draw(cube, stakes, lost, "hit")
                game.log(f"{colour}: {lost}.", "PI-22", glide=glide, moment=moment)
                abilities.spend(game, {cube: 1})
            else:
                harmless.append(cube)
                moment = staging.draw(cube, stakes, "it does not count")
                game.log(f"{colour} does not count.", "PI-22", glide=glide, moment=moment)
        bag.put_in(game, harmless)
