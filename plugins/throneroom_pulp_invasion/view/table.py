"""The public view: the cards and cubes on the table."""

from collections.abc import Iterator

from throneroom.sdk import Shade, Stroke, Token, View, counted, percent
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.components import LINE_LENGTH
from throneroom_pulp_invasion.pack.rows import ABILITIES, COLOURS
from throneroom_pulp_invasion.rules import weapons
from throneroom_pulp_invasion.rules.cubes import deed
from throneroom_pulp_invasion.rules.encounters.meeting import Evading
from throneroom_pulp_invasion.rules.modifiers import challenge, icon_read_by
from throneroom_pulp_invasion.rules.places import TRAY, drawn_token, line_place, track
from throneroom_pulp_invasion.rules.rounds import PickPlanet
from throneroom_pulp_invasion.rules.wording import points_in_words
from throneroom_pulp_invasion.state import BAG, DECKS, LINE, PulpInvasion
from throneroom_pulp_invasion.view import layout, panels
from throneroom_pulp_invasion.view.cards import on_table
from throneroom_pulp_invasion.view.icons import CUBES, INK, PAPER, YELLOW
from throneroom_pulp_invasion.view.scenery import TRACK_DROP, longest_track

Tokens = Iterator[tuple[str, Token]]

MEANINGS = {
    **{cube: f"{name}: +1 in a Search, −1 in an Evade" for cube, name in ABILITIES.items()},
    "Y": "A Super Weapon",
    "W": "A false lead",
    "K": "Feeds the Quietus, or else takes 1 from an Ability",
}
DONE = "#a8e6a0"
FACED, NOT_FACED = 1.07, 0.9
"""The sizes of the Line's cards. Later ones can be dragged too, so a ring does not tell which."""
WRAP_HEIGHT = 80
"""The height of the bow in an arrow that goes back along the Line."""


def show_table(game: PulpInvasion) -> View:
    parts = (_aliens, _planets, _line, _bag, _drawn, _captain, _weapons)
    drawing = game.searching or game.current(Evading) is not None
    return View(
        round=f"Round {max(1, game.round)} of {game.components.rounds}",
        seats={game.player: panels.seat_card(game)},
        tokens={name: token for part in parts for name, token in part(game)},
        shades=_shades(game),
        strokes=list(_arrows(game)),
        side=panels.facts(game),
        far=panels.far_facts(game),
        spotlight=panels.spotlight(game),
        stage=panels.cards_to_choose(game),
        focus=BAG if drawing and not game.result else "",
        standings=panels.final_record(game) if game.result else None,
    )


def _shades(game: PulpInvasion) -> dict[str, Shade]:
    shades = {DECKS[game.sector]: Shade(YELLOW, "The current Sector")}
    if game.facing in (line := _cards_in_line(game)):
        shades[line_place(line.index(game.facing))] = Shade(YELLOW)
    return shades


def _face(card: str, place: str, size: float) -> Token:
    return Token("", place, size, card=card, face=True)


def _words(text: str, place: str, x: float, y: float, size: float, ink: str) -> Token:
    return Token("", place, size / 0.6, offset=(x, y), text=text, ink=ink)


def _aliens(game: PulpInvasion) -> Tokens:
    for index, (alien, deck) in enumerate(zip(game.cards[state.ALIENS], DECKS, strict=False)):
        token = _face(alien, deck, layout.SMALL_CARD)
        token.badges = (f"symbol-{game.components.aliens[alien].symbol}",)
        token.faded = index < game.passed
        token.tag = "Passed" * token.faded
        token.tip = f"Sector {index + 1}: {counted(len(game.cards[deck]), 'card')} to come"
        yield alien, token
        if alien == game.quietus:
            cubes = Token("cube-K", deck, 28, offset=(33, -32), count=game.threat, layer=1)
            cubes.tip = f"{game.name(alien)} holds {counted(game.threat, 'black cube')}"
            yield f"{alien}/cubes", cubes


def _planets(game: PulpInvasion) -> Tokens:
    """The Planets and the Location. Offers being picked from lie large, where the Line will be."""
    picking = not game.cards[state.PLANET]
    offers = game.cards[state.OFFERS]
    for index, planet in enumerate(offers):
        if picking and index < LINE_LENGTH:
            yield planet, _face(planet, line_place(index), layout.LINE_CARD)
        else:
            token = _face(planet, state.OFFERS, layout.SMALL_CARD)
            token.offset = ((index - (len(offers) - 1) / 2) * 113, 0)
            yield planet, token
    if game.current(PickPlanet) and not game.result:
        for row, words in enumerate(("Drag a", "Planet", "here")):
            yield f"drop-{row}", _words(words, state.PLANET, 0, 20 * (row - 1), 16, PAPER)
    for planet in game.cards[state.PLANET]:
        yield planet, _face(planet, state.PLANET, layout.SMALL_CARD)
    symbol = game.components.aliens[game.alien].symbol
    for location in game.cards[state.LOCATION]:
        token = _face(on_table(location, symbol), state.LOCATION, layout.SMALL_CARD)
        token.badges = (f"symbol-{symbol}",)
        token.tip = panels.other_symbols(game, location, symbol)
        yield location, token


def _cards_in_line(game: PulpInvasion) -> list[str]:
    """The Line without Locations, which stay in a chosen Line until it is dealt."""
    return [card for card in game.cards[LINE][:LINE_LENGTH] if game.card(card).kind != "L"]


def _line(game: PulpInvasion) -> Tokens:
    for index, card in enumerate(_cards_in_line(game)):
        printed, outcome = game.card(card), game.outcomes.get(card)
        token = _face(on_table(card), line_place(index), layout.LINE_CARD)
        token.badges = (f"icon-{printed.icon}",)
        token.badges += (f"planets-{printed.planets}",) if printed.planets else ()
        if outcome:
            token.tag = {"engaged": "Engaged", "evaded": "Evaded", "read": "Done"}[outcome]
            token.colour = DONE if outcome == "engaged" else ""
            token.turned = token.faded = outcome == "evaded"
            token.size *= 0.84 if token.turned else 1
        elif printed.strength is not None:
            asked = challenge(game, card)
            token.text, token.colour = str(asked.strength.total), CUBES[asked.ability]
            cost = points_in_words({asked.ability: asked.cost.total})
            token.tag = f"Pay {cost}" if asked.strength.total else "Must Evade"
            token.tip = "\n".join(panels.working(game, card, asked))
        if game.facing and not token.turned:
            token.size *= FACED if card == game.facing else NOT_FACED
        yield card, token


def _arrows(game: PulpInvasion) -> Iterator[Stroke]:
    """An arrow from each card still to be met to the icon that it reads."""
    line = _cards_in_line(game)
    for index, card in enumerate(line):
        read = icon_read_by(game, card)
        if card in game.outcomes or game.card(card).strength is None or read not in line:
            continue
        target = line.index(read)
        route = layout.arrow_start(index), layout.arrow_end(target, back=target <= index)
        along = layout.PLACES[route[1]].x - layout.PLACES[route[0]].x
        bend = (0.4 * (1 if along > 0 else -1)) if abs(along) < 150 else WRAP_HEIGHT / along
        yield Stroke(route, CUBES[game.card(read).icon], bend=bend)


def _bag(game: PulpInvasion) -> Tokens:
    cubes = game.bag
    size = sum(cubes.values())
    for index, (cube, count) in enumerate(cubes.items()):
        x, y = (index % 3 - 1) * 56, -78 + index // 3 * 70
        tip = f"{counted(count, COLOURS[cube] + ' cube')}\n{MEANINGS[cube]}"
        heap = Token(f"cube-{cube}", BAG, 42, offset=(x, y), count=count, faded=not count, tip=tip)
        yield f"bag-{cube}", heap
        yield f"odds-{cube}", _words(percent(count / (size or 1)), BAG, x, y + 34, 16, INK)
    yield "bag-size", _words(counted(size, "cube"), BAG, 0, -115, 17, INK)
    draws, chance = panels.search_odds(game)
    if draws:
        yield "bag-draws", _words(f"A weapon in {counted(draws, 'draw')}:", BAG, 0, 50, 16, INK)
        yield "bag-odds", _words(percent(chance), BAG, 0, 68, 20, "#8f1f17")


def _drawn(game: PulpInvasion) -> Tokens:
    cubes = game.drawn + (game.held if len(game.held) > 1 else [])
    count, deeds = len(cubes), {cube.number: f"It {deed(game, cube)}" for cube in game.landed}
    across = max(5, count if count <= 6 else (count + 1) // 2)
    rows = 1 if count <= across else 2
    size = min(186 / across, 54 / rows, 36)
    for index, cube in enumerate(cubes):
        row, column = divmod(index, across)
        offset = (-93 + (column + 0.5) * size, (row - (rows - 1) / 2) * size)
        token = Token(f"cube-{cube}", TRAY, size - 2, offset=offset)
        token.tip = f"{COLOURS[cube].title()}\n{deeds.get(index, MEANINGS[cube])}"
        yield drawn_token(index), token


def _captain(game: PulpInvasion) -> Tokens:
    card = _face(game.captain, layout.CAPTAIN, layout.LOW_CARD)
    dice = game.names(game.components.captains[game.captain].dice) or "none"
    card.tip = f"{points_in_words(game.printed)}\nDice: {dice}"
    yield game.captain, card
    most = longest_track(game.components)
    for ability, value in game.abilities.items():
        place, printed = track(ability), game.printed[ability]
        for step in range(most + 1):
            words = str(step) if step <= printed else "×"
            ink = PAPER if step <= printed else INK
            at = layout.cell(step, most), TRACK_DROP
            yield f"{place}-{step}", _words(words, place, *at, 12, ink)
        offset = layout.cell(min(value, most), most), TRACK_DROP + 1
        marker = Token(f"marker-{ability}", place, 31, offset=offset, text=str(value), layer=1)
        marker.ink = INK if ability == "S" else "#ffffff"
        marker.tip = f"{ABILITIES[ability]} {value} of {printed}"
        yield f"marker-{ability}", marker


def _weapons(game: PulpInvasion) -> Tokens:
    found = game.cards[state.FOUND]
    for index in range(game.level.weapons):
        place = f"weapon-{index + 1}"
        if index >= len(found):
            yield place + "-back", Token("back", place, layout.LOW_CARD, tip="Not yet found")
            continue
        weapon = found[index]
        token, empty = _face(weapon, place, layout.LOW_CARD), weapons.open_slots(game, weapon)
        filled = [cube for cube, count in game.stocks.of(weapon).items() for _ in range(count)]
        token.badges = (
            *(f"cube-{cube}" for cube in filled if cube in ABILITIES),
            *(f"slot-{cube}" for cube in empty),
        )
        if weapon in game.understood:
            token.tag, token.colour = "Understood", DONE
        else:
            token.tag = f"{len(empty)} to fill"
            token.tip = "It works once its slots are full"
        yield weapon, token
