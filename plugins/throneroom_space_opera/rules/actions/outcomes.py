"""An action that has succeeded takes effect (SO-14, SO-20)."""

from copy import copy

from throneroom.sdk import Ask, Refusal, action
from throneroom_space_opera.rules.action_steps import ActionStep, ActorsChoice, stop
from throneroom_space_opera.rules.actions import (
    citizens,
    draws,
    governments,
    house_rules,
    populations,
    referendum,
)
from throneroom_space_opera.rules.actions.effect import Effect
from throneroom_space_opera.rules.wording import describe_action
from throneroom_space_opera.state import Deed, SpaceOpera

EFFECTS: dict[str, Effect] = {
    "persuade": populations.Persuade(),
    "convert": populations.Convert(),
    "sway": populations.Sway(),
    "unsettle": populations.Unsettle(),
    "topple": governments.Topple(),
    "coup": governments.Coup(),
    "rally": governments.Rally(),
    "plebiscite": governments.Plebiscite(),
    "decree": governments.Decree(),
    "diplomacy": governments.Diplomacy(),
    "travel": citizens.Travel(),
    "gift": citizens.Gift(),
    "tithe": citizens.Tithe(),
    "funds": citizens.Funds(),
    "heal": citizens.Heal(),
    "spy": citizens.Spy(),
    "ambush": citizens.Ambush(),
    "exile": citizens.Exile(),
    "activate": draws.Activate(),
    "enlist": draws.Enlist(),
    "seek": draws.Seek(),
    "befriend": draws.Befriend(),
    "research": draws.Research(),
    "referendum": referendum.Referendum(),
    "house-rule": house_rules.ByHand(),
}
"""The effects that a pack's actions, powers and cards can name."""


def effect_of(game: SpaceOpera, deed: Deed) -> Effect:
    return EFFECTS[game.ability(deed).effect]


def why_no_target(game: SpaceOpera, deed: Deed) -> Refusal | None:
    effect = effect_of(game, deed)
    if effect.on_planet and deed.place not in game.planets:
        return Refusal("A station has no government or population.", "SO-12")
    obstacle = effect.obstacle(game, deed)
    return Refusal(obstacle, game.ability(deed).rule) if obstacle else None


class Success(ActionStep):
    chosen: bool = False
    """The roller made the effect's choice in stopping."""

    def proceed(self, game: SpaceOpera) -> None:
        deed = game.deed
        if refusal := why_no_target(game, deed):
            stop(game, f"{describe_action(game)} has no effect. {refusal.text}", refusal.rule)
            return
        game.move_clock(-game.ability(deed).clock, game.ability(deed).rule)
        game.then(Outcome(reaim=deed.usurped, chosen=self.chosen))


class Outcome(ActorsChoice):
    """Applies the effect, after any choice that it leaves to the actor."""

    reaim: bool = False
    """A usurper makes the declaration's choices afresh."""
    chosen: bool = False

    def moot(self, game: SpaceOpera) -> bool:
        target = game.deed.target
        target_left = bool(target) and target not in game.pieces and not self.reaim
        return super().moot(game) or target_left or bool(why_no_target(game, game.deed))

    def has_choice(self, game: SpaceOpera) -> bool:
        deed = game.deed
        left_open = not (deed.law or self.chosen) and effect_of(game, deed).decision(game, deed)
        return self.reaim or bool(left_open)

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        deed = game.deed
        if self.reaim:
            return f"Resolve {game.name(deed.ability)} as your own."
        return effect_of(game, deed).decision(game, deed)

    def proceed(self, game: SpaceOpera) -> None:
        deed, effect = game.deed, effect_of(game, game.deed)
        effect.apply(game, deed)
        if effect.per_success and deed.successes > 1:
            deed.successes -= 1
            game.then(Outcome())

    @action("SO-14", "Choose", public=True, main=True)
    def choose(self, game: SpaceOpera, ask: Ask) -> None:
        deed, effect = copy(game.deed), effect_of(game, game.deed)
        if self.reaim:
            effect.aim(game, ask, deed)
        effect.choose(game, ask, deed)
        ask.commit()
        game.deeds[-1] = deed
        game.settle(self)

    @action("SO-14", "Leave it as it is", public=True, weight=0.1)
    def forgo(self, game: SpaceOpera, ask: Ask) -> None:
        if not effect_of(game, game.deed).optional:
            raise Refusal("This must be carried out.")
        ask.commit()
        game.finish(self)
