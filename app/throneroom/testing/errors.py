"""How the conformance kit fails."""


class Nonconformance(AssertionError):
    """A game breaks one of the engine's invariants. The text says which, and how to repeat it."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Nonconformance(otherwise)
