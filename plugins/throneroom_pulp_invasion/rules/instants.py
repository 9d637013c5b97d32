"""Effects that happen once: gains, losses, cubes in and out, and wording applied by hand."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from throneroom.sdk import Ask, Refusal, action, capitalised, listed
from throneroom_pulp_invasion.pack.rows import ABILITIES, ANY, COLOURS, INSTANT, YELLOW, Effect
from throneroom_pulp_invasion.rules import abilities, bag
from throneroom_pulp_invasion.rules.places import track
from throneroom_pulp_invasion.rules.wording import cubes_in_words, phrase
from throneroom_pulp_invasion.state import Boost, CaptainsChoice, PulpInvasion


def queue(game: PulpInvasion, source: str, effects: Iterable[Effect], rule: str) -> None:
    """Queue the instants among a card's effects."""
    for effect in effects:
        if effect.verb in INSTANT:
            game.then((Note if effect.verb == "note" else Instant)(source, effect, rule))


def lend(game: PulpInvasion, source: str, effect: Effect) -> None:
    """Put a standing effect in force: for this Search, or for the card being resolved."""
    (game.search_boosts if effect.verb == "draw" else game.boosts).append(Boost(source, effect))


def would_matter(game: PulpInvasion, effect: Effect) -> bool:
    if effect.verb == "purge":
        return game.bag[effect.subject] > 0
    return effect.verb not in ("gain", "lose") or bool(_open_abilities(game, effect))


def losses(game: PulpInvasion, effects: Iterable[Effect]) -> Counter[str]:
    lost = Counter[str]()
    for effect in effects:
        if effect.verb == "lose" and game.holds(effect):
            lost[effect.subject] += effect.amount
    return lost


def warning_for(game: PulpInvasion, effects: Iterable[Effect]) -> str:
    """Warn if these would lose the game. A loss from `any` Ability warns when it is chosen."""
    lost = losses(game, effects)
    return abilities.warning_for(game, lost) if lost else ""


def _why_not(game: PulpInvasion, effect: Effect, ability: str) -> Refusal | None:
    return (abilities.why_full if effect.verb == "gain" else abilities.why_empty)(game, ability)


def _open_abilities(game: PulpInvasion, effect: Effect) -> list[str]:
    return [ability for ability in effect.abilities if not _why_not(game, effect, ability)]


class Instant(CaptainsChoice):
    source: str
    effect: Effect
    rule: str

    def moot(self, game: PulpInvasion) -> bool:
        return not (game.holds(self.effect) and would_matter(game, self.effect))

    def has_choice(self, game: PulpInvasion) -> bool:
        return self.effect.subject == ANY and len(_open_abilities(game, self.effect)) > 1

    def headline(self, game: PulpInvasion) -> str:
        return f"{game.name(self.source)}: {phrase(self.effect)}."

    @action("PI-13", "Choose an Ability", public=True, main=True)
    def choose_ability(self, game: PulpInvasion, ask: Ask) -> None:
        verb, amount = self.effect.verb, self.effect.amount

        def danger(ability: str) -> str:
            if verb == "gain":
                return abilities.warning_unless_healed(game, ability)
            return abilities.warning_for(game, {ability: amount})

        ability = ask.place(
            f"{capitalised(verb)} {amount} in which Ability?",
            ABILITIES,
            label=lambda ability: f"{capitalised(verb)} {amount} {ABILITIES[ability]}",
            at=track,
            unless=partial(_why_not, game, self.effect),
            warning=danger,
        )
        warning = danger(ability)
        safe = [ABILITIES[a] for a in _open_abilities(game, self.effect) if not danger(a)]
        if warning and safe:
            warning += f" Choose {listed(safe, 'or')} to avoid that."
        ask.commit(warning=warning, fatal=bool(warning) and not game.searching)
        game.finish(self)
        self._change(game, ability)

    def proceed(self, game: PulpInvasion) -> None:
        effect, source = self.effect, game.name(self.source)
        if effect.verb == "add":
            bag.put_in(game, effect.subject)
            game.log(f"{source} adds {cubes_in_words(effect.subject)} to the bag.", self.rule)
        elif effect.verb == "purge":
            taken = effect.subject * bag.take_out(game, effect.subject, effect.amount)
            game.log(f"{source} removes {cubes_in_words(taken)} from the bag.", self.rule)
        else:
            self._change(game, _open_abilities(game, effect)[0])

    def _change(self, game: PulpInvasion, ability: str) -> None:
        source, amount = game.name(self.source), self.effect.amount
        if self.effect.verb == "gain":
            amount = abilities.gain(game, ability, amount)
            game.log(f"{source} restores {amount} {ABILITIES[ability]}.", self.rule)
        else:
            amount = min(amount, game.abilities[ability])
            game.log(f"{source} takes {amount} {ABILITIES[ability]}.", self.rule)
            abilities.spend(game, {ability: amount})


class Note(CaptainsChoice):
    """A pause for the player to apply, a point at a time, wording that no effect code covers."""

    source: str
    effect: Effect
    rule: str

    def begin(self, game: PulpInvasion) -> None:
        if game.holds(self.effect):
            game.log(self.headline(game), self.rule)
        else:
            game.finish(self)

    def headline(self, game: PulpInvasion) -> str:
        return f"{game.name(self.source)}: {self.effect.subject}"

    @action("PI-NOTE", "Done", public=True, main=True)
    def done(self, game: PulpInvasion, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    @action("PI-NOTE", "Apply by hand", public=True)
    def by_hand(self, game: PulpInvasion, ask: Ask) -> None:
        cubes = [cube for cube in COLOURS if cube != YELLOW]
        standing = ["str", "evade"] * bool(game.facing) + ["draw"] * (game.draws_left is None)
        possible = [
            *(Effect(verb, 1, ability) for verb in ("gain", "lose") for ability in ABILITIES),
            *(Effect(verb, 1, cube) for verb in ("add", "purge") for cube in cubes),
            *(Effect(verb, amount) for verb in standing for amount in (1, -1)),
        ]
        changes = {capitalised(phrase(e)): e for e in possible if would_matter(game, e)}
        words = ask.one("Make which change?", changes)
        effect = changes[words]
        ask.commit(warning=warning_for(game, [effect]))
        if effect.verb in INSTANT:
            queue(game, self.source, [effect], "PI-NOTE")
        else:
            lend(game, self.source, effect)
            game.log(f"{game.name(self.source)}: {words}.", "PI-NOTE")
