"""What Control can enter at any time: a result from the real table, or a turn in the story."""

from throneroom.sdk import CONTROL, Ask, Refusal, Standing, action
from throneroom_seven_worlds import (
    battles,
    council,
    harm,
    meteors,
    outcomes,
    rebellion,
    throne,
    travel,
    units,
    words,
)
from throneroom_seven_worlds.layout import ZONES
from throneroom_seven_worlds.state import SevenWorlds
from throneroom_seven_worlds.steps import Variant, play_one
from throneroom_seven_worlds.words import CHAIR, COUNCILS

SELDOM = 0.05


def _ask_region(game: SevenWorlds, ask: Ask) -> str:
    return ask.place("Where?", game.components.regions, label=lambda r: travel.placed(game, r))


def _ask_living(game: SevenWorlds, ask: Ask, question: str, besides: str = "") -> str:
    living = [seat for seat in game.others(besides) if not game.marked(seat, words.DEAD)]
    return ask.player(question, living)


def _ask_unit(game: SevenWorlds, ask: Ask) -> str:
    return ask.piece("Which unit?", game.units()).id


def _chair(game: SevenWorlds, ask: Ask) -> None:
    seat = ask.player("Who chairs their council?", game.present())
    ask.commit()
    game.statuses.set(game.council_of(seat), CHAIR, seat)
    if game.council_of(seat) == "outlaws":
        game.statuses.set(words.EMPIRE, words.ELDEST, seat)
    game.log(f"{game.name(seat)} chairs the {COUNCILS[game.council_of(seat)]}.", "SW-8")


def _defaulters(game: SevenWorlds, ask: Ask) -> None:
    worlds = ask.several("Which worlds have not paid?", game.components.subjects)
    ask.commit()
    for world in game.components.subjects:
        game.use(world, "pays")
    throne.name_defaulters(game, worlds)


def _rebellion(game: SevenWorlds, ask: Ask) -> None:
    worlds = game.components.worlds
    chosen = ask.several("Which worlds test?", worlds, least=1, suggested=worlds)
    ask.commit()
    rebellion.rise(game, chosen)


def _new_meteor(game: SevenWorlds, ask: Ask) -> None:
    zone = ask.place("In which zone?", ZONES, label=lambda z: travel.placed(game, z))
    strength = ask.number("How strong?", 1, 30, 13)
    ask.commit()
    meteors.place_meteor(game, zone, strength)


def _effect(game: SevenWorlds, ask: Ask) -> None:
    seat = _ask_living(game, ask, "Whose deed is it?")
    outcome, target = outcomes.ask_outcome(game, ask, seat)
    ask.commit()
    against = f" ({game.name(target)})" if target else ""
    game.log(f"{game.name(seat)}: {outcome.name}{against}.", "SW-79", news=True)
    outcomes.bring_about(game, seat, outcome, target, "SW-79")


def _hand_over(game: SevenWorlds, ask: Ask) -> None:
    unit = game.pieces[_ask_unit(game, ask)]
    seat = ask.player("Who commands it now?", game.others(unit.owner))
    ask.commit()
    game.log(f"{game.name(unit.id)} passes to {game.name(seat)}.", "SW-56", at=unit.place)
    unit.owner = seat


def _losses(game: SevenWorlds, ask: Ask) -> None:
    unit = _ask_unit(game, ask)
    count = ask.number("How many cubes does it lose?", 1, max(1, game.strength(unit)))
    ask.commit()
    game.log(f"{game.name(unit)} loses {words.amount(count, 'cubes')}.", "SW-35")
    units.lose_cubes(game, [game.pieces[unit]], count)


def _has_units(game: SevenWorlds, seat: str) -> object:
    return game.units()


OTHER_RESULTS = (
    Variant("effect", "A Pulp Action, a new unit or base, an event", _effect),
    Variant("losses", "A unit loses cubes", _losses, concerns=_has_units),
    Variant("command", "A unit changes hands", _hand_over, concerns=_has_units),
    Variant("chair", "A council's chair", _chair),
    Variant(
        "accept", "The Emperor accepts a petition", throne.ask_to_accept, throne.why_no_petition
    ),
    Variant("defaulters", "Worlds that paid no Tribute", _defaulters),
    Variant("rebellion", "Start a rebellion", _rebellion),
    Variant("meteor", "Another meteor", _new_meteor),
)


class Floor(Standing[SevenWorlds]):
    """Nothing here is checked against Fuel, cards or cubes: the real table has done that."""

    def open_to(self, game: SevenWorlds) -> list[str]:
        return [CONTROL] if game.has_control else []

    @action("SW-33", "Enter a battle", weight=SELDOM)
    def enter_battle(self, game: SevenWorlds, ask: Ask) -> None:
        region, winner = _ask_region(game, ask), ask.player("Who won?", game.present())
        ask.commit()
        battles.call_off(game, region)
        there = tuple(unit.id for unit in game.units(place=region))
        for unit in there:
            game.statuses.clear(unit, words.LOCKED)
        game.fought += there
        battles.conclude(game, battles.Clash(region, there), "", winner)

    @action("SW-34", "Enter a conquest or radium haul", weight=SELDOM)
    def enter_conquest(self, game: SevenWorlds, ask: Ask) -> None:
        region, seat = _ask_region(game, ask), ask.player("Who takes it?", game.present())
        ask.commit()
        units.conquer(game, seat, region)

    @action("SW-20", "Enter a meteor shot down", weight=SELDOM)
    def enter_shot(self, game: SevenWorlds, ask: Ask) -> None:
        meteor = ask.piece(
            "Which meteor?",
            game.pieces.find(words.METEOR),
            label=lambda m: f"Strength {game.strength(m.id)}, {travel.placed(game, m.place)}",
        )
        seat = ask.player("Who shot it?", game.present())
        ask.commit()
        meteors.shoot_down(game, meteor.id, seat)

    @action("SW-97", "Enter a capture", weight=SELDOM)
    def enter_capture(self, game: SevenWorlds, ask: Ask) -> None:
        captive = _ask_living(game, ask, "Who is captured?")
        captor = _ask_living(game, ask, "By whom?", captive)
        ask.commit()
        harm.capture(game, captor, captive)

    @action("SW-99", "Enter a wound or death", weight=SELDOM)
    def enter_harm(self, game: SevenWorlds, ask: Ask) -> None:
        seat = _ask_living(game, ask, "Who?")
        dead = ask.yes("How badly?", "Dead, with no save", "Wounded")
        ask.commit()
        (harm.die if dead else harm.wound)(game, seat)

    @action("SW-11", "Enter an adopted petition", weight=SELDOM)
    def enter_petition(self, game: SevenWorlds, ask: Ask) -> None:
        def why_not(seat: str) -> Refusal | None:
            if council.adopted(game, game.council_of(seat)):
                return Refusal("Their council has adopted one this turn.")
            return None

        seat = ask.player("Whose petition?", game.present(), unless=why_not)
        petition = council.ask_petition(game, ask, seat, game.council_of(seat))
        ask.commit()
        game.petitions = [*(other for other in game.petitions if other.id != seat), petition]
        council.adopt(game, petition)

    @action("SW-1", "Enter something else", weight=SELDOM)
    def enter_other(self, game: SevenWorlds, ask: Ask) -> None:
        play_one(game, ask, "What has happened?", OTHER_RESULTS)
