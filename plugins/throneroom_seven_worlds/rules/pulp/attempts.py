"""Daring a Pulp Action: the deed, its target and the colours drawn for (SW-74, SW-77)."""

from functools import partial

from throneroom.sdk import Ask, Refusal
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.rows import ON_A_CHARACTER, ON_A_UNIT, OutcomeRow
from throneroom_seven_worlds.pack.terms import BLACK, PULP, WHITE
from throneroom_seven_worlds.rules import travel
from throneroom_seven_worlds.rules.actions import why_none
from throneroom_seven_worlds.rules.pulp import outcomes
from throneroom_seven_worlds.rules.pulp.rulings import DRAWN, Exploit, PulpTier, chance
from throneroom_seven_worlds.state import SevenWorlds


def _partner_for(game: SevenWorlds, seat: str, target: str) -> str:
    """The partner whose card serves for a deed aimed at them or done beside them (SW-85)."""
    place = outcomes.scene_of(game, seat, target)
    return next((s for s in game.hearts[seat].cards if game.where(s) == place), "")


def _why_not_target(game: SevenWorlds, seat: str, deed: OutcomeRow, target: str) -> Refusal | None:
    place = outcomes.scene_of(game, seat, target)
    if deed.effect == "kill" and target == game.emperor:
        return Refusal("No Pulp Action can assassinate the Emperor.", "SW-74")
    if deed.effect == "save-earth" and game.earth != terms.IN_PERIL:
        return Refusal(f"Earth is {game.earth} already.", "SW-END")
    if deed.effect == "event" and game.is_finale:
        return Refusal("This is the last turn.", "SW-END")
    if place not in game.components.regions:
        return Refusal("That is out of reach.", "SW-74")
    if place != game.where(seat) and (stuck := travel.why_helpless(game, seat)):
        return stuck
    if not game.has(seat, PULP) and not _partner_for(game, seat, target):
        return Refusal("Your only card is for a deed that involves your partner.", "SW-85")
    return game.why_closed(place)


def _odds(game: SevenWorlds, seat: str, deed: OutcomeRow, target: str = "") -> str:
    """From the bag and the foe's loyalty as they began, since what they are now is secret."""
    place, foe = outcomes.scene_of(game, seat, target), _foe(game, seat, deed, target)
    world, role = game.components.worlds.get(game.world_at(place)), game.components.role_of.get(foe)
    if not (deed.tier and world):
        return ""
    colours = _colours(game, seat, foe, role.loyalty if role else "", place)
    share = chance(world, deed.tier, *colours)
    return f"about {share:.0%}" if share >= 0.01 else "under 1%"


def _needs(game: SevenWorlds, seat: str, deed: OutcomeRow) -> str:
    needs = f"draw {deed.tier} of your colour in {DRAWN} discs" if deed.tier else "no draw"
    if deed.tier and outcomes.targets(game, seat, deed) is None:
        needs += f", {_odds(game, seat, deed)}"
    named = deed.effect in ("capture", "speech")
    return f"Tier {deed.tier}: {needs}" + ". Not secret" * named


def _ask_target(game: SevenWorlds, ask: Ask, deed: OutcomeRow) -> str:
    """Units and places are picked on the board, and characters among the players."""
    if (possible := outcomes.targets(game, ask.seat, deed)) is None:
        return ""
    on_people, on_units = deed.effect in ON_A_CHARACTER, deed.effect in ON_A_UNIT
    pick = ask.player if on_people else ask.piece if on_units else ask.place
    return pick(
        f"{deed.name}: {outcomes.which(deed)}",
        possible,
        unless=partial(_why_not_target, game, ask.seat, deed),
        preview=partial(_odds, game, ask.seat, deed),
    )


def attempt(game: SevenWorlds, ask: Ask) -> None:
    seat = ask.seat
    if game.marked(seat, terms.DEAD):
        raise Refusal("Your character is dead.", "SW-100")
    if not game.has(seat, PULP) and not game.hearts[seat].cards:
        raise Refusal("You have no Pulp card.", "SW-74")

    def why_not(deed: OutcomeRow) -> Refusal | None:
        possible = outcomes.targets(game, seat, deed)
        aims = [""] if possible is None else possible
        found = (_why_not_target(game, seat, deed, aim) for aim in aims)
        return why_none(found, "There is nothing to do it to.", "SW-74")

    deeds, needs = game.components.deeds.values(), partial(_needs, game, seat)
    question = "What do you dare? It spends a Pulp card, and failure wounds."
    deed = ask.one(question, deeds, unless=why_not, preview=needs)
    target = _ask_target(game, ask, deed)
    story = ask.text("Tell it in a line.", 140, None if deed.effect == "words" else deed.name)
    fatal = deed.tier and game.marked(seat, terms.WOUNDED)
    ask.commit(warning="You are wounded already, so a failure kills you." if fatal else "")
    if partner := _partner_for(game, seat, target):
        game.hearts[seat].cards.remove(partner)
    else:
        game.spend(seat, {PULP: 1})
    travel.go(game, seat, place := outcomes.scene_of(game, seat, target))
    foe = _foe(game, seat, deed, target)
    colours = _colours(game, seat, foe, game.loyalty(foe) if foe else "", place)
    exploit = Exploit(
        seat, deed.id, target, place, story, foe, deed.tier, *colours, partner=partner
    )
    game.alongside(PulpTier(exploit))


def _foe(game: SevenWorlds, seat: str, deed: OutcomeRow, target: str) -> str:
    if deed.effect == "rescue":
        foe = game.marked(target, terms.CAPTOR)
    elif deed.effect in ON_A_CHARACTER:
        foe = target
    elif deed.effect in ON_A_UNIT:
        foe = game.pieces[target].owner
    else:
        foe = "" if deed.effect == "event" else game.controller(target)
    return foe if foe != seat and foe in game.seat_names else ""


def _colours(game: SevenWorlds, hero: str, foe: str, theirs: str, place: str) -> tuple[str, str]:
    """Each side's colour. A shared one stays with the target unless only the hero is home."""
    own = game.loyalty(hero)
    if own != theirs:
        return own, theirs
    other = BLACK if own == WHITE else WHITE
    at_home = game.home_world(hero) == game.world_at(place) != game.home_world(foe)
    return (own, other) if at_home else (other, theirs)
