"""GE-30, GE-31: the chair calls a proposal, and it is debated."""

from throneroom.sdk import CONTROL, Ask, OneSeat, Refusal, Step, action, after, counted
from throneroom_god_emperor.records import AT_COURT, Law, Terms
from throneroom_god_emperor.rules import clock, laws, wording
from throneroom_god_emperor.rules.court import proposals
from throneroom_god_emperor.rules.court.chair import Chaired, session
from throneroom_god_emperor.rules.court.voting import Vote, price
from throneroom_god_emperor.state import GodEmperor

MOST_MOTIONS = 3


def paper(game: GodEmperor, sponsor: str, reader: str = CONTROL) -> Terms:
    return game.papers[game.nobles[sponsor].seat if reader == CONTROL else reader][sponsor]


def show_papers(game: GodEmperor, seat: str, sponsors: list[str]) -> None:
    game.reveal((seat,), of=["papers"])
    game.papers.setdefault(seat, {}).update({noble: paper(game, noble) for noble in sponsors})


def written(game: GodEmperor) -> list[str]:
    """The nobles at Court who have a proposal."""
    return [n.id for n in game.in_room(AT_COURT) if n.id in game.papers.get(n.seat, {})]


def eavesdrop(game: GodEmperor, seat: str, sponsors: list[str]) -> bool:
    """GE-105: show a seat these proposals, and log any that it has not read. Are there any?"""
    read = dict(game.papers.get(seat, {}))
    show_papers(game, seat, sponsors)
    unread = [noble for noble in sponsors if read.get(noble) != paper(game, noble)]
    for noble in unread:
        terms = wording.in_full(game, paper(game, noble))
        game.log(f"You overhear {game.called(noble)}'s proposal: {terms}.", "GE-105", to=(seat,))
    return bool(unread)


def why_uncallable(game: GodEmperor, sponsor: str, terms: Terms) -> Refusal | None:
    cost, funds = price(game, game.nobles[sponsor].house, terms), proposals.funds(game)
    if cost > funds:
        return Refusal(f"It costs {cost}, and the pools hold {funds}.", "GE-30")
    if (needed := len(proposals.posts(game, terms))) > (free := laws.free_immortals(game)):
        return Refusal(f"It needs {counted(needed, 'Immortal')}, with {free} free.", "GE-52")
    return None


def _callable(game: GodEmperor, sponsors: list[str]) -> list[str]:
    tabled = session(game).tabled
    return [n for n in sponsors if n in tabled and not why_uncallable(game, n, paper(game, n))]


def _call(game: GodEmperor, sponsor: str) -> None:
    game.reveal(of=["papers"])
    sitting, terms = session(game), paper(game, sponsor)
    sitting.tabled.remove(sponsor)
    sitting.called += 1
    sitting.floor = Law(terms, game.nobles[sponsor].house, posts=proposals.posts(game, terms))
    game.log(f"{game.called(sponsor)} proposes {wording.in_full(game, terms)}.", "GE-30")
    if game.hall:
        game.then(Explanation(game.nobles[sponsor].seat), Debate())
    game.then(Vote(), NextMotion())


class NextMotion(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        sitting = session(game)
        sitting.floor = None
        if sitting.called >= MOST_MOTIONS or not sitting.tabled:
            return
        game.reveal(of=["papers"])
        if levered := _callable(game, sitting.levered):
            _call(game, levered[0])
        elif _callable(game, sitting.tabled):
            game.then(Agenda())
        else:
            game.log("The pools and the Immortals allow no other proposal.", "GE-30")


class Agenda(Chaired):
    happening = "The chair picks a proposal."
    default = "The next House in turn has its proposal called."

    def begin(self, game: GodEmperor) -> None:
        sovereign = game.sovereign
        if sovereign and sovereign.room == AT_COURT:  # even if parked, since they may come back
            show_papers(game, sovereign.seat, session(game).tabled)

    @action("GE-30", "Call a proposal", weight=5)
    def call(self, game: GodEmperor, ask: Ask) -> None:
        tabled = session(game).tabled
        read = tabled if ask.seat == CONTROL else game.papers.get(ask.seat, {})
        papers = {noble: paper(game, noble, ask.seat) for noble in tabled if noble in read}
        sponsor = ask.one(
            f"Call which? The pools hold {proposals.funds(game)}.",
            papers,
            label=lambda n: wording.in_full(game, papers[n]),
            preview=lambda n: (
                f"{game.name(n)}; costs {price(game, game.nobles[n].house, papers[n])}"
            ),
            unless=lambda n: why_uncallable(game, n, papers[n]),
        )
        ask.commit()
        game.finish(self)
        _call(game, sponsor)

    @action("GE-30", "Hear no more")
    def adjourn(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.log("The chair will hear no more.", "GE-30")

    def proceed(self, game: GodEmperor) -> None:
        """Call the next House's proposal. The first turn passes to the next House each month."""
        sitting, houses = session(game), game.houses
        turns = after(houses, sitting.heard or houses[(game.month - 2) % len(houses)])
        game.reveal(of=["papers"])
        if able := _callable(game, sitting.tabled):
            _call(game, min(able, key=lambda noble: turns.index(game.nobles[noble].house)))


class Explanation(clock.AtCourt, clock.Timed, OneSeat[GodEmperor]):
    """GE-31: the sponsor explains the proposal."""

    default = "The debate begins."
    clock = "Explain"

    speaker: str

    def chooser(self, game: GodEmperor) -> str:
        return game.if_present(self.speaker)

    def headline(self, game: GodEmperor) -> str:
        return f"{game.seat_name(self.speaker)} explains the proposal."

    @action("GE-31", "I have spoken", public=True, main=True)
    def sit_down(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class Debate(Chaired):
    happening = "The Court debates."
    default = "The vote is called."
    clock = "Debate"

    def lingers(self, game: GodEmperor) -> bool:
        return not game.has_control

    @action("GE-31", "Call the vote", public=True, main=True)
    def take_default(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
