"""What petitions, Pulp Actions and expeditions bring about. Control can pick any of it."""

from throneroom.sdk import Ask, Refusal, counted
from throneroom_seven_worlds.pack import rows, terms
from throneroom_seven_worlds.rules import units
from throneroom_seven_worlds.rules.characters import captivity, wounds
from throneroom_seven_worlds.rules.government import agencies
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.rules.science import projects
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds


def targets(game: SevenWorlds, seat: str, outcome: rows.OutcomeRow) -> list[str] | None:
    """What an outcome can happen to, or None if it needs no target."""
    effect, parts = outcome.effect, game.components
    if effect in rows.ON_A_CHARACTER:
        living = game.living(seat)
        if effect == "rescue":
            return [other for other in living if game.marked(other, terms.CAPTOR)]
        if effect == "delay":
            return [other for other in living if game.research.get(other)]
        return living
    if effect in rows.ON_A_UNIT:
        return [unit.id for unit in game.units() if unit.owner != seat]
    if effect == "event":  # a region holds one, so a second would cancel the first
        return [region for region in parts.regions if not game.statuses.has(region, terms.EVENT)]
    if effect in rows.ON_A_REGION:
        return list(parts.regions)
    if effect == "wreck":
        return [a for a in parts.agencies if not game.statuses.has(a, terms.WRECKED)]
    return None


def which(outcome: rows.OutcomeRow) -> str:
    """The question that asks for its target."""
    if outcome.effect in rows.ON_A_CHARACTER:
        return "whom?"
    if outcome.effect in rows.ON_A_UNIT:
        return "which unit?"
    return "which agency?" if outcome.effect == "wreck" else "where?"


def scene_of(game: SevenWorlds, seat: str, target: str) -> str:
    """Where a deed against this target takes place."""
    if target in game.seat_names:
        return game.where(target)
    if target in game.pieces:
        return game.pieces[target].place
    if target in game.components.agencies:
        return game.components.capital
    return target or game.region_for(seat)


def headline(
    game: SevenWorlds, seat: str, outcome: rows.OutcomeRow, target: str, place: str
) -> str:
    """How the news would tell it."""
    names = {"who": seat, "target": target, "where": place}
    against = f" ({game.name(target)})" if target else ""
    plain = f"{game.name(seat)} at {game.name(place)}: {outcome.name}{against}."
    return rows.PLACEHOLDER.sub(lambda blank: game.name(names[blank[1]]), outcome.news) or plain


def warning(game: SevenWorlds, seat: str, outcome: rows.OutcomeRow, target: str) -> str:
    """What Control reads before it kills or destroys. Empty for anything less."""
    match outcome.effect:
        case "kill":
            return wounds.death_warning(game, target)
        case "wound" | "mishap":
            return wounds.wound_warning(game, target or seat)
        case "hit":
            return units.loss_warning(game, target, outcome.amount)
        case "destroy":
            return units.loss_warning(game, target, game.strength(target))
        case "raze":
            bases = counted(len(game.bases(target)), "base")
            return f"{placed(game, target)} is destroyed, with {bases}."
        case "wreck":
            minions = counted(sum(agencies.staff(game, target).values()), "minion")
            return f"{game.name(target)} is destroyed, with {minions}."
    return ""


def commit_to_outcome(game: SevenWorlds, ask: Ask, seat: str) -> tuple[rows.OutcomeRow, str]:
    """Ask Control for any outcome in the pack and its target, and commit with its warning."""
    nothing = Refusal("There is nothing for it to happen to.")
    outcome = ask.one(
        f"What does {game.name(seat)} bring about?",
        game.components.outcomes.values(),
        unless=lambda outcome: nothing if targets(game, seat, outcome) == [] else None,
    )
    possible = targets(game, seat, outcome)
    target = "" if possible is None else ask.one(f"{outcome.name}: {which(outcome)}", possible)
    ask.commit(warning=warning(game, seat, outcome, target))
    return outcome, target


def bring_about(
    game: SevenWorlds, seat: str, outcome: rows.OutcomeRow, target: str, rule: str, scene: str = ""
) -> None:
    """Apply an outcome. One with no target happens at `scene`, or where the character stands.

    The log gets what all can see on the table, and never whose doing it is (SW-79).
    """
    game.reveal()
    if seat in game.resigned and outcome.effect != "save-earth":
        return  # a petition can outlast its drafter
    possible = targets(game, seat, outcome)
    if possible is None:
        _for_oneself(game, seat, outcome, rule, scene or game.region_for(seat))
        return
    if not target and possible:
        target = game.chance("outcomes").pick(possible)
    if target in possible:
        _against(game, seat, outcome, target, rule)


def _for_oneself(
    game: SevenWorlds, seat: str, outcome: rows.OutcomeRow, rule: str, region: str
) -> None:
    match outcome.effect:
        case "gain":
            game.gain(seat, outcome.good, outcome.amount)
        case "project":
            projects.draw_project(game, seat)
        case "mishap":
            wounds.wound(game, seat)
        case "base" if outcome.id in game.components.deeds:
            game.hideouts.setdefault(seat, []).append(region)
        case "base":
            base = units.found_base(game, seat, region)
            game.log(f"{game.name(seat)} has a new {game.name(base)}.", "SW-45", at=region)
        case "rocket" | "army":
            units.launch(game, outcome.effect.capitalize(), seat, region)
        case "save-earth":
            projects.save_earth(game, seat if outcome.id in game.components.petitions else "", rule)
        case "speech":
            game.grant(terms.EMPIRE, terms.GUEST, seat)
        case "scout":
            loyalty.look(game, seat, game.world_at(region), 5, rule)
            for owner in game.others(seat):
                if region in game.hideouts.get(owner, ()):
                    game.tell(f"You find {game.name(owner)}'s hideout here.", rule, seat, at=region)
        case "populism":
            loyalty.populism(game, seat, game.world_at(region))


def _against(
    game: SevenWorlds, seat: str, outcome: rows.OutcomeRow, target: str, rule: str
) -> None:
    match outcome.effect:
        case "rescue":
            captivity.free(game, target, f"{game.name(seat)} springs {game.name(target)}.")
        case "capture":
            captivity.capture(game, seat, target)
        case "wound":
            wounds.wound(game, target)
        case "kill":
            wounds.kill(game, target)
        case "steal":
            taken = min(outcome.amount, game.has(target, outcome.good))
            game.spend(target, {outcome.good: taken})
            game.gain(seat, outcome.good, taken)
            haul = terms.amount(taken, outcome.good)
            game.tell(f"The haul is {haul}.", rule, seat)
            game.tell(f"You are robbed of {haul}.", rule, target)
        case "delay":
            furthest = max(game.research[target].values(), key=len)
            del furthest[max(0, len(furthest) - outcome.amount) :]
            game.log(f"{game.name(target)}'s research is set back.", rule)
        case "hit":
            lost = terms.amount(min(outcome.amount, game.strength(target)), "cubes")
            game.log(f"{game.name(target)} loses {lost}.", rule, at=game.pieces[target].place)
            units.lose_cubes(game, [game.pieces[target]], outcome.amount)
        case "destroy":
            units.destroy(game, game.pieces[target])
        case "sabotage":
            game.statuses.set(target, terms.SHUT)
            game.log(f"{placed(game, target)} is shut this turn.", rule, at=target)
        case "raze":
            for base in game.bases(target):
                units.scrap(game, base.id)
            for hidden in game.hideouts.values():
                hidden[:] = [region for region in hidden if region != target]
            game.statuses.clear(target)
            game.statuses.set(target, terms.POLLUTED)
            game.log(f"{placed(game, target)} lies in ruins.", rule, at=target, news=True)
        case "event":
            game.statuses.set(target, terms.EVENT, terms.NEXT_TURN)
        case "wreck":
            agencies.empty(game, target)
            game.statuses.set(target, terms.WRECKED)
            game.log(f"The agency of {game.name(target)} is destroyed.", rule, at=target, news=True)
