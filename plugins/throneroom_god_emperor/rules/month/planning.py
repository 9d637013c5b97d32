"""A month's first three phases: Ceremony, Planning and Movement."""

from collections import Counter

from throneroom.sdk import CONTROL, Ask, Refusal, Scene, action, counted, listed, refuse
from throneroom_god_emperor.records import AT_COURT, UNDERGROUND, WAR_ROOM, Draft, Noble, Terms
from throneroom_god_emperor.rules import clock, laws, rooms
from throneroom_god_emperor.rules.court import proposals
from throneroom_god_emperor.rules.nobles import ceremonies
from throneroom_god_emperor.rules.underground import drafts
from throneroom_god_emperor.rules.wealth.construction import Construction
from throneroom_god_emperor.state import GodEmperor

ROOMS = (WAR_ROOM, AT_COURT, UNDERGROUND)


class Ceremony(clock.Phase, Scene[GodEmperor]):
    """GE-112: a hall's time for ceremonies. A small table holds them in Planning."""

    happening = "Each House may hold a ceremony: a marriage, a funeral or a duel."
    clock = "Ceremony"

    def moot(self, game: GodEmperor) -> bool:
        return not game.hall or not clock.allowed(game, "Ceremony")

    def begin(self, game: GodEmperor) -> None:
        game.phase = "ceremony"


class Planning(clock.Phase, Construction):
    happening = "The Houses plan their month."
    default = "Each noble goes where they have chosen, or else as last month."
    clock = "Planning"

    def begin(self, game: GodEmperor) -> None:
        game.phase = "planning"
        game.plans, game.drafts = {seat: {} for seat in game.seats}, {}

    def open_to(self, game: GodEmperor) -> list[str]:
        return super().open_to(game) + [CONTROL] * game.has_control

    def waits_for(self, game: GodEmperor) -> list[str]:
        """GE-2: whoever is not ready, and then Control, since this is the time for diplomacy."""
        return self._unready(game) or [CONTROL] * game.has_control

    def _unready(self, game: GodEmperor) -> list[str]:
        return [seat for seat in game.seats if not game.absent(seat) and seat not in self.sealed]

    def require_open(self, seat: str) -> None:
        if seat == CONTROL:
            raise Refusal("Control has no nobles to plan for.")
        super().require_open(seat)

    def seal_warning(self, game: GodEmperor, seat: str) -> str:
        own = game.played_by(seat)
        unsent = game.month == 1 and not any(noble.id in game.plans.get(seat, {}) for noble in own)
        if unsent and own and all(rooms.bound_for(game, noble) == WAR_ROOM for noble in own):
            return (
                f"You have sent nobody anywhere, so {game.names([noble.id for noble in own])} will "
                "be in the War Room, with no vote at Court and no Scheme."
            )
        idle = game.names([noble.id for noble in drafts.unwritten(game, seat)])
        return f"No Scheme is written for {idle}, and none can be after Planning." if idle else ""

    def prompt(self, game: GodEmperor, seat: str) -> str:
        if seat == CONTROL:
            return self.headline(game) if self._unready(game) else "Everyone is ready."
        for question in ceremonies.unanswered(game):  # a screen's top line holds only one prompt
            if seat in question.waits_for(game):
                return question.prompt(game, seat)
        if seat in self.sealed:
            return "You are ready." + " Talk on until Planning ends." * game.has_control
        if seat in game.plans and not game.hall and _unwritten(game, seat):
            return "Drag your nobles to their rooms, then go on to what they take with them."
        if seat in game.plans and (idle := drafts.unwritten(game, seat)):  # not on a shared screen
            return f"Write a Scheme for {game.name(idle[0].id)} to take to the Underground."
        if seat in game.plans and (idle := proposals.unwritten(game, seat)):
            return f"Write a proposal for {game.name(idle[0].id)} to take to Court, or be Ready."
        if not game.hall:
            return "Send each of your nobles to a room, then press Ready."
        may = proposals.may_propose(game, game.house_of(seat))
        return (
            f"Choose your room. Your House {'may' if may else 'may not'} propose laws this month."
        )

    def proceed(self, game: GodEmperor) -> None:
        if not game.hall:
            game.then(ceremonies.LastCeremonies())

    @action("GE-2", "Next: proposals and Schemes", main=True)
    def write_and_seal(self, game: GodEmperor, ask: Ask) -> None:
        """Ask for each paper that a noble lacks, one after another, and be ready."""
        self.require_open(ask.seat)
        if game.hall or not (writers := _unwritten(game, ask.seat)):
            raise Refusal("Each of your nobles has all that they can take with them.")
        papers: dict[str, Terms] = {}
        plots: dict[str, Draft] = {}
        for noble in writers:
            name, last = game.name(noble.id), " Then you are ready." * (noble is writers[-1])
            chosen = [*papers.values(), *(plot.terms for plot in plots.values())]
            if chosen:
                last += f" Cancel drops {game.names([terms.kind for terms in chosen])} too."
            if rooms.bound_for(game, noble) == AT_COURT:
                question = f"What does {name} propose?{last}"
                kind = proposals.ask_kind(game, ask, question, or_none=True)
                if kind != proposals.NO_PROPOSAL:
                    papers[noble.id] = proposals.ask_details(game, ask, kind, noble.house)
            elif plot := drafts.ask_for(game, ask, noble, f"Which Scheme does {name} lay?{last}"):
                plots[noble.id] = plot
        doubts = ((terms.kind, proposals.doubt(game, terms)) for terms in papers.values())
        ask.commit(warning=" ".join(f"{game.name(kind)}: {why}" for kind, why in doubts if why))
        if papers:
            game.papers.setdefault(ask.seat, {}).update(papers)
        if plots:
            game.drafts.setdefault(ask.seat, {}).update(plots)
        self.sealed.append(ask.seat)

    @action("GE-2", "Ready", main=True, weight=2)
    def seal(self, game: GodEmperor, ask: Ask) -> None:
        super().seal(game, ask)

    @action("GE-2", "End Planning", main=True, public=True)
    def end_planning(self, game: GodEmperor, ask: Ask) -> None:
        if ask.seat != CONTROL:
            raise Refusal("Only Control ends Planning.")
        unready = counted(len(self._unready(game)), "player is", "players are")
        ask.commit(warning=f"{unready} not ready. {self.default}" if self._unready(game) else "")
        game.settle(self)

    @action("GE-2", "Change my plans", weight=0.2)
    def unseal(self, game: GodEmperor, ask: Ask) -> None:
        super().unseal(game, ask)

    @action("GE-2", "Send a noble", listed=False, weight=4)
    def choose_room(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        noble = ask.piece("Send whom?", game.played_by(ask.seat))
        bars = rooms.bars(game, noble)
        place = ask.place(
            f"{game.name(noble.id)} goes where?",
            bars,
            label=lambda place: rooms.venue(game, place),
            unless=bars.__getitem__,
            at=lambda place: rooms.door(rooms.room_of(place)),
        )
        ask.commit()
        game.reveal(game.seats_of(noble.house), of=["plans"])
        for seat in game.seats_of(noble.house):
            game.plans.setdefault(seat, {})[noble.id] = place

    @action("GE-2", "One in each room")
    def spread_out(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        nobles = sorted(game.played_by(ask.seat), key=lambda noble: noble.rank)
        if len(nobles) < len(ROOMS):
            raise Refusal("That takes three nobles.")
        going = {rooms.room_of(rooms.bound_for(game, noble)) for noble in nobles}
        if len(going) == len(ROOMS):
            raise Refusal("You have a noble in each room.")
        places = [WAR_ROOM, AT_COURT, rooms.tables_of(game, nobles[2])[0]]
        for noble, place in zip(nobles, places, strict=True):
            refuse(rooms.bars(game, noble)[place])
        ask.commit()
        game.plans[ask.seat] = {n.id: place for n, place in zip(nobles, places, strict=True)}

    @action("GE-28", "Write a proposal", always_shown=True)
    def propose(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        if not (sponsors := proposals.bound_for_court(game, ask.seat)):
            raise Refusal("Only a noble who goes to Court can propose.")
        proposals.write(game, ask, sponsors)

    @action("GE-28", "Withdraw a proposal", listed=False, weight=0.1)
    def withdraw(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        proposals.withdraw(game, ask)

    @action("GE-28", "Wait for me at Court", listed=False, weight=0.05)
    def be_waited_for(self, game: GodEmperor, ask: Ask) -> None:
        if ask.seat not in game.always_ready:
            raise Refusal("The Court already waits for you.")
        ask.commit()
        game.always_ready.remove(ask.seat)

    @action("GE-71", "Write a Scheme", weight=3, always_shown=True)
    def write_scheme(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        drafts.write(game, ask)

    @action("GE-71", "Tear up a Scheme", listed=False, weight=0.1)
    def tear_up(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        noble = ask.one("Whose?", drafts.carried(game, ask.seat))
        ask.commit()
        del game.drafts[ask.seat][noble]

    @action("GE-107", "Build a Spy Tower")
    def build_tower(self, game: GodEmperor, ask: Ask) -> None:
        self.buy(game, ask, "tower")

    @action("GE-110", "Build a Chapel")
    def build_chapel(self, game: GodEmperor, ask: Ask) -> None:
        self.buy(game, ask, "chapel")

    @action("GE-111", "Build an Arena")
    def build_arena(self, game: GodEmperor, ask: Ask) -> None:
        self.buy(game, ask, "arena")


def _unwritten(game: GodEmperor, seat: str) -> list[Noble]:
    return proposals.unwritten(game, seat) + drafts.unwritten(game, seat)


class Movement(clock.Shown):
    happening = "The nobles go to their rooms."
    clock = "Movement"
    briefly = 4

    def begin(self, game: GodEmperor) -> None:
        game.reveal(of=["plans"])
        for noble in game.nobles.values():
            if noble.seat not in game.resigned:
                rooms.enter(noble, rooms.bound_for(game, noble))
        game.plans = {}
        game.now.immortals = laws.free_immortals(game) + sum(len(p.posts) for p in game.passed)
        game.now.richest = game.richest()
        game.phase = "action"
        for room in ROOMS:
            houses = Counter(noble.house for noble in game.in_room(room))
            going = listed(game.name(h) + f" ({n})" * (n > 1) for h, n in houses.items())
            game.log(f"To {game.name(room)}: {going or 'nobody'}.", "GE-2")
