"""Resolving a Pulp Action: the tier, the draw, the counter and the outcome (SW-75 to SW-79)."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from msgspec import Struct

from throneroom.sdk import Ask, Moment, Refusal, action, counted, refuse
from throneroom_seven_worlds.pack import rows, terms
from throneroom_seven_worlds.rules.characters import captivity, wounds
from throneroom_seven_worlds.rules.dice import roll
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.rules.pulp import outcomes, publicity
from throneroom_seven_worlds.rules.steps import ANSWER, Aside, Business, Ruling
from throneroom_seven_worlds.rules.wording import quoted
from throneroom_seven_worlds.state import SevenWorlds

DRAWN = 3
ONLY_A_STORY = "It stands as a story, and changes nothing on the table."
HURRIED = 10
"""Seconds for each ruling on a rescue, which would otherwise outlast the minute's captivity."""


class Exploit(Struct):
    hero: str
    deed: str
    target: str
    place: str
    story: str
    foe: str = ""
    tier: int = 1
    colour: str = ""
    foe_colour: str = ""
    drew: int = 0
    """Discs of the hero's colour."""
    target_died: bool = False
    partner: str = ""
    """Whose romance card paid for it, if a Pulp card did not."""

    def row(self, game: SevenWorlds) -> rows.OutcomeRow:
        return game.components.deeds[self.deed]

    def is_late(self, game: SevenWorlds) -> bool:
        """Whether what it was aimed at is gone."""
        possible = outcomes.targets(game, self.hero, self.row(game))
        return self.target_died or (possible is not None and self.target not in possible)

    def on_death(self, game: SevenWorlds, step: Aside, seat: str) -> None:
        self.target_died |= seat == self.target
        if seat == self.hero:
            game.finish(step)
            game.tell("Your Pulp Action dies with you.", "SW-79", seat)

    def describe(self, game: SevenWorlds) -> str:
        """Who dares what, and where, as a whole sentence."""
        against = f" ({game.name(self.target)})" if self.target else ""
        deed = self.row(game)
        what = quoted(self.story) if deed.effect == "words" else f"{deed.name}{against}."
        return f"{game.name(self.hero)} at {game.name(self.place)}: {what}"

    def as_felt(self, game: SevenWorlds) -> str:
        """What its target is told, which leaves out who dares it."""
        deed = self.row(game)
        return f"Someone at {game.name(self.place)}: {deed.name} ({game.name(self.target)})."

    def tell_both(self, game: SevenWorlds, text: str) -> None:
        for seat in (self.hero, self.foe):  # a line to both would carry the hero's name
            game.tell(text, "SW-78", seat)


def succeeds(discs: list[str], tier: int, colour: str, foe_colour: str) -> bool:
    """Whether a draw reaches the tier, and beats the foe's colour (SW-76)."""
    own = discs.count(colour)
    return own >= tier and (not foe_colour or own > discs.count(foe_colour))


@cache
def chance(world: rows.WorldRow, tier: int, colour: str, foe_colour: str) -> float:
    """Of a success, with a world's bag as the pack fills it."""
    bag: dict[str, int] = {each: getattr(world, each) for each in terms.LOYALTIES}
    drawn = min(DRAWN, sum(bag.values()))
    ways = sum(
        prod(comb(held, discs.count(each)) for each, held in bag.items())
        for discs in combinations_with_replacement(bag, drawn)
        if succeeds(list(discs), tier, colour, foe_colour)
    )
    return ways / comb(sum(bag.values()), drawn)


def _show_draw(
    game: SevenWorlds, seat: str, world: str, discs: list[str], rule: str, need: str, result: str
) -> None:
    """On that seat's stage alone, which holds nobody else up."""
    text = f"You draw {loyalty.describe(discs)} on {game.name(world)}. {need}"
    faces = tuple(terms.DISC[disc] for disc in discs)
    moment = Moment(f"Discs from {game.name(world)}'s bag. {need}", result, (seat,), cards=faces)
    game.log(text, rule, at=world, to=(seat,), moment=moment)
    game.remind(text, seat)


class PulpRuling(Ruling):
    usually_routine = True

    exploit: Exploit

    def in_words_of(self, game: SevenWorlds) -> str:
        return self.exploit.hero if self.exploit.row(game).effect == "words" else ""

    def parties(self) -> tuple[str, ...]:
        return (self.exploit.hero,)

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        self.exploit.on_death(game, self, seat)

    def seconds(self, game: SevenWorlds) -> float | None:
        return HURRIED if self.exploit.row(game).effect == "rescue" else super().seconds(game)

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        return "Control is weighing your Pulp Action." if seat == self.exploit.hero else ""


class PulpTier(PulpRuling):
    """Control's ruling on the tier and the colours, before the draw (SW-75, SW-77)."""

    default = "The tier and the colours are as shown."

    def headline(self, game: SevenWorlds) -> str:
        exploit = self.exploit
        against = f" against {exploit.foe_colour}" if exploit.foe else ""
        told = "" if exploit.story in exploit.describe(game) else f" “{exploit.story}”"
        return f"{exploit.describe(game)} Tier {exploit.tier}, {exploit.colour}{against}.{told}"

    def proceed(self, game: SevenWorlds) -> None:
        exploit = self.exploit
        if not exploit.tier:
            game.alongside(PulpOutcome(exploit, True))
            return
        need = f"You need {exploit.tier} {exploit.colour}"
        need += ", and more of them than of your foe's colour." if exploit.foe else "."
        discs = loyalty.draw(game, world := game.world_at(exploit.place), DRAWN)
        exploit.drew = discs.count(exploit.colour)
        success = succeeds(discs, exploit.tier, exploit.colour, exploit.foe_colour)
        result = "The discs are with you" if success else "The discs are against you"
        _show_draw(game, exploit.hero, world, discs, "SW-76", need, result)
        game.alongside(
            Riposte(exploit) if success and exploit.foe else PulpOutcome(exploit, success)
        )

    @action("SW-75", "Set the tier")
    def set_tier(self, game: SevenWorlds, ask: Ask) -> None:
        tier = ask.number("Which tier?", 0, 3, self.exploit.tier)
        ask.commit()
        self.exploit.tier = tier
        game.settle(self)

    @action("SW-77", "Name the colours", weight=0.2)
    def set_colours(self, game: SevenWorlds, ask: Ask) -> None:
        exploit = self.exploit
        colour = ask.one(f"What does {game.name(exploit.hero)} draw for?", terms.LOYALTIES)
        others = [other for other in terms.LOYALTIES if other != colour]
        theirs = ask.one(f"And {game.name(exploit.foe)}?", others) if exploit.foe else ""
        ask.commit()
        exploit.colour, exploit.foe_colour = colour, theirs

    @action("SW-75", "No, card back", weight=0.2)
    def hand_back(self, game: SevenWorlds, ask: Ask) -> None:
        if not self.in_words_of(game):
            raise Refusal("That deed is one of the game's own.")
        ask.commit()
        game.finish(self)
        hero, partner = self.exploit.hero, self.exploit.partner
        if partner in game.hearts[hero].bonds and partner not in game.hearts[hero].cards:
            game.hearts[hero].cards.append(partner)
        else:
            game.gain(hero, terms.PULP, 1)
        story = quoted(self.exploit.story)
        game.tell(f"Control says no to {story} You have your card back.", "SW-75", hero)


class Riposte(Business):
    """The target's chance to counter (SW-78). One with no card is asked too, to hide that."""

    default = "There is no counter."
    patience = 20

    exploit: Exploit

    def parties(self) -> tuple[str, ...]:
        return (self.exploit.hero,)

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        self.exploit.on_death(game, self, seat)

    def asks(self, game: SevenWorlds) -> list[str]:
        foe = self.exploit.foe
        return [] if game.marked(foe, terms.DEAD) or self.exploit.is_late(game) else [foe]

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        waiting = seat == self.exploit.hero
        return f"{game.name(self.exploit.foe)} may counter your Pulp Action." if waiting else ""

    def headline(self, game: SevenWorlds) -> str:
        return f"A Pulp Action is about to succeed. {self.exploit.as_felt(game)}"

    def proceed(self, game: SevenWorlds) -> None:
        game.alongside(PulpOutcome(self.exploit, True))

    @action("SW-78", "Counter, with a Pulp card", main=True, weight=ANSWER)
    def counter(self, game: SevenWorlds, ask: Ask) -> None:
        refuse(game.why_short(ask.seat, {terms.PULP: 1}, "SW-78"))
        ask.commit(preview=self.exploit.as_felt(game))
        game.finish(self)
        game.spend(ask.seat, {terms.PULP: 1})
        exploit = self.exploit
        discs = loyalty.draw(game, world := game.world_at(exploit.place), DRAWN)
        drew = discs.count(exploit.foe_colour)
        tied = drew == exploit.drew
        count = f"{game.name(ask.seat)} counters, with {counted(drew, 'disc')} to {exploit.drew}."
        verdict = "It is a tie." if tied else _verdict(exploit.drew > drew)
        need = f"You need more than {exploit.drew} {exploit.foe_colour}."
        _show_draw(game, ask.seat, world, discs, "SW-78", need, verdict)
        exploit.tell_both(game, f"{count} {verdict}")
        game.alongside(PulpTie(exploit) if tied else PulpOutcome(exploit, exploit.drew > drew))

    @action("SW-78", "Let it happen", weight=ANSWER)
    def suffer(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(preview=self.exploit.as_felt(game))
        game.settle(self)


def _verdict(success: bool) -> str:
    return "The deed goes ahead." if success else "The deed fails."


class PulpTie(PulpRuling):
    default = "Both roll two dice and add Charisma."

    def headline(self, game: SevenWorlds) -> str:
        return f"{game.name(self.exploit.foe)}'s counter ties. {self.exploit.describe(game)}"

    def proceed(self, game: SevenWorlds) -> None:
        self._roll_off(game, terms.CHARISMA)

    @action("SW-78", "Name the rating")
    def name_rating(self, game: SevenWorlds, ask: Ask) -> None:
        rating = ask.one("Which rating do they add?", terms.RATINGS)
        ask.commit()
        game.finish(self)
        self._roll_off(game, rating)

    def _roll_off(self, game: SevenWorlds, rating: str) -> None:
        pair = self.exploit.hero, self.exploit.foe
        hero = foe = 0
        while hero == foe:
            hero, foe = (
                sum(roll(game, s, "pulp", secret=True)) + game.rating(s, rating) for s in pair
            )
        text = f"The tie is rolled off on {rating}: {hero} to {foe}. {_verdict(hero > foe)}"
        self.exploit.tell_both(game, text)
        game.alongside(PulpOutcome(self.exploit, hero > foe))


class PulpOutcome(PulpRuling):
    """Control's ruling on what a success or a failure brings about (SW-79)."""

    default = "A success has the effect asked for. A failure wounds."

    success: bool

    def headline(self, game: SevenWorlds) -> str:
        return f"{'Success' if self.success else 'Failure'}! {self.exploit.describe(game)}"

    def answers_itself(self, game: SevenWorlds) -> bool:
        kills = self.success and self.exploit.row(game).effect == "kill"
        return super().answers_itself(game) and not kills

    def if_unanswered(self, game: SevenWorlds) -> str:
        if not self.success:
            return "The failure wounds them."
        return ONLY_A_STORY if self.in_words_of(game) else "It has the effect asked for."

    def proceed(self, game: SevenWorlds) -> None:
        exploit, deed = self.exploit, self.exploit.row(game)
        self._announce(game, as_asked=True)
        if not self.success:
            wounds.wound(game, exploit.hero)
        elif not exploit.is_late(game):
            if exploit.foe and exploit.tier:
                game.remind(f"A Pulp Action succeeds. {exploit.as_felt(game)}", exploit.foe)
            outcomes.bring_about(game, exploit.hero, deed, exploit.target, "SW-79", exploit.place)

    @action("", "Take the default", main=True)
    def take_default(self, game: SevenWorlds, ask: Ask) -> None:
        exploit, deed = self.exploit, self.exploit.row(game)
        if not self.success:
            warning = wounds.wound_warning(game, exploit.hero)
        elif exploit.is_late(game):
            warning = ""
        else:
            warning = outcomes.warning(game, exploit.hero, deed, exploit.target)
        ask.commit(preview=self.if_unanswered(game), warning=warning)
        game.settle(self)

    @action("SW-79", "Choose its effect")
    def apply_effect(self, game: SevenWorlds, ask: Ask) -> None:
        outcome, target = outcomes.commit_to_outcome(game, ask, self.exploit.hero)
        game.finish(self)
        self._announce(game)
        outcomes.bring_about(game, self.exploit.hero, outcome, target, "SW-79", self.exploit.place)

    @action("SW-79", "They are captured")
    def hero_captured(self, game: SevenWorlds, ask: Ask) -> None:
        captor = ask.player("By whom?", game.others(self.exploit.hero))
        ask.commit()
        game.finish(self)
        self._announce(game)
        captivity.capture(game, captor, self.exploit.hero)

    def _announce(self, game: SevenWorlds, *, as_asked: bool = False) -> None:
        """Tell the hero alone how it went. They may make news of it, as Control may."""
        exploit, deed = self.exploit, self.exploit.row(game)
        game.reveal()
        late = as_asked and self.success and exploit.is_late(game)
        text = self.headline(game) + " But it comes too late." * late
        if as_asked and self.success and self.in_words_of(game):
            text += f" {ONLY_A_STORY}"
        game.tell(text, "SW-79", exploit.hero, at=exploit.place)
        if not self.success or late:
            news = f"{game.name(exploit.hero)}'s daring fails at {game.name(exploit.place)}."
        elif as_asked and deed.effect != "words":
            news = outcomes.headline(game, exploit.hero, deed, exploit.target, exploit.place)
        else:
            news = exploit.describe(game)
        publicity.keep_secret(game, exploit.hero, news, exploit.place)
