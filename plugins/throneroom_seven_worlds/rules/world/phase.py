"""The World Phase, in which everyone acts at once."""

from throneroom.sdk import Ask, Refusal, action, refuse
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import favour, steps, travel
from throneroom_seven_worlds.rules.actions import play_menu
from throneroom_seven_worlds.rules.characters import arrests, duels, wounds
from throneroom_seven_worlds.rules.economy import bases, trade
from throneroom_seven_worlds.rules.emperor import assassin, throne
from throneroom_seven_worlds.rules.government import agencies, powers
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.rules.pulp import attempts
from throneroom_seven_worlds.rules.romance import courting
from throneroom_seven_worlds.rules.science import conferences, projects, research
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.rules.world import exploring
from throneroom_seven_worlds.state import SevenWorlds

VENTURES = (
    loyalty.SUBVERT,
    loyalty.BROADCAST,
    exploring.EXPLORE,
    courting.COURT,
    throne.PAY_TRIBUTE,
    arrests.ARREST,
    duels.CHALLENGE,
    bases.HIDEOUT,
)
SCIENCE = (
    research.RESEARCH,
    research.FILL_SQUARE,
    conferences.CONFER,
    projects.TEACH,
    projects.METHOD,
)


class World(steps.OpenPhase):
    happening = "Trade, build, scheme and dare."
    title = steps.WORLD
    rule = "SW-46"
    lapses = True

    def open(self, game: SevenWorlds) -> None:
        """Hand out science dice, and what completed projects yield (SW-59)."""
        wounds.start_missing_timers(game)
        game.told = {}
        for seat in game.present():
            game.gain(seat, terms.DICE, game.rating(seat, terms.SCIENCE))
            for key in projects.completed(game, seat):
                project = game.components.projects[key]
                if project.effect == "income":
                    game.gain(seat, project.good, project.amount)
                elif project.effect == "favour":
                    favour.deal(game, seat, project.amount)

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        place = game.where(seat)
        if not place:
            return self.headline(game)
        if game.marked(seat, terms.DEAD):
            return "You are dead. A new character is on the way."
        if game.marked(seat, terms.JAILED):
            return f"You are jailed in {game.name(place)}, for three minutes from your capture."
        if game.marked(seat, terms.CAPTOR):
            return f"You are a captive at {game.name(place)}, for a minute unless you are jailed."
        if game.marked(seat, terms.WOUNDED):
            return "You are wounded. Rest for a minute: a second wound kills."
        return f"World Phase. You are at {placed(game, place)}."

    @action("SW-90", "Lie in wait")
    def plot(self, game: SevenWorlds, ask: Ask) -> None:
        assassin.plot(game, ask)

    @action("SW-13", "Decree")
    def decree(self, game: SevenWorlds, ask: Ask) -> None:
        if ask.seat != game.emperor:
            raise Refusal("Only the Emperor decrees.")
        refuse(travel.why_helpless(game, ask.seat))
        play_menu(game, ask, "What is your will?", throne.DECREES)

    @action("SW-68", "Use a power", weight=3)
    def use_power(self, game: SevenWorlds, ask: Ask) -> None:
        powers.use(game, ask)

    @action("SW-67", "Place minions", weight=2)
    def place_minions(self, game: SevenWorlds, ask: Ask) -> None:
        agencies.commit_minions(game, ask)

    @action("SW-41", "Use a base", weight=3)
    def use_base(self, game: SevenWorlds, ask: Ask) -> None:
        bases.use(game, ask)

    @action("SW-43", "Build a unit")
    def build(self, game: SevenWorlds, ask: Ask) -> None:
        bases.build(game, ask)

    @action("SW-4", "Trade or give", weight=0.5)
    def trade(self, game: SevenWorlds, ask: Ask) -> None:
        trade.propose(game, ask)

    @action("SW-57", "Science")
    def science(self, game: SevenWorlds, ask: Ask) -> None:
        refuse(projects.why_unscientific(game, ask.seat) or travel.why_helpless(game, ask.seat))
        play_menu(game, ask, "What do you do?", SCIENCE)

    @action("SW-46", "Venture out")
    def venture(self, game: SevenWorlds, ask: Ask) -> None:
        refuse(travel.why_helpless(game, ask.seat))
        play_menu(game, ask, "What do you do?", VENTURES)

    @action("SW-74", "Pulp Action", weight=0.3)
    def pulp(self, game: SevenWorlds, ask: Ask) -> None:
        attempts.attempt(game, ask)

    @action("SW-46", "Travel", weight=0.3)
    def travel(self, game: SevenWorlds, ask: Ask) -> None:
        travel.travel(game, ask)
