"""Bases and what they make: goods, loyalty, training and new units (SW-41 to SW-44, SW-103)."""

from collections.abc import Callable

from throneroom.sdk import Ask, Piece, Refusal, refuse
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.rows import BaseAction
from throneroom_seven_worlds.pack.terms import ARMY, CUBES, ROCKET, RP, TECH, WIDGETS, ZING
from throneroom_seven_worlds.rules import steps, travel, units
from throneroom_seven_worlds.rules.actions import MenuEntry, why_none
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.rules.science import projects
from throneroom_seven_worlds.rules.wording import in_words
from throneroom_seven_worlds.state import PROJECT_DECK, SevenWorlds, figure

Cost = dict[str, int]


def price_name(deed: BaseAction, which: str) -> str:
    return f"{deed.name}, {which} use"


def printed_price(game: SevenWorlds, deed: BaseAction, which: str) -> int:
    printed = deed.first if which == "first" else deed.second
    return game.turn if printed == "T" else int(printed)


def price(game: SevenWorlds, deed: BaseAction, which: str) -> int:
    usual = printed_price(game, deed, which)
    return game.price(price_name(deed, which), usual) if game.umpiring.prices else usual


def costs(game: SevenWorlds, base: str, deed: BaseAction) -> list[Cost]:
    """The ways to pay for a base action's next use (SW-42)."""
    uses = game.uses(base, deed.id)
    if uses < 2:
        return [{RP: price(game, deed, "second" if uses else "first")}]
    third = [
        {RP: price(game, deed, "second"), WIDGETS: 1},
        {RP: price(game, deed, "first"), WIDGETS: 2},
    ]
    return third if uses == 2 else []


def why_shut(game: SevenWorlds, base: Piece) -> Refusal | None:
    if game.statuses.has(base.place, terms.SHUT) or base.place not in game.components.regions:
        return Refusal(f"The {game.name(base.id)} is shut this turn.", "SW-22")
    return game.why_closed(base.place)


def why_useless(game: SevenWorlds, seat: str, deed: BaseAction, pupils_at: str) -> Refusal | None:
    if deed.effect == "train" and not _pupils(game, seat, pupils_at):
        return Refusal("Each character trains once a turn.", "SW-103")
    if deed.effect == "project" and not game.cards[PROJECT_DECK]:
        return Refusal("No projects are left.", "SW-58")
    if deed.effect == "project" or deed.good == terms.DICE:
        return projects.why_unscientific(game, seat)
    return None


def _pupils(game: SevenWorlds, seat: str, region: str) -> list[str]:
    there = [seat, *(s for s in game.others(seat) if region and game.where(s) == region)]
    return [s for s in there if not game.uses(s, "trains") and not travel.why_helpless(game, s)]


def prepare(
    game: SevenWorlds, ask: Ask, deed: BaseAction, world: str, pupils_at: str
) -> Callable[[], None]:
    """Asks what a base action needs to know, and returns the doing of it."""
    seat = ask.seat
    if deed.effect != "train":
        return lambda: _produce(game, seat, deed, world)
    pupil = ask.player("Who trains?", _pupils(game, seat, pupils_at))
    zing = game.has(seat, ZING) > 0 and ask.yes("Spend a Zing?", "Yes, for +2", "No, +1")

    def train() -> None:
        game.spend(seat, {ZING: int(zing)})
        game.use(pupil, "trains")
        game.alongside(Training(pupil, deed.rating, 1 + zing))

    return train


def _colour(game: SevenWorlds, deed: BaseAction) -> str:
    """The colour that a base action turns discs to, if it does."""
    colours = {
        "fealty": game.options["fealty"],
        "guild": terms.ORANGE,
        "subversion": terms.WHITE,
        "populism": loyalty.ANY,
    }
    return colours.get(deed.effect, "")


def quote(game: SevenWorlds, deed: BaseAction, ways: list[Cost]) -> str:
    """A base action's price, and what it does if its name does not say."""
    price, colour = " or ".join(map(in_words, ways)), _colour(game, deed)
    return f"{price}: {loyalty.turning(colour)}" if colour else price


def _produce(game: SevenWorlds, seat: str, deed: BaseAction, world: str) -> None:
    match deed.effect:
        case "gain":
            game.gain(seat, deed.good, deed.amount)
        case "recruit":
            for disc in loyalty.look(game, seat, world, deed.amount, "SW-48"):
                game.gain(seat, terms.CUBE[disc])
        case "project":
            projects.draw_project(game, seat)
        case "populism":
            loyalty.populism(game, seat, world)
        case _:
            loyalty.agitate(game, seat, world, _colour(game, deed))
    if deed.extra:
        game.gain(seat, deed.extra)


class Training(steps.Timer):
    happening = "{seat} trains {rating} for a minute. Leaving ends it."
    default = "The rating rises."

    rating: str
    gain: int

    def moot(self, game: SevenWorlds) -> bool:
        return bool(game.marked(self.seat, terms.DEAD))

    def on_move(self, game: SevenWorlds, seat: str, place: str) -> None:
        if seat == self.seat and not self.moot(game):
            game.finish(self)
            game.used.pop(f"{seat}/trains", None)
            game.tell(f"You leave your training early, and gain no {self.rating}.", "SW-103", seat)

    def proceed(self, game: SevenWorlds) -> None:
        game.stocks.add(figure(self.seat), self.rating, self.gain)
        game.announce(
            f"{game.name(self.seat)} gains {self.gain} {self.rating}.", "SW-103", self.seat
        )


def controlled(game: SevenWorlds, seat: str) -> list[Piece]:
    return [base for base in game.bases() if game.statuses.get(base.id, terms.CONTROLLER) == seat]


def use(game: SevenWorlds, ask: Ask) -> None:
    seat, actions_at = ask.seat, game.components.actions_at
    refuse(travel.why_helpless(game, seat))
    if not (mine := controlled(game, seat)):
        raise Refusal("You control no base.", "SW-41")

    def why_not(base: Piece, deed: BaseAction) -> Refusal | None:
        ways = (game.why_short(seat, cost, "SW-41") for cost in costs(game, base.id, deed))
        unpaid = why_none(ways, "It has been used three times this turn.", "SW-42")
        return unpaid or why_useless(game, seat, deed, base.place)

    def why_idle(base: Piece) -> Refusal | None:
        deeds = (why_not(base, deed) for deed in actions_at[base.kind])
        return why_shut(game, base) or why_none(deeds, "It has no actions.", "SW-41")

    base = ask.one("Which base?", mine, unless=why_idle)
    deed = ask.one(
        f"What does the {game.name(base.id)} do?",
        actions_at[base.kind],
        unless=lambda deed: why_not(base, deed),
        preview=lambda deed: quote(game, deed, costs(game, base.id, deed)),
    )
    ways = costs(game, base.id, deed)
    cost = ways[0]
    if len(ways) > 1:
        by_widgets = {way[WIDGETS]: way for way in ways}
        widgets = ask.one(
            "Pay how?",
            by_widgets,
            label=lambda n: in_words(by_widgets[n]),
            unless=lambda n: game.why_short(seat, by_widgets[n], "SW-42"),
        )
        cost = by_widgets[widgets]
    carry_out = prepare(game, ask, deed, game.world_at(base.place), base.place)
    ask.commit()
    travel.go(game, seat, base.place)
    game.spend(seat, cost)
    game.use(base.id, deed.id)
    text = f"{game.name(seat)} uses the {game.name(base.id)}: {deed.name}."
    game.log(text, "SW-41", at=base.place)
    carry_out()


def _open_hideout(game: SevenWorlds, ask: Ask) -> None:
    hidden = game.hideouts[ask.seat]
    region = ask.one("Which hideout?", dict.fromkeys(hidden), unless=game.why_closed)
    ask.commit(warning=f"Everyone will see your base at {game.name(region)}.")
    travel.go(game, ask.seat, region)
    hidden.remove(region)
    units.found_base(game, ask.seat, region)
    game.log(f"{game.name(ask.seat)} opens a hideout at {game.name(region)}.", "SW-45", at=region)


HIDEOUT = MenuEntry(
    "hideout",
    "Open a hideout",
    _open_hideout,
    concerns=lambda game, seat: game.hideouts.get(seat),
    note="It becomes a base on the map",
)
PARTS = {terms.WEAPONS: 1, terms.ENGINES: 1, TECH: 1}


def build(game: SevenWorlds, ask: Ask) -> None:
    """Build a Rocket or an Army at one of the seat's bases (SW-43, SW-44)."""
    seat = ask.seat
    cubes = {cube: game.has(seat, cube) for cube in CUBES}
    few = sum(cubes.values()) < units.MOST_CUBES[ARMY]
    why_not = {
        ROCKET: game.why_short(seat, PARTS, "SW-43"),
        ARMY: Refusal("An Army takes ten cubes.", "SW-44") if few else None,
    }
    refuse(why_none(why_not.values(), "", "") or travel.why_helpless(game, seat))
    yards = [base.place for base in controlled(game, seat) if not why_shut(game, base)]
    if not (yards := list(dict.fromkeys(yards))):
        raise Refusal("You need an open base of your own to build at.", "SW-41")
    kind = ask.one("Build what?", why_not, unless=why_not.__getitem__)
    place = ask.one("Where?", yards)
    cost = dict(PARTS) if kind == ROCKET else {}
    cubes[TECH] -= cost.get(TECH, 0)
    if kind == ARMY:
        crew = ask.bundle("Which ten cubes?", cubes, least=10, most=10)
    else:
        question, room = "Which cubes, besides one yellow?", units.MOST_CUBES[ROCKET] - 1
        crew = ask.bundle(question, cubes, most=room) if any(cubes.values()) else {}
    ask.commit()
    travel.go(game, seat, place)
    game.spend(seat, cost)
    game.spend(seat, crew)
    units.launch(game, kind, seat, place, crew | {TECH: crew.get(TECH, 0) + cost.get(TECH, 0)})
    text = f"{game.name(seat)} builds a new {kind} at {game.name(place)}."
    game.log(text, "SW-43" if kind == ROCKET else "SW-44", at=place)
