"""Daring a Pulp Action: the deed, its target and the colours drawn for (SW-74, SW-77)."""

from throneroom.sdk import Ask, Refusal
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.rows import ON_A_CHARACTER, ON_A_UNIT, OutcomeRow
from throneroom_seven_worlds.pack.terms import BLACK, PULP, WHITE
from throneroom_seven_worlds.rules import travel
from throneroom_seven_worlds.rules.actions import why_none
from throneroom_seven_worlds.rules.pulp import outcomes
from throneroom_seven_worlds.rules.pulp.rulings import DRAWN, Exploit, PulpTier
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
    if place not in game.components.regions:
        return Refusal("That is out of reach.", "SW-74")
    if place != game.where(seat) and (stuck := travel.why_helpless(game, seat)):
        return stuck
    if not game.has(seat, PULP) and not _partner_for(game, seat, target):
        return Refusal("Your only card is for a deed that involves your partner.", "SW-85")
    return game.why_closed(place)


def _odds(deed: OutcomeRow) -> str:
    needs = f"draw {deed.tier} of your colour in {DRAWN} discs" if deed.tier else "no draw"
    named = deed.effect in ("capture", "speech")
    return f"Tier {deed.tier}: {needs}" + ". All will see that it was you" * named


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

    deeds = game.components.deeds.values()
    deed = ask.one("What do you dare? Failure wounds.", deeds, unless=why_not, preview=_odds)
    target = ""
    if (possible := outcomes.targets(game, seat, deed)) is not None:
        target = ask.one(
            "Whom, or what?", possible, unless=lambda t: _why_not_target(game, seat, deed, t)
        )
    story = ask.text("Tell it in a line.", 140, None if deed.effect == "words" else deed.name)
    fatal = deed.tier and game.marked(seat, terms.WOUNDED)
    ask.commit(warning="You are wounded already, so a failure kills you." if fatal else "")
    if partner := _partner_for(game, seat, target):
        game.hearts[seat].cards.remove(partner)
    else:
        game.spend(seat, {PULP: 1})
    travel.go(game, seat, place := outcomes.scene_of(game, seat, target))
    foe = _foe(game, seat, deed, target)
    exploit = Exploit(seat, deed.id, target, place, story, foe, deed.tier, partner=partner)
    _assign_colours(game, exploit)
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


def _assign_colours(game: SevenWorlds, exploit: Exploit) -> None:
    """Set each side's colour. A shared one stays with the target unless only the hero is home."""
    exploit.colour = game.loyalty(exploit.hero)
    exploit.foe_colour = game.loyalty(exploit.foe) if exploit.foe else ""
    if exploit.colour == exploit.foe_colour:
        other, world = BLACK if exploit.colour == WHITE else WHITE, game.world_at(exploit.place)
        if game.home_world(exploit.hero) == world != game.home_world(exploit.foe):
            exploit.foe_colour = other
        else:
            exploit.colour = other
