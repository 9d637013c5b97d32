"""The moments at which a die can be used or a Hand card played (PI-35 to PI-42)."""

from typing import ClassVar

from throneroom.sdk import Ask, Refusal, Step, action, capitalised
from throneroom_pulp_invasion.pack.rows import INSTANT, Effect
from throneroom_pulp_invasion.rules import fatal_choices, instants
from throneroom_pulp_invasion.rules.dice import powers
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.rules.places import face_id, in_hand
from throneroom_pulp_invasion.rules.wording import describe, describe_option, face_in_words
from throneroom_pulp_invasion.state import DISCARDS, HAND, CaptainsChoice, PulpInvasion

DIE_SPENT = "You have used a die this round."
TURN_DOWN = "Turn it down to which face?"


def usable_options(game: PulpInvasion, die: str, moment: Moment) -> list[int]:
    """Which options of the face showing can be used now."""
    return [
        index
        for index, option in enumerate(game.face(die).options)
        if powers.is_timely(option[0], moment) and powers.has_target(game, option[0])
    ]


def playable_effects(game: PulpInvasion, card: str, moment: Moment) -> list[Effect]:
    """Those of a Hand card's effects that would do something now (PI-36)."""

    def works(effect: Effect) -> bool:
        if effect.verb in INSTANT:
            return instants.would_matter(game, effect)
        if effect.verb == "draw":
            return moment is Moment.SEARCH
        if moment is not Moment.CHOICE or not powers.matches(game, effect):
            return False
        return effect.verb != "aid" or challenge(game).cost.total > 0

    return [effect for effect in game.card(card).hand if game.holds(effect) and works(effect)]


def _aid_of(effects: list[Effect]) -> list[int]:
    """A Hand card's aid, if it gives any."""
    aid = sum(effect.amount for effect in effects if effect.verb == "aid")
    return [aid] if aid else []


def _with_its_cost(game: PulpInvasion, words: str, aids: list[int]) -> str:
    """Aid that does not ask first says on its option that the Evade goes."""
    if fatal_choices.costs_the_evade(game, aids) and not fatal_choices.aid_warning(game, aids):
        return f"{words.rstrip('.')}, and you cannot then Evade"
    return words


def die_costs_the_evade(game: PulpInvasion, die: str) -> bool:
    """PI-20: whether it could now give aid that commits the player to Engaging."""
    step = game.current(DieMoment)
    if not step or game.die_used or step.moment(game) is not Moment.CHOICE:
        return False
    options = (game.face(die).options[index] for index in usable_options(game, die, Moment.CHOICE))
    aids = (powers.possible_aid(game, option[0]) for option in options)
    return any(fatal_choices.costs_the_evade(game, aid) for aid in aids)


def holds_binding_aid(game: PulpInvasion) -> bool:
    """Whether a die or a Hand card would take away the Evade of the card being faced."""
    aids = (_aid_of(playable_effects(game, card, Moment.CHOICE)) for card in game.cards[HAND])
    by_card = any(fatal_choices.costs_the_evade(game, aid) for aid in aids)
    return by_card or any(die_costs_the_evade(game, die) for die in game.dice)


def ask_or_proceed(game: PulpInvasion, step: Step[PulpInvasion]) -> None:
    """Queue a step only if it has something to ask. Most have not, and pass far sooner so."""
    if step.waits_for(game):
        game.then(step)
    else:
        step.proceed(game)


class DieMoment(CaptainsChoice):
    """A moment at which a die can be used. Play pauses only if one has a use."""

    when: ClassVar[Moment] = Moment.OPEN

    def moment(self, game: PulpInvasion) -> Moment:
        return self.when

    def has_play(self, game: PulpInvasion) -> bool:
        moment = self.moment(game)
        return not game.die_used and any(usable_options(game, die, moment) for die in game.dice)

    def has_choice(self, game: PulpInvasion) -> bool:
        return self.has_play(game)

    def go_on(self, game: PulpInvasion, ask: Ask, defeat: str = "") -> None:
        ask.commit(warning=defeat, fatal=bool(defeat))
        game.settle(self)

    def aid_peril(self, game: PulpInvasion, source: str, aids: list[int]) -> tuple[str, bool]:
        """The warning for a card's or a die's aid, and whether it is of a certain loss."""
        return fatal_choices.aid_warning(game, aids), False

    @action("PI-40", "Use a die", public=True)
    def use_die(self, game: PulpInvasion, ask: Ask) -> None:
        if game.die_used:
            raise Refusal(DIE_SPENT, "PI-40")
        moment, names = self.moment(game), game.components.names
        usable = {die: usable_options(game, die, moment) for die in game.dice}
        if not any(usable.values()):
            raise Refusal("No die can be used now.", "PI-42")

        def words(die: str, index: int) -> str:
            option = game.face(die).options[index]
            said = capitalised(describe_option(option, names))
            return _with_its_cost(game, said, powers.possible_aid(game, option[0]))

        def why_not(die: str) -> Refusal | None:
            if usable[die]:
                return None
            return Refusal(f"Not now. {face_in_words(game, die, game.dice[die])}.", "PI-42")

        die = ask.die(
            "Use which die?",
            game.dice,
            at=lambda die: face_id(die, game.dice[die]),
            unless=why_not,
            preview=lambda die: words(die, usable[die][0]) if len(usable[die]) == 1 else "",
        )
        face, shown = game.face(die), game.dice[die]
        index = ask.one("For what?", usable[die], label=lambda index: words(die, index))
        effects = powers.within_reach(game, face.options[index])
        uses = [powers.Use(game, die, effect, face.rule) for effect in effects]
        actions = [use.aim(ask) for use in uses]
        said, aids = describe_option(effects, names), powers.possible_aid(game, effects[0])
        recap = _with_its_cost(game, f"{game.name(die)}: {said}", aids)
        lower = ask.one(
            f"{recap}. {TURN_DOWN}" if shown > 2 else TURN_DOWN,
            range(shown - 1, 0, -1) or [1],
            label=lambda lower: f"Turn it to {lower}" if lower < shown else "It stays on 1",
            preview=lambda lower: face_in_words(game, die, lower) if lower < shown else "",
        )
        danger, fatal = self.aid_peril(game, die, aids)
        preview = _with_its_cost(game, capitalised(said), aids)
        ask.commit(
            preview, danger or " ".join(w for use in uses for w in use.warnings), fatal=fatal
        )
        if moment is not Moment.YELLOW:  # choosing a weapon relies on no cube
            game.landed.clear()
        game.die_used = True
        game.dice[die] = lower
        turned = f"It turns to {lower}." if lower < shown else "It stays on 1."
        game.log(f"{game.name(die)}: {said}. {turned}", face.rule)
        for carry_out in actions:
            carry_out()


class Window(DieMoment, kw_only=True):
    kept_open: bool = False
    """It waits even with nothing to play. Only a migration sets this."""

    def has_choice(self, game: PulpInvasion) -> bool:
        return self.kept_open or self.has_play(game)

    def has_play(self, game: PulpInvasion) -> bool:
        playable = (playable_effects(game, card, self.moment(game)) for card in game.cards[HAND])
        return any(playable) or super().has_play(game)

    @action("PI-36", "Play a card", public=True)
    def play_card(self, game: PulpInvasion, ask: Ask) -> None:
        if not game.cards[HAND]:
            raise Refusal("Your Hand is empty.", "PI-36")
        moment = self.moment(game)

        def why_not(card: str) -> Refusal | None:
            if playable_effects(game, card, moment):
                return None
            return Refusal(f"{game.name(card)} would do nothing now.", "PI-36")

        def preview(card: str) -> str:
            effects = playable_effects(game, card, moment)
            return _with_its_cost(game, describe(effects), _aid_of(effects))

        card = ask.card(
            "Play which card?",
            game.cards[HAND],
            at=in_hand,
            unless=why_not,
            preview=preview,
        )
        effects = playable_effects(game, card, moment)
        danger, fatal = self.aid_peril(game, card, _aid_of(effects))
        loss = instants.warning_for(game, effects)
        ask.commit(warning=loss or danger, fatal=fatal or bool(loss and not game.searching))
        game.landed.clear()
        game.cards.move(card, HAND, DISCARDS)
        game.log(f"You play {game.name(card)}. {describe(effects)}", "PI-36")
        instants.queue(game, card, effects, "PI-36")
        for effect in effects:
            if effect.verb not in INSTANT:
                instants.lend(game, card, effect)
                game.aid_spent |= effect.verb == "aid"
