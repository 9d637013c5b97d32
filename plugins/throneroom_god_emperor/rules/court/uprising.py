"""GE-34, GE-35, GE-101: Uprisings, and what any courtier may do while the Court sits."""

from msgspec import field

from throneroom.sdk import Ask, OneSeat, Refusal, Standing, Step, action, listed
from throneroom_god_emperor.records import AT_COURT
from throneroom_god_emperor.rules import clock, laws, moments, throne
from throneroom_god_emperor.rules.court import chair, penalties
from throneroom_god_emperor.rules.court.chair import Chaired, courtiers, session
from throneroom_god_emperor.rules.court.challenges import Challenges
from throneroom_god_emperor.rules.court.motions import (
    Agenda,
    Debate,
    Explanation,
    eavesdrop,
    show_papers,
    written,
)
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.court.voting import Vote, use_boons
from throneroom_god_emperor.rules.nobles.deaths import is_dying, one_from_death
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import WOUNDS, GodEmperor

# A vote is not broken into once a ballot is cast, since an Uprising changes who may vote.
OPEN_TO_INTERRUPTION = (Updates, Challenges, Agenda, Explanation, Debate, Vote)


def needed(game: GodEmperor) -> int:
    """How many must stand: two thirds of the nobles present."""
    return -(-2 * len(chair.voters(game)) // 3)


def _on_the_floor(game: GodEmperor) -> Step[GodEmperor]:
    for kind in OPEN_TO_INTERRUPTION:
        step: Step[GodEmperor] | None = game.current(kind)
        if step and not (isinstance(step, Vote) and step.tally.ballots):
            return step
    raise Refusal("Wait until the business in hand is done.")


class CourtActions(Standing[GodEmperor]):
    order = 8

    def open_to(self, game: GodEmperor) -> list[str]:
        return courtiers(game) if game.session else []

    @action("GE-34", "Call an Uprising", weight=0.1)
    def rise(self, game: GodEmperor, ask: Ask) -> None:
        if not game.throne.sovereign or game.now.deposed:
            raise Refusal("The throne has been emptied already.")
        if ask.seat in session(game).risen:
            raise Refusal("A player calls one Uprising a month.")
        step = _on_the_floor(game)
        if not (callers := [noble for noble in chair.voters(game) if noble.seat == ask.seat]):
            raise Refusal("The Sovereign cannot rise against the throne.")
        odds = f"{needed(game)} of {len(chair.voters(game))} nobles must stand"
        risk = f"If it fails, {game.name(callers[-1].id)} may be punished."
        ask.commit(warning=f"Call an Uprising? {odds}. {_stakes(game)} {risk}")
        session(game).risen.append(ask.seat)
        game.log(f"{game.called(callers[-1].id)} calls an Uprising!", "GE-34", news=True)
        game.interrupt(step, Uprising(callers[-1].id, [ask.seat]), hold_clock=True)

    @action("GE-105", "Play a Favor", weight=0.5)
    def play_at_court(self, game: GodEmperor, ask: Ask) -> None:
        noble = favors.player_in(game, ask, AT_COURT)
        hurt = [n.id for n in game.members(noble.house) if game.wounds(n.id)]
        hurt = [patient for patient in hurt if not is_dying(game, patient)]
        tabled, called = session(game).tabled, session(game).called
        others = any(game.nobles[sponsor].seat != ask.seat for sponsor in tabled)

        def why_not(card: str) -> Refusal | None:
            effect = game.effect(card)
            if effect == "heal" and not hurt:
                return Refusal("Nobody in your House has a Wound that can be healed.")
            if effect == "voice" and all(voter.seat != ask.seat for voter in chair.voters(game)):
                return Refusal("The Sovereign has no vote to add to.", "GE-32")
            if effect == "eavesdrop" and called and not others:
                return Refusal("Nobody else has a proposal left for you to read.", "GE-105")
            return favors.why_not_in(game, card, AT_COURT)

        card = ask.card("Play which Favor?", favors.unplayed(game, ask.seat), unless=why_not)
        effect = game.effect(card)
        patient = ask.one("Heal whom?", hurt) if effect == "heal" else ""
        ask.commit()
        favors.play(game, noble, card)
        boons = session(game).boons.setdefault(noble.house, [])
        if patient:
            game.stocks.add(patient, WOUNDS, -1)
            game.log(f"{game.name(patient)} is healed of 1 Wound.", "GE-105")
        elif effect == "eavesdrop":
            boons.append(f"eavesdrop:{ask.seat}")
            if not eavesdrop(game, ask.seat, tabled or written(game)):
                game.log("You overhear nothing new so far.", "GE-105", to=(ask.seat,))
        elif effect != "house-rule":
            boons.append(f"voice:{ask.seat}" if effect == "voice" else effect)


def _stakes(game: GodEmperor) -> str:
    if game.usurper:
        return f"Whoever is named, {game.name(game.usurper)}'s coup takes the throne at the Return."
    counts = whose_power_counts(game)
    if len(game.now.richest) == 1:
        return f"{counts} So that House names the Sovereign."
    when = "this month" if game.month == game.months else "the last month"
    return (
        f"{counts} So the throne would be left empty. "
        f"Unless one House leads by the end of {when}, all lose."
    )


def _lead(game: GodEmperor) -> str:
    had = "had most Power" if len(game.now.richest) == 1 else "tied for Power"
    return f"{game.names(game.now.richest)} {had} as the rooms opened"


def whose_power_counts(game: GodEmperor) -> str:
    """Whose Power counts in an Uprising. The players' list shows today's, which may differ."""
    moved = game.now.richest != game.richest()
    return _lead(game) + ", and changes since then do not count" * moved + "."


class Uprising(clock.AtCourt, clock.Timed):
    default = "Whoever has not answered stays seated."
    clock = "Vote"

    caller: str
    standing: list[str]
    seated: list[str] = field(default_factory=list)

    def moot(self, game: GodEmperor) -> bool:
        return not game.throne.sovereign

    def waits_for(self, game: GodEmperor) -> list[str]:
        seats = dict.fromkeys(noble.seat for noble in chair.voters(game))
        return [seat for seat in seats if seat not in self.standing + self.seated]

    def headline(self, game: GodEmperor) -> str:
        return f"An Uprising against {game.name(game.throne.sovereign)}!"

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return f"Do you stand against {game.name(game.throne.sovereign)}? {_stakes(game)}"

    def rebels(self, game: GodEmperor) -> list[str]:
        return [noble.id for noble in chair.voters(game) if noble.seat in self.standing]

    def strength(self, game: GodEmperor) -> int:
        rebels = self.rebels(game)
        houses = dict.fromkeys(game.nobles[noble].house for noble in rebels)
        sown = sum(law.terms.amount for h in houses for law in laws.on(game, h, "sow-dissent"))
        mobs = sum(session(game).boons.get(house, []).count("rabble") for house in houses)
        return len(rebels) + sown + mobs

    @action("GE-34", "Stand", public=True)
    def stand(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        self.standing.append(ask.seat)

    @action("GE-34", "Stay seated", public=True)
    def stay_seated(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        self.seated.append(ask.seat)

    def proceed(self, game: GodEmperor) -> None:
        strength, deposed = self.strength(game), game.throne.sovereign
        score = f"with {strength} of the {needed(game)} needed"
        for seat in self.standing:
            use_boons(game, game.house_of(seat), "rabble")
        rebels = self.rebels(game)
        stood = dict.fromkeys(game.nobles[noble].seat for noble in rebels)
        game.log(f"{listed(map(game.seat_name, stood)) or 'Nobody'} stood.", "GE-34")
        moment = moments.uprising(game, self.caller, strength, max(1, needed(game)))
        if strength < max(1, needed(game)):
            game.log(f"The Uprising fails, {score}.", "GE-34", news=True, moment=moment)
            game.then(Reprisal(self.caller, rebels))
            return
        game.now.deposed = deposed
        text = f"The Uprising deposes {game.name(deposed)}, {score}."
        game.log(text, "GE-34", news=True, moment=moment)
        _fill_throne(game)


def enthroned(game: GodEmperor) -> str:
    """Who is seen on the throne: nobody, between a won Uprising and the naming of a successor."""
    return "" if game.steps(Kingmaking) else game.throne.sovereign


def _fill_throne(game: GodEmperor) -> None:
    if len(richest := game.now.richest) == 1:
        game.then(Kingmaking(richest[0]))
    else:
        throne.vacate(game, _lead(game), "GE-34")


class Kingmaking(clock.AtCourt, clock.Timed, OneSeat[GodEmperor]):
    happening = "{house} had most Power as the rooms opened, and names the new Sovereign."
    default = "That House's leader reigns."
    clock = "Agenda"

    house: str

    def _candidates(self, game: GodEmperor) -> list[str]:
        """Who may be crowned: the House's own nobles first, by rank."""
        nobles = sorted(
            game.nobles.values(), key=lambda n: (n.house != self.house, n.house, n.rank)
        )
        return [n.id for n in nobles if n.id != game.now.deposed and n.seat not in game.resigned]

    def chooser(self, game: GodEmperor) -> str:
        return game.spokesman(self.house)

    @action("GE-34", "Name the Sovereign", public=True, main=True)
    def enthrone(self, game: GodEmperor, ask: Ask) -> None:
        noble = ask.one("Who reigns?", self._candidates(game))
        ask.commit(warning=f"Crown {game.name(noble)} Sovereign? It cannot be taken back.")
        game.finish(self)
        self._crown(game, noble)

    def proceed(self, game: GodEmperor) -> None:
        if self.house in game.contenders():
            self._crown(game, self._candidates(game)[0])
        else:
            _fill_throne(game)

    def _crown(self, game: GodEmperor, noble: str) -> None:
        throne.crown(game, noble, "GE-34", "after an Uprising")
        if seat := chair.presiding(game):
            show_papers(game, seat, session(game).tabled)


class Reprisal(Chaired):
    """GE-35: the Sovereign punishes or pardons those who stood in a failed Uprising."""

    happening = "The Sovereign may punish the Uprising of {caller}."
    default = "The caller takes 1 Wound."

    caller: str
    rebels: list[str]
    punished: list[str] = field(default_factory=list)

    def moot(self, game: GodEmperor) -> bool:
        return not game.throne.sovereign

    @action("GE-35", "Wound the caller", main=True, public=True)
    def take_default(self, game: GodEmperor, ask: Ask) -> None:
        if self.punished:
            raise Refusal("The punishment has been chosen.")
        kills = one_from_death(game, self.caller)
        ask.commit(warning=f"That Wound kills {game.name(self.caller)}." if kills else "")
        game.settle(self)

    @action("GE-35", "Punish a rebel", public=True)
    def punish_rebel(self, game: GodEmperor, ask: Ask) -> None:
        rebel = ask.one("Whom?", [noble for noble in self.rebels if noble not in self.punished])
        penalty = penalties.ask_penalty(game, ask, rebel)
        self.punished.append(rebel)
        penalties.punish(game, rebel, penalty, game.ruling_house, "a failed Uprising", "GE-35")

    @action("GE-35", "Pardon the rest", public=True)
    def pardon(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        if any(rebel not in self.punished for rebel in self.rebels):
            game.log(f"The Sovereign pardons the {'rest' if self.punished else 'rebels'}.", "GE-35")

    def proceed(self, game: GodEmperor) -> None:
        if not self.punished:
            penalties.punish(game, self.caller, "wound", "", "a failed Uprising", "GE-35")
