"""The worlds' bags of loyalty discs, and a character's own loyalty (SW-48 to SW-53)."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import field

from throneroom.sdk import Ask, Own, Refusal, action, listed
from throneroom_seven_worlds.pack.terms import DISC, LOYALTIES, LOYALTY, WHITE
from throneroom_seven_worlds.rules import steps, travel
from throneroom_seven_worlds.rules.actions import MenuEntry
from throneroom_seven_worlds.rules.wording import side
from throneroom_seven_worlds.state import SevenWorlds, bag

ANY = "any"


def mix(game: SevenWorlds, world: str) -> dict[str, int]:
    return {colour: game.stocks.get(bag(world), disc) for colour, disc in DISC.items()}


def draw(game: SevenWorlds, world: str, count: int) -> list[str]:
    """Draw discs, which go straight back (SW-48). For a real bag, any colour may be typed in."""
    game.reveal()
    chance, discs = game.chance(bag(world)), list(Counter(mix(game, world)).elements())
    if not game.tracks("bags"):
        return [chance.pick(discs or LOYALTIES) for _ in range(count)]
    return chance.sample(discs, count)


def turn_disc(game: SevenWorlds, world: str, old: str, new: str) -> bool:
    """Recolour one disc in a bag. False if someone else has turned it since it was drawn."""
    if not (game.tracks("bags") and game.stocks.get(bag(world), DISC[old])):
        return False
    game.stocks.add(bag(world), DISC[old], -1)
    game.stocks.add(bag(world), DISC[new], 1)
    return True


def describe(discs: Sequence[str]) -> str:
    return listed(f"{count} {colour}" for colour, count in Counter(discs).items()) or "nothing"


def look(game: SevenWorlds, seat: str, world: str, count: int, rule: str) -> list[str]:
    discs = draw(game, world, count)
    game.tell(f"You draw {describe(discs)} on {game.name(world)}.", rule, seat, at=world)
    return discs


def agitate(
    game: SevenWorlds, seat: str, world: str, colour: str, *, drawn: int = 3, most: int = 1
) -> None:
    """Draw discs, and turn up to `most` of them to a colour, or to `ANY` that the seat likes."""
    rule = "SW-50" if colour == ANY else "SW-49" if most == 1 else "SW-52"
    if not game.tracks("bags"):
        text = f"Draw {drawn} from {game.name(world)}'s bag, and turn up to {most} to {colour}."
        game.tell(text, rule, seat)
        return
    discs = look(game, seat, world, drawn, rule)
    game.alongside(Recolour(seat, world, colour, most, discs={seat: discs}))


def populism(game: SevenWorlds, seat: str, world: str) -> None:
    agitate(game, seat, world, ANY, most=3)


class Recolour(steps.Business):
    happening = "{seat} works on {world}'s loyalty."
    default = "As many discs as allowed are turned, to your own colour if any will do."

    seat: str
    world: str
    colour: str
    most: int
    discs: Own[dict[str, list[str]]] = field(default_factory=dict)

    def turnable(self) -> list[str]:
        return [disc for disc in self.discs.get(self.seat, []) if disc != self.colour]

    def asks(self, game: SevenWorlds) -> list[str]:
        return [self.seat] if len(set(self.turnable())) > (self.most == 1) else []

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        drew = f"You drew {describe(self.discs.get(self.seat, []))} on {game.name(self.world)}."
        if self.colour == ANY:
            return f"{drew} Recolour any."
        return f"{drew} Turn {'one' if self.most == 1 else 'any'} {self.colour}."

    def proceed(self, game: SevenWorlds) -> None:
        colour = game.loyalty(self.seat) if self.colour == ANY else self.colour
        self._turn(game, [(disc, colour) for disc in self.turnable()[: self.most]])

    @action("SW-49", "Turn the discs", main=True, weight=steps.ANSWER)
    def recolour(self, game: SevenWorlds, ask: Ask) -> None:
        discs, world = self.turnable(), game.name(self.world)
        if self.colour == ANY:
            changes = []
            for n, disc in enumerate(discs, 1):
                question = f"{world}'s disc {n} is {disc}. Make it what?"
                changes.append((disc, ask.one(question, LOYALTIES, label=side)))
        elif self.most == 1:
            disc = ask.one(f"Turn which one {self.colour} on {world}?", discs, label=side)
            changes = [(disc, self.colour)]
        else:
            question = f"Turn which {self.colour} on {world}?"
            chosen = ask.several(question, discs, suggested=discs, label=side)
            changes = [(disc, self.colour) for disc in chosen]
        ask.commit()
        game.finish(self)
        self._turn(game, changes)

    def _turn(self, game: SevenWorlds, changes: list[tuple[str, str]]) -> None:
        game.reveal((self.seat,))
        changes = [(old, new) for old, new in changes if old != new]
        turned = [
            f"{old} to {new}" for old, new in changes if turn_disc(game, self.world, old, new)
        ]
        if turned:
            text = f"You turn {listed(turned)}."
        elif changes:
            text = "What you drew was turned by another hand first."
        else:
            text = f"You drew {describe(self.discs.get(self.seat, []))}, and none is turned."
        game.tell(text, "SW-49", self.seat)


def turning(colour: str) -> str:
    """What `agitate` does, for someone who has not read the rules."""
    return "recolour 3 discs" if colour == ANY else f"turn 1 of 3 discs {colour}"


def _change(game: SevenWorlds, ask: Ask) -> None:
    others = [colour for colour in LOYALTIES if colour != game.loyalty(ask.seat)]
    colour = ask.one("Where does your loyalty lie now?", others, label=side)
    ask.commit()
    game.statuses.set(ask.seat, LOYALTY, colour)


def _free_action(
    key: str, name: str, colour: str, rule: str, concerns: Callable[[SevenWorlds, str], object]
) -> MenuEntry:
    def why_not(game: SevenWorlds, seat: str) -> Refusal | None:
        again = Refusal("You may do that once a turn.", rule) if game.uses(seat, key) else None
        return again or travel.why_helpless(game, seat)

    def play(game: SevenWorlds, ask: Ask) -> None:
        world = ask.one("On which world?", game.components.worlds, unless=game.why_closed)
        ask.commit()
        game.use(ask.seat, key)
        travel.go_to_world(game, ask.seat, world)
        agitate(game, ask.seat, world, colour, most=3 if colour == ANY else 1)

    return MenuEntry(key, name, play, why_not, concerns, f"Free: {turning(colour)}")


def _is_agitator(game: SevenWorlds, seat: str) -> bool:
    return game.rank(seat) in ("outlaw", "earthling")


def _has_radio(game: SevenWorlds, seat: str) -> int:
    return game.bonus(seat, "populism")


CHANGE = MenuEntry("loyalty", "Change my loyalty", _change)
SUBVERT = _free_action("subvert", "Subvert a world", WHITE, "SW-49", _is_agitator)
BROADCAST = _free_action("broadcast", "Broadcast Populism", ANY, "SW-50", _has_radio)
