"""Amounts and labels kept against a holder: a seat, a place, a piece, a pile."""

from typing import Generic, TypeVar

from msgspec import Struct, field

V = TypeVar("V")


class Holdings(Struct, Generic[V]):
    """What `game.stocks` and `game.statuses` have in common. A holder is any id."""

    held: dict[str, dict[str, V]] = field(default_factory=dict)
    secret: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def of(self, holder: str) -> dict[str, V]:
        """A copy of all that a holder has, by name."""
        return dict(self.held.get(holder, {}))

    def holders(self, name: str) -> list[str]:
        """Everyone who has an entry of this name."""
        return [holder for holder, entries in dict.items(self.held) if name in entries]

    def clear(self, holder: str, name: str | None = None) -> None:
        """Remove one entry, or all of a holder's."""
        if name is not None:
            self.held.get(holder, {}).pop(name, None)
        if name is None or not self.held.get(holder):
            self.held.pop(holder, None)

    def conceal(self, holder: str, *seen_by: str) -> None:
        """From now on only these seats see what this holder has."""
        self.secret[holder] = seen_by


class Stocks(Holdings[int]):
    """`game.stocks`: counted goods, such as cash or wounds. Going below zero raises ValueError."""

    def get(self, holder: str, stock: str) -> int:
        """The amount, or 0."""
        entries = self.held.get(holder)
        return entries.get(stock, 0) if entries else 0

    def set(self, holder: str, stock: str, amount: int) -> None:
        """Replace the amount."""
        if amount < 0:
            raise ValueError(f"{holder}'s {stock} cannot fall to {amount}")
        if amount:
            self.held.setdefault(holder, {})[stock] = amount
        else:
            self.clear(holder, stock)

    def add(self, holder: str, stock: str, amount: int) -> None:
        """Raise the amount, or with a negative one lower it."""
        self.set(holder, stock, self.get(holder, stock) + amount)

    def pay(self, payer: str, payee: str, stock: str, amount: int) -> None:
        """Move an amount from one holder to another."""
        self.add(payer, stock, -amount)
        self.add(payee, stock, amount)


class Statuses(Holdings[str]):
    """`game.statuses`: labels with a value, such as a deed's owner."""

    def get(self, holder: str, status: str) -> str:
        """The value, or an empty string if the holder lacks the status."""
        entries = self.held.get(holder)
        return entries.get(status, "") if entries else ""

    def has(self, holder: str, status: str) -> bool:
        """Whether the holder has the status, with any value."""
        return status in self.held.get(holder, ())

    def having(self, status: str, value: str) -> list[str]:
        """Every holder whose status has this value, such as all the deeds of one owner."""
        return [holder for holder, has in dict.items(self.held) if has.get(status) == value]

    def set(self, holder: str, status: str, value: str = "yes") -> None:
        """Give the holder the status. An empty value clears the status."""
        if value:
            self.held.setdefault(holder, {})[status] = value
        else:
            self.clear(holder, status)
