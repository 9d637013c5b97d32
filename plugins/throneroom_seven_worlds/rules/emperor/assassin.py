"""The Assassin Phase: the Emperor's visit, the Chamber and the Tribute (SW-52, SW-90, SW-91)."""

from throneroom.sdk import CONTROL, Ask, Refusal, action, counted, refuse
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import favour, steps, travel
from throneroom_seven_worlds.rules.characters import captivity, wounds
from throneroom_seven_worlds.rules.dice import roll
from throneroom_seven_worlds.rules.emperor import throne
from throneroom_seven_worlds.rules.government import agencies
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.state import SevenWorlds, held


def appoint(game: SevenWorlds) -> None:
    """Make one outlaw the Assassin. Nobody else knows which."""
    outlaws = [s for s in game.seats if game.rank(s) == "outlaw" and s not in game.resigned]
    game.plots = {game.chance("assassin").pick(outlaws): ""} if outlaws else {}


def plot(game: SevenWorlds, ask: Ask) -> None:
    if ask.seat not in game.plots:
        raise Refusal("That cannot be done now.")
    refuse(travel.why_helpless(game, ask.seat))
    world = ask.one("On which world do you wait for the Emperor?", game.components.worlds)
    ask.commit()
    game.plots[ask.seat] = world
    game.remind(f"You strike if the Emperor visits {game.name(world)} this turn.", ask.seat)


class Assassin(steps.Phase):
    default = (
        "The visit ends, and Tribute is due. With no world named, the Emperor goes to Targol "
        "if he can travel."
    )
    title = steps.ASSASSIN
    rule = "SW-90"

    def waits_for(self, game: SevenWorlds) -> list[str]:
        return [] if game.on_floor else [seat for seat in self.open_to(game) if seat != CONTROL]

    def open_to(self, game: SevenWorlds) -> list[str]:
        if game.visit or not game.emperor:
            return []
        return game.present([game.emperor]) + [CONTROL] * (game.has_control and game.on_floor)

    def headline(self, game: SevenWorlds) -> str:
        if game.visit:
            return f"The Emperor visits {game.name(game.visit)}."
        return "Which world will the Emperor visit?" if game.emperor else "The throne is empty."

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        if stuck := travel.why_helpless(game, game.emperor):
            return f"{stuck} There can be no journey until that is over."
        return "Visit a world, to turn up to 5 of its discs black. Beware the Assassin."

    @action("SW-90", "Name the Emperor's visit", main=True)
    def visit(self, game: SevenWorlds, ask: Ask) -> None:
        stuck, here = travel.why_helpless(game, game.emperor), game.world_under(game.emperor)
        world = ask.one(
            "Which world?", game.components.worlds, unless=lambda w: None if w == here else stuck
        )
        ask.commit(warning=f"The Emperor stays on {game.name(here)} this turn." if stuck else "")
        _arrive(game, world)

    def expire(self, game: SevenWorlds) -> None:
        if game.emperor and not game.visit:
            stuck = travel.why_helpless(game, game.emperor)
            _arrive(game, game.world_under(game.emperor) if stuck else game.components.hub)
        super().expire(game)

    def close(self, game: SevenWorlds) -> None:
        if _is_visiting(game) and not travel.why_helpless(game, game.emperor):  # SW-52
            _favour_hosts(game)
            loyalty.agitate(game, game.emperor, game.visit, terms.BLACK, drawn=5, most=5)
        chamber = game.components.numbers.chamber
        owners = agencies.staff(game, chamber)
        if removed := agencies.empty(game, chamber):
            text = f"The {game.name(chamber)} claims {counted(removed, 'minion')}."
            game.announce(text, "SW-91", *owners, at=chamber)
        if game.tracks("stocks") and not game.uses(terms.EMPIRE, "audits"):
            throne.name_defaulters(game, throne.owing(game))


def _is_visiting(game: SevenWorlds) -> bool:
    return bool(game.emperor) and game.world_under(game.emperor) == game.visit


def _favour_hosts(game: SevenWorlds) -> None:
    text = f"Everyone whose home is {game.name(game.visit)} gains a favour card."
    game.log(text, "SW-52", at=game.visit)
    for seat in game.present():
        if game.home_world(seat) == game.visit:
            favour.deal(game, seat)
            card = game.name(game.cards[held(seat)][-1]) if game.tracks("hands") else "favour"
            game.remind(f"The Emperor's visit to your world brings you {card}.", seat)


def _arrive(game: SevenWorlds, world: str) -> None:
    game.reveal()
    game.visit = world
    if travel.why_helpless(game, game.emperor):
        game.log(f"The Emperor cannot travel, and stays on {game.name(world)}.", "SW-90", at=world)
    else:
        travel.go_to_world(game, game.emperor, world)
        text = f"The Emperor visits {game.name(world)}."
        game.log(text, "SW-90", at=world, news=world != game.components.hub)
    for seat, target in game.plots.items():
        if not target or seat == game.emperor or game.absent(seat):
            continue
        if target != world:
            game.remind(f"You wait on {game.name(target)} in vain.", seat)
        elif helpless := travel.why_helpless(game, seat):
            game.remind(f"The Emperor comes, but you cannot strike. {helpless}", seat)
        else:
            game.alongside(Assassination(seat))


class Assassination(steps.Ruling):
    happening = "{assassin} lies in wait for the Emperor."
    default = "Both roll two dice and add Duelling. The Assassin must beat the Emperor."
    patience = 20

    assassin: str

    def parties(self) -> tuple[str, ...]:
        return (self.assassin,)

    def moot(self, game: SevenWorlds) -> bool:
        return not _is_visiting(game)

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        return "The Emperor walks into your ambush!" if seat == self.assassin else ""

    def proceed(self, game: SevenWorlds) -> None:
        pair = self.assassin, game.emperor
        blow, parry = (
            sum(roll(game, seat, "assassin", secret=True)) + game.rating(seat, terms.DUELLING)
            for seat in pair
        )
        text = f"With Duelling, the Assassin rolls {blow} against the Emperor's {parry}."
        for seat in pair:  # a line to both would carry the Assassin's name to the Emperor
            game.tell(text, "SW-90", seat)
        self._strike(game, blow > parry)

    def expire(self, game: SevenWorlds) -> None:
        if not self.moot(game):
            self.proceed(game)

    @action("SW-90", "Say who wins")
    def rule_attempt(self, game: SevenWorlds, ask: Ask) -> None:
        killed = ask.yes("What happens?", "The Emperor is killed", "The Assassin is captured")
        ask.commit(warning=wounds.death_warning(game, game.emperor) if killed else "")
        game.finish(self)
        self._strike(game, killed)

    def _strike(self, game: SevenWorlds, killed: bool) -> None:
        game.reveal()
        text = "An assassin strikes the Emperor down!" if killed else "An assassin is foiled!"
        game.announce(text, "SW-90", self.assassin, game.emperor, at=game.visit, news=True)
        if killed:
            wounds.kill(game, game.emperor)
        else:
            captivity.capture(game, game.emperor, self.assassin)
