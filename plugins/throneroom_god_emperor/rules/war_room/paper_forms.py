"""Control types or pastes a paper order form, in the words that players write."""

import re
from collections.abc import Iterable

from throneroom.sdk import CONTROL, Ask, Refusal, Standing, action, counted, refuse, suggestion
from throneroom_god_emperor.records import WAR_ROOM, Order, PlayedFavor, Sheet
from throneroom_god_emperor.rules.war_room import allowance, movement
from throneroom_god_emperor.rules.war_room.orders import WriteOrders, describe, describe_favor
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import GodEmperor

NO_ORDERS = "No orders"
HOW = "Write 'move 5 from Zen to Inn', 'recruit in Zen', 'ally Cat, Ram' or 'betray'."
COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
COUNTS |= {"eight": 8, "nine": 9, "ten": 10}

_COUNT = rf"(?P<count>\d{{1,3}}|all|{'|'.join(COUNTS)})(?: (?:units?|troops?))?"
_TO = r"(?: to | into | ?(?:-+>|=>|>|→) ?)"
_BREAK = re.compile(
    r"[\n;]|(?:,| and|(?<!\d)\.) +(?:and |then )*(?=(?:move|recruit|betray|ally|play)\b)", re.I
)
_MOVE = re.compile(rf"(?:move:? |send )?{_COUNT} (?:from )?(?P<origin>.+?){_TO}(?P<target>.+)")
_MOVE_ALL = re.compile(rf"(?:move:? )?(?:from )?(?P<origin>.+?){_TO}(?P<target>.+)")
_RECRUIT = re.compile(rf"recruits?:? (?:{_COUNT} )?(?:in |at |on )?(?P<target>.+)")
_COMMAND = re.compile(r"(?:send |move )?(?:an |1 )?immortal to (?P<target>.+)")
_ALLIES = re.compile(r"(?:ally|allies|tick|ticks)(?: with)?:? (?P<houses>.+)")
_FAVOR = re.compile(r"(?:play|favor):? (?P<card>.+?)(?: in (?P<target>.+))?")


def read_form(game: GodEmperor, house: str, text: str) -> Sheet:
    sheet = Sheet()
    for line in filter(None, map(str.strip, _BREAK.split(text))):
        words = re.sub(r"^(?:\d+[.)]|[-*•])\s+", "", " ".join(line.casefold().split())).strip(".")
        try:
            _read_line(game, house, words, sheet)
        except Refusal as refusal:
            raise Refusal(f"'{line[:200]}': {refusal.text}", "GE-8") from None
    return sheet


def _read_line(game: GodEmperor, house: str, words: str, sheet: Sheet) -> None:
    def region(typed: str) -> str:
        return _look_up(game, typed, game.components.regions, "region")

    if words in ("betray", "betray sovereign"):
        sheet.betray = True
    elif found := _ALLIES.fullmatch(words):
        typed = re.split(r" ?, ?(?:and )?| and | ", found["houses"])
        named = [_look_up(game, name, game.houses, "House") for name in typed if name]
        sheet.allies = [h for h in game.houses if h != house and h in named + sheet.allies]
    elif found := _FAVOR.fullmatch(words):
        card = _look_up(game, found["card"], game.components.favors, "Favor")
        sheet.favors.append(PlayedFavor(card, region(found["target"]) if found["target"] else ""))
    elif found := _COMMAND.fullmatch(words):
        free = game.idle_immortals()
        origin = max(free, key=lambda heap: heap.count).place if free else game.court
        sheet.orders.append(Order("command", region(found["target"]), origin))
    elif found := _RECRUIT.fullmatch(words):
        target = region(found["target"])
        sheet.orders += [Order("recruit", target) for _ in range(_count(found["count"], 1))]
    elif found := _MOVE.fullmatch(words) or _MOVE_ALL.fullmatch(words):
        origin, target = region(found["origin"]), region(found["target"])
        count = _count(found.groupdict().get("count"), game.units(house, origin))
        sheet.orders.append(Order("move", target, origin, count))
    elif words.removeprefix("house ").rstrip(":") == game.name(house).casefold():
        pass  # the form's heading
    elif words != NO_ORDERS.casefold():
        raise Refusal(f"That is not an order. {HOW}")


def _count(typed: str | None, otherwise: int) -> int:
    return int(typed) if typed and typed.isdecimal() else COUNTS.get(typed or "", otherwise)


def _look_up(game: GodEmperor, typed: str, things: Iterable[str], kind: str) -> str:
    names = {game.name(thing): thing for thing in things}
    for name, thing in names.items():
        if typed in (name.casefold(), f"{name}s".casefold()):
            return thing
    raise Refusal(f"There is no {kind} '{typed[:80]}'.{suggestion(typed, names)}")


def share_out(game: GodEmperor, form: Sheet, seats: list[str]) -> dict[str, Sheet]:
    """Fill the seats' sheets from one form, best rank first."""
    sheets = {seat: Sheet(allies=list(form.allies), betray=form.betray) for seat in seats}
    for favor in form.favors:
        _give_favor(game, favor, sheets)
    for order in form.orders:
        plain = order.kind != "command"
        able = [s for s in seats if plain or allowance.commands_left(game, s, sheets[s])]
        if not able:
            raise Refusal("Nobody on this form commands that Immortal.", "GE-26")
        room = [s for s in able if allowance.room_on(game, s, sheets[s], order.kind) > 0]
        if not room:
            raise Refusal(f"There is no room for '{describe(game, order)}'.", "GE-8")
        sheets[room[0]].orders.append(order)
    return sheets


def _give_favor(game: GodEmperor, favor: PlayedFavor, sheets: dict[str, Sheet]) -> None:
    name, effect = game.name(favor.card), game.effect(favor.card)
    refuse(favors.why_not_in(game, favor.card, WAR_ROOM))
    if effect in favors.WITH_A_REGION and not favor.region:
        raise Refusal(f"Say where, as in 'play {name} in Zen'.", "GE-105")
    for seat, sheet in sheets.items():
        spare = favors.held(game, seat).count(favor.card) > sum(
            played.card == favor.card for played in sheet.favors
        )
        if spare and len(sheet.favors) < allowance.nobles_writing(game, seat):
            sheet.favors.append(favor)
            return
    raise Refusal(f"Nobody on this form can play {name}.", "GE-105")


def write_form(game: GodEmperor, sheets: list[Sheet]) -> str:
    lines = [describe(game, order) for sheet in sheets for order in sheet.orders]
    lines += [f"Play {describe_favor(game, favor)}" for sheet in sheets for favor in sheet.favors]
    lines += [f"Ally {game.names(sheets[0].allies)}"] if sheets[0].allies else []
    return "\n".join(lines + ["Betray Sovereign"] * sheets[0].betray) or NO_ORDERS


class PaperForms(Standing[GodEmperor]):
    order = 7

    def open_to(self, game: GodEmperor) -> list[str]:
        return [CONTROL] if game.has_control and game.sheets else []

    @action("GE-8", "Type in orders", weight=0.2)
    def type_orders(self, game: GodEmperor, ask: Ask) -> None:
        present = {h: nobles for h in game.houses if (nobles := game.attendees(h))}
        forms = {h: list(dict.fromkeys(n.seat for n in nobles)) for h, nobles in present.items()}
        if game.hall:
            forms |= {noble.id: [noble.seat] for nobles in present.values() for noble in nobles}
        whose = ask.one("Whose form is it?", forms)
        seats = forms[whose]
        house = game.house_of(seats[0])
        so_far = write_form(game, [game.sheets[seat] for seat in seats])
        text = ask.text(f"{game.name(whose)}'s orders, one a line. {HOW}", 2000, so_far)
        sheets = share_out(game, read_form(game, house, text), seats)
        wasted = [
            f"{' to '.join(map(game.name, march.route))} will be wasted. {march.why_not}"
            for march in movement.marches(game, house, list(sheets.values()))
            if not march.count
        ]
        ask.commit(
            preview=counted(sum(len(sheet.orders) for sheet in sheets.values()), "order"),
            warning=" ".join(wasted),
        )
        game.sheets |= sheets
        for seat in seats:
            allowance.tell_housemates(game, seat)
        if writing := game.current(WriteOrders):
            writing.sealed += [seat for seat in seats if seat not in writing.sealed]
