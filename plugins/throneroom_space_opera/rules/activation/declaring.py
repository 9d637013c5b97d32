"""Whether an action may be declared, and what declaring it spends (SO-10, SO-11, SO-14)."""

from throneroom.sdk import Refusal, Step
from throneroom_space_opera.pack.rows import RECRUIT_CITIZEN, RECRUIT_POPULATION, TRAVEL, Ability
from throneroom_space_opera.rules.action_steps import perform
from throneroom_space_opera.rules.actions.outcomes import Success, why_no_target
from throneroom_space_opera.rules.activation.blocking import Calming, Objection
from throneroom_space_opera.rules.injury import passes_check
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.rules.rolls.rolling import Rolling
from throneroom_space_opera.rules.senate import Sitting
from throneroom_space_opera.rules.wording import in_full
from throneroom_space_opera.state import PLAYED, ActiveCitizen, Deed, SpaceOpera


def propose(
    game: SpaceOpera, ability: Ability, *, law: bool = False, now: ActiveCitizen | None = None
) -> Deed:
    """A use of an ability with nothing chosen yet, by default the activated citizen's."""
    now = now or game.spotlight
    deed = Deed(now.citizen, now.seat, ability.id, game.where(now.citizen), law=law)
    if ability.kind == "free":
        deed.free = ability.id
    elif ability is TRAVEL:
        yacht = game.power(now.citizen, "free-travel")
        if game.components.feature(deed.place) == "hub":
            deed.free = deed.place
        elif yacht and yacht.id not in now.used:
            deed.free = yacht.id
    return deed


def slot_name(game: SpaceOpera, deed: Deed) -> str:
    if deed.law:
        return "Enact Law"
    if deed.ability in game.components.cards:
        return "Play Opportunity"
    if deed.ability in (RECRUIT_CITIZEN.id, RECRUIT_POPULATION.id):
        return "Recruit"
    return game.name(deed.ability)


def why_no_slot(game: SpaceOpera, deed: Deed) -> Refusal | None:
    now, actor = game.spotlight, game.name(deed.actor)
    if deed.free:
        skipped = deed.free in (*now.used, *game.withheld.get(deed.seat, ()))
        return Refusal(f"{actor} was too weak for that just now.", "SO-38") if skipped else None
    if not now.slots:
        return Refusal(f"{actor} has taken both actions.", "SO-10")
    if (name := slot_name(game, deed)) in now.used:
        return Refusal(f"{actor} has used {name} already. The two actions must differ.", "SO-10")
    return None


def why_not_here(game: SpaceOpera, deed: Deed) -> Refusal | None:
    ability = game.ability(deed)
    if ability.roll == "guile" and game.components.feature(deed.place) == "sanctuary":
        return Refusal(f"Guile is forbidden on {game.name(deed.place)}.", "SO-57")
    if ability.roll and not dice.count(game, deed.actor, ability, deed.place):
        return Refusal(f"{game.name(deed.actor)} has no {ability.roll} to roll.", "SO-28")
    return why_no_target(game, deed)


def why_not(game: SpaceOpera, ability: Ability) -> Refusal | None:
    if ability.kind == "reaction":
        return Refusal("A Reaction is played in another player's turn.", "SO-21")
    deed = propose(game, ability)
    return why_no_slot(game, deed) or why_not_here(game, deed)


def declare(game: SpaceOpera, deed: Deed, *modifiers: str) -> None:
    ability, is_card = game.ability(deed), deed.ability in game.components.cards
    game.spotlight.new_planet = ""
    if not passes_check(game, deed.actor, "to play a card" if is_card else f"for {ability.name}"):
        _skip(game, deed)
        return
    if why_no_target(game, deed):  # the check has healed the one who was to be healed
        return
    _spend(game, deed)
    if is_card:
        game.cards.move(deed.ability, deed.seat, PLAYED)
    if ability is not TRAVEL:
        game.log(_announcement(game, deed), "SO-40" if deed.law else ability.rule, at=deed.place)
    perform(game, deed, *_steps(game, deed, ability, list(modifiers)))


def _spend(game: SpaceOpera, deed: Deed) -> None:
    now = game.spotlight
    if not deed.free:
        now.slots -= 1
        now.used.append(slot_name(game, deed))
    elif deed.free in game.components.powers:
        now.used.append(deed.free)


def _skip(game: SpaceOpera, deed: Deed) -> None:
    """Spend an action that the injury check has stopped, and keep its card hidden (SO-38)."""
    if deed.free in game.components.cards:
        game.withheld.setdefault(deed.seat, []).append(deed.free)
    elif deed.free:
        game.spotlight.used.append(deed.free)
    else:
        _spend(game, deed)


def _announcement(game: SpaceOpera, deed: Deed) -> str:
    verb = "proposes" if deed.law else "plays" if deed.ability in game.cards[PLAYED] else "tries"
    return f"{game.name(deed.actor)} {verb} {in_full(game, deed)}."


def _steps(
    game: SpaceOpera, deed: Deed, ability: Ability, modifiers: list[str]
) -> list[Step[SpaceOpera]]:
    steps: list[Step[SpaceOpera]] = []
    if ability.roll == "guile" and not deed.law:
        rivals = game.in_seat_order(game.rivals(deed.seat, deed.place))
        steps += [Calming(rival) for rival in rivals if game.power(rival, "calm")]
    if ability.effect != "travel":
        steps.append(Objection())
    if deed.law or ability.effect == "referendum":
        steps.append(Sitting())
    if ability.roll:
        steps.append(Rolling({deed.seat: modifiers}))
    return [*steps, Success()]
