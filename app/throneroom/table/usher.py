"""Seating people: every change of who holds a seat."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import structs

from throneroom.sdk import Refusal
from throneroom.sdk.log import Line
from throneroom.table.seating import (
    SEAT_CODE_LENGTH,
    Caller,
    Record,
    Sitter,
    new_code,
    one_line,
    token_hash,
)

MOST_TOKENS = 8
MOST_BOTS_NAMED = 4


@dataclass
class Usher:
    record: Record
    caller: Caller
    role: Callable[[str], str]
    lines: list[Line]
    starts_when_full: bool

    def sit(self, seat: str, name: str, token: str, on_phone: bool) -> None:
        if self._sitter(seat).kind != "open":
            raise Refusal("That seat is taken.")
        self._seat(seat, self._newcomer(name, token, on_phone))

    def claim(self, code: str, name: str, token: str, on_phone: bool) -> None:
        seat = self.record.seat_with_code(code)
        if seat is None:
            raise Refusal("No seat has that code. The host can print a new card.")
        sitter = self._sitter(seat)
        if sitter.kind == "here":
            raise Refusal(f"{self.role(seat)} is being played at the host's screen.")
        if sitter.kind != "remote":
            self._seat(seat, self._newcomer(sitter.name or name, token, on_phone))
        elif not self.caller.holds(seat, sitter):
            hashes = (*sitter.token_hashes[1 - MOST_TOKENS :], token_hash(token))
            self.record.sitters[seat] = structs.replace(sitter, token_hashes=hashes)
            self.lines.append(Line(f"{self.role(seat)}'s card has opened the seat on a device."))

    def forget(self, seat: str) -> None:
        sitter = self._sitter(seat)
        kept = (token for token in sitter.token_hashes if token not in self.caller.token_hashes)
        sitter.token_hashes = tuple(kept)

    def reseat(self, seat: str, sitter: Sitter) -> None:
        """Whoever had the seat loses it for good: their tokens and their card."""
        was = self._sitter(seat)
        if was.kind == "remote" or was == sitter or (self.record.started and was.name):
            self.record.seat_codes[seat] = new_code(SEAT_CODE_LENGTH)
        self._seat(seat, sitter)

    def cast(self, seat: str, name: str) -> None:
        """A card that was printed for a role stays good until someone has used it."""
        if seat not in self.record.sitters:
            self.record.sitters[seat] = Sitter("open")
            self.record.seat_codes.setdefault(seat, new_code(SEAT_CODE_LENGTH))
        if self._sitter(seat).name != one_line(name) or self._sitter(seat).kind == "open":
            self.reseat(seat, Sitter("floor", one_line(name)))

    def fill_with_bots(self) -> None:
        empty = [seat for seat, sitter in self.record.sitters.items() if sitter.kind == "open"]
        for seat in empty:
            self._seat(seat, Sitter("sensible"))
        if len(empty) > MOST_BOTS_NAMED:
            self.lines[-len(empty) :] = [Line(f"Bots take the {len(empty)} open seats.")]

    def _newcomer(self, name: str, token: str, on_phone: bool) -> Sitter:
        name = one_line(name) or ("" if on_phone else self.caller.name)
        if self.caller.is_host and not on_phone:
            return Sitter("here", name)
        return Sitter("remote", name, (token_hash(token),), on_phone)

    def _sitter(self, seat: str) -> Sitter:
        if seat not in self.record.sitters:
            raise Refusal("There is no such seat.")
        return self.record.sitters[seat]

    def _seat(self, seat: str, sitter: Sitter) -> None:
        self.record.sitters[seat] = sitter
        self.record.started |= self.starts_when_full and self.record.full
        role = self.role(seat)
        who = "A bot" if sitter.is_bot else sitter.name or "Someone"
        text = f"{role}'s seat is open." if sitter.kind == "open" else f"{who} plays {role}."
        self.lines.append(Line(text))
