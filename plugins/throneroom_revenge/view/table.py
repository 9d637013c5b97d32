"""The public view."""

from throneroom.sdk import AnyBlock, Dice, Die, Grid, Item, Items, View, leaders
from throneroom_revenge.pack.rows import GO, PALACE
from throneroom_revenge.rules.chamber.honeymoon import LAPS
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.state import EMPEROR, Revenge, dowry_of
from throneroom_revenge.view import board
from throneroom_revenge.view.backdrop import GOLD
from throneroom_revenge.view.players import conditions, seat_card, worth, worth_sum
from throneroom_revenge.view.scenery import card_text
from throneroom_revenge.view.spotlight import spotlight
from throneroom_revenge.view.stage import set_stage


def show_table(game: Revenge) -> View:
    last = game.round if game.last_round else game.final_round
    view = View(
        round=f"Round {game.round}" + (f" of {last}" if last else ""),
        seats={seat: seat_card(game, seat) for seat in game.seats},
        tokens=board.tokens(game),
        shades=dict(board.shades(game)),
        strokes=list(board.legs(game)),
        side=[*_dice(game), _galaxy(game)],
        turn=game.turn.seat,
        leaders=_leaders(game),
        far=[Items("", _far_facts(game))],
    )
    set_stage(game, view)
    if place := view.focus or (game.alive(game.turn.seat) and game.place(game.turn.seat)):
        view.spotlight = spotlight(game, place)
    if game.result:
        view.standings = _standings(game)
    return view


def _leaders(game: Revenge) -> list[str]:
    richest = leaders(game.fortunes or {seat: worth(game, seat) for seat in game.living})
    return [] if len(richest) == len(game.seats) else richest


def _far_facts(game: Revenge) -> list[Item]:
    if game.result:
        return []
    if ahead := _leaders(game):
        text = f"Richest: {game.names(ahead)}, ${worth(game, ahead[0])}+"
        facts = [Item(text, f"token-{ahead[0]}", sums=worth_sum(game, ahead[0]))]
    else:
        facts = [Item("The richest survivor wins" if game.final_round else "The last alive wins")]
    if game.alive(seat := game.turn.seat):
        facts += [
            Item(f"{game.name(seat)}: {mark.tip}", mark.art) for mark in conditions(game, seat)[:2]
        ]
    if game.emperor and (quota := game.lives[game.emperor].quota):
        facts.append(Item(f"The Emperor needs ${quota}", EMPEROR, at=PALACE))
    return facts


def _dice(game: Revenge) -> list[AnyBlock]:
    roll = game.roll
    if not roll.dice:
        return []
    colour = game.components.seats[roll.seat].colour
    dice = [Die(f"die-{n}", face, colour=colour) for n, face in enumerate(roll.dice)]
    return [Dice("", dice, roll.number, f"{game.name(roll.seat)} rolled {sum(roll.dice)}")]


def _galaxy(game: Revenge) -> AnyBlock:
    facts = []
    if card := game.components.cards.get(game.turn.card):
        text = f"{card.name}: {card_text(game.components, card)}"
        facts.append(Item(text, card.deck, GOLD, rule="RV-13"))
    if game.living:
        richest = max(game.living, key=lambda seat: worth(game, seat))
        worths = "\n".join(f"{game.name(s)}: ${worth(game, s)}" for s in game.living)
        text = f"Richest: {game.name(richest)}, ${worth(game, richest)}"
        sums = worth_sum(game, richest)
        facts.append(Item(text, f"token-{richest}", tip=worths, rule="RV-END", sums=sums))
    if game.emperor:
        quota = game.lives[game.emperor].quota
        text = f"The Emperor needs ${quota}" if quota else "The Emperor has no quota yet"
        facts.append(Item(text, EMPEROR, at=PALACE, rule="RV-85"))
    if not game.go_pays_both_ways:
        count = f"{deeds.deeds_out(game)} of {deeds.DEEDS_FOR_GO} deeds"
        facts.append(Item(f"GO pays clockwise: {count}", "deed", at=GO, rule="RV-14"))
    for trip in game.honeymoons:
        dowry = deeds.goods_worth(game, dowry_of(trip.bride))
        text = f"{game.name(trip.bride)}: ${dowry}, lap {trip.laps + 1} of {LAPS}"
        facts.append(Item(text, "bride", at=game.place(trip.bride), rule="RV-50"))
    for mission in game.missions:
        text = f"{game.name(mission.leader)}: {missions.describe(game, mission)}"
        facts.append(Item(text, "corps", at=game.place(mission.leader), rule="RV-54"))
    return Items("", facts)


def _standings(game: Revenge) -> Grid:
    rows = []
    for seat in sorted(game.seats, key=lambda seat: -game.fortunes.get(seat, -1)):
        fortune, cards = "Dead", ""
        if game.alive(seat):
            fortune = f"${game.fortunes[seat]}"
            cards = f"${game.fortunes[seat] - deeds.goods_worth(game, seat)}"
        cells = fortune, f"${game.cash(seat)}", str(len(game.deeds(seat))), cards
        rows.append([Item(game.name(seat), f"token-{seat}"), *map(Item, cells)])
    return Grid("", [Item(title) for title in ("", "Worth", "Cash", "Deeds", "Cards")], rows)
