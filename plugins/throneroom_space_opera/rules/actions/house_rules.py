"""Cards and powers that an owner has added, and that the table carries out by hand."""

from throneroom.sdk import HouseRule
from throneroom_space_opera.rules.actions.effect import Effect
from throneroom_space_opera.state import Deed, SpaceOpera


class HouseCard(HouseRule[SpaceOpera]):
    """An action, a law, a Modifier or an Adversity card."""


class ByHand(Effect):
    def apply(self, game: SpaceOpera, deed: Deed) -> None:
        ability = game.ability(deed)
        face = ability.id if ability.id in game.components.cards else ""
        game.then(HouseCard(deed.seat, ability.name, ability.text, face))
