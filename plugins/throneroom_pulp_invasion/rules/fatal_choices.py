"""Warnings of choices that lose the game a little later than they are made."""

from collections.abc import Sequence

from throneroom.sdk import listed, percent
from throneroom_pulp_invasion.pack.rows import ABILITIES, ANY, Effect
from throneroom_pulp_invasion.rules import abilities
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.state import HAND, LINE, PulpInvasion


def _losses_on_the_line(game: PulpInvasion) -> list[tuple[str, Effect]]:
    """The losses on the rest of the Line, as far as any card that might give something back."""
    line, printed = game.cards[LINE], game.components.encounters
    losses: list[tuple[str, Effect]] = []
    for card in line[line.index(game.facing) + 1 :]:
        for effect in printed[card].text:
            if effect.verb in ("gain", "note"):
                return losses
            if effect.verb == "lose" and effect.subject != ANY and game.holds(effect):
                losses.append((card, effect))
    return losses


def losses_ahead(game: PulpInvasion) -> abilities.Points:
    """What the rest of the Line is sure to take, less all that the Hand could restore first."""
    if not (losses := _losses_on_the_line(game)):
        return {}
    lost = dict.fromkeys(ABILITIES, 0)
    for _, effect in losses:
        lost[effect.subject] += effect.amount
    for effect in (effect for card in game.cards[HAND] for effect in game.card(card).hand):
        if effect.verb == "gain" and game.holds(effect):
            for ability in effect.abilities:
                lost[ability] -= effect.amount
    return lost


def still_to_come(game: PulpInvasion) -> str:
    """Name the losses ahead: `, with Ion Squall to come`."""
    names = dict.fromkeys(game.name(card) for card, _ in _losses_on_the_line(game))
    return f", with {listed(names)} to come" if names else ""


def payment_warning(game: PulpInvasion, spent: abilities.Points) -> str:
    left = abilities.after(game.abilities, spent)
    if abilities.is_beaten(left):
        return abilities.FATAL
    if abilities.is_doomed(left, losses_ahead(game)):
        return f"That will leave two Abilities at 0{still_to_come(game)}: you lose the game."
    return ""


def costs_the_evade(game: PulpInvasion, aids: Sequence[int]) -> bool:
    """PI-20: whether this aid, at its best, takes away an Evade that is open now."""
    if not aids or game.aid_spent:
        return False
    asked = challenge(game)
    return abilities.can_pay(game.abilities, asked.ability, max(0, asked.cost.total - max(aids)))


def aid_risk(game: PulpInvasion, aids: Sequence[int]) -> float:
    """The chance that aid forces a fatal payment (PI-20). `aids` are its equally likely amounts."""
    if not aids:
        return 0
    asked, have, ahead = challenge(game), game.abilities, losses_ahead(game)

    def is_fatal(aid: int) -> bool:
        needed, cost = asked.ability, max(0, asked.cost.total - aid)
        if not abilities.can_pay(have, needed, cost):
            return False
        spent = abilities.price(abilities.cheapest(have, needed, cost, ahead), needed)
        return abilities.is_doomed(abilities.after(have, spent), ahead)

    return sum(aids.count(aid) for aid in set(aids) if is_fatal(aid)) / len(aids)


def aid_warning(game: PulpInvasion, aids: Sequence[int]) -> str:
    """Warn of aid that could force a fatal payment, or come to nothing, and in a lesson of all."""
    if not (risk := aid_risk(game, aids)):
        if not costs_the_evade(game, aids) or not (game.pupil or 0 in aids):
            return ""
        return f"You cannot then Evade this card{', even if the roll is no help' * (0 in aids)}."
    words = f"must then Engage, at a price that loses the game{still_to_come(game)}."
    return f"You {words}" if risk == 1 else f"The chance is {percent(risk)} that you {words}"
