"""The romance deck, and the bonds that its cards make (SW-84 to SW-89)."""

from throneroom.sdk import Ask, action
from throneroom_seven_worlds.rules.steps import ANSWER, Business
from throneroom_seven_worlds.state import ROMANCE_DECK, Objective, SevenWorlds, inspiration

FRIENDS, BEST_FRIENDS, TRUE_BOND = CLOSE = ("Friends", "Best Friends", "True Bond")

RIVALS, BITTER_ENEMIES = "Rivals", "Bitter Enemies"
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
RED, BLACK = ("hearts", "diamonds"), ("spades", "clubs")
JOKER = "joker"
DECK = (*(f"{rank} of {suit}" for suit in (*RED, *BLACK) for rank in RANKS), JOKER, JOKER)
LESSER = {BEST_FRIENDS: FRIENDS, BITTER_ENEMIES: RIVALS, TRUE_BOND: FRIENDS}
"""The bonds that a character has one of at most, and what a second falls back to."""
USES = {
    FRIENDS: "Your card is Inspiration: ready it under “My character”.",
    BEST_FRIENDS: "Your card is Inspiration, and you have a Pulp card for a deed together.",
    TRUE_BOND: "You have a Pulp card for a deed together.",
    **dict.fromkeys((RIVALS, BITTER_ENEMIES), "You have a new objective."),
}
AIMS = {RIVALS: "Do harm to", BITTER_ENEMIES: "Eliminate"}


def bond_from(first: str, second: str) -> str:
    """The bond that two cards make, or empty if nothing comes of them (SW-84)."""
    if JOKER in (first, second):
        return TRUE_BOND if first == second else ""
    (rank, _, suit), (other_rank, _, other_suit) = first.split(), second.split()
    if (suit in RED) != (other_suit in RED):
        return ""
    usual, matched = (FRIENDS, BEST_FRIENDS) if suit in RED else (RIVALS, BITTER_ENEMIES)
    return matched if rank == other_rank else usual


def set_bond(game: SevenWorlds, first: str, second: str, bond: str) -> None:
    game.reveal((first, second))
    for seat, other in ((first, second), (second, first)):
        heart = game.hearts[seat]
        heart.bonds.pop(other, None)
        game.objectives[seat] = [o for o in game.objectives[seat] if o.foe != other]
        if bond:
            heart.bonds[other] = bond
        if bond in AIMS:  # SW-87
            game.objectives[seat].append(Objective(f"{AIMS[bond]} {game.name(other)}.", foe=other))
        if bond not in (BEST_FRIENDS, TRUE_BOND):
            heart.cards = [partner for partner in heart.cards if partner != other]
        elif (unlock := f"{bond}/{other}") not in heart.unlocked:  # SW-85
            heart.unlocked.append(unlock)
            heart.cards.append(other)


def end_all(game: SevenWorlds, seat: str) -> None:
    for other in list(game.hearts[seat].bonds):
        set_bond(game, seat, other, "")
    for heart in game.hearts.values():
        heart.shown.pop(seat, None)
    game.hearts[seat].shown.clear()


def draw_cards(game: SevenWorlds, first: str, second: str) -> None:
    pair = first, second
    game.reveal()
    cards = game.chance(ROMANCE_DECK).sample(game.cards[ROMANCE_DECK], 2)
    if len(cards) < 2:
        game.tell("The romance deck is empty.", "SW-84", *pair)
        return
    bond = bond_from(*cards)
    draws = " and ".join(f"{game.name(s)} the {card}" for s, card in zip(pair, cards, strict=True))
    result = f"{bond}. {USES[bond]}" if bond else "nothing comes of it."
    game.tell(f"The cards give {draws}: {result}", "SW-84", *pair)
    if not bond:
        return
    set_bond(game, first, second, bond)
    for seat, other, card in zip(pair, pair[::-1], cards, strict=True):
        if bond in (FRIENDS, BEST_FRIENDS):
            game.cards.move(card, ROMANCE_DECK, inspiration(seat))
        if bond in LESSER:
            game.alongside(OneAndOnly(seat, bond, other))


class OneAndOnly(Business):
    """The choice between two bonds of a kind that a character has only one of (SW-89)."""

    happening = "{seat} must choose between two bonds."
    default = "The older bond is kept."

    seat: str
    bond: str
    newcomer: str

    def claimants(self, game: SevenWorlds) -> list[str]:
        return [other for other, bond in game.hearts[self.seat].bonds.items() if bond == self.bond]

    def moot(self, game: SevenWorlds) -> bool:
        return len(self.claimants(game)) < 2

    def asks(self, game: SevenWorlds) -> list[str]:
        return [self.seat]

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        return f"{self.bond}: you can have only one. The other becomes {LESSER[self.bond]}."

    def proceed(self, game: SevenWorlds) -> None:
        self._keep(game, next(s for s in self.claimants(game) if s != self.newcomer))

    @action("SW-89", "Choose", main=True, weight=ANSWER)
    def keep_bond(self, game: SevenWorlds, ask: Ask) -> None:
        kept = ask.player("Whom do you keep?", self.claimants(game))
        ask.commit()
        self._keep(game, kept)

    def _keep(self, game: SevenWorlds, kept: str) -> None:
        for other in self.claimants(game):
            if other != kept:
                set_bond(game, self.seat, other, LESSER[self.bond])
                text = f"{game.name(self.seat)} and {game.name(other)} are now {LESSER[self.bond]}."
                game.tell(text, "SW-89", self.seat, other)
