"""The Emperor's business: petitions, outlawry, Tribute and the succession."""

from throneroom.sdk import Ask, Refusal, action, listed
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import favour, steps
from throneroom_seven_worlds.rules.actions import MenuEntry
from throneroom_seven_worlds.rules.pulp import outcomes
from throneroom_seven_worlds.rules.wording import quoted
from throneroom_seven_worlds.state import Petition, SevenWorlds


def accept(game: SevenWorlds, petition: Petition) -> None:
    petition.fate = "accepted"
    text = f"The Emperor grants {game.name(petition.id)}'s petition: {quoted(petition.text)}"
    game.log(text, "SW-13", at=game.components.capital, news=True)
    game.alongside(PetitionGranted(petition))


class PetitionGranted(steps.Ruling):
    """Control's ruling on what a granted petition does (SW-13, SW-45)."""

    default = "It takes effect as written, for its drafter."
    patience = 120
    carries_over = True

    petition: Petition

    def in_words_of(self, game: SevenWorlds) -> str:
        worded = game.components.petitions[self.petition.outcome].effect == "words"
        return self.petition.id if worded else ""

    def if_unanswered(self, game: SevenWorlds) -> str:
        worded = "It stands as a promise, and changes nothing on the table."
        return worded if self.in_words_of(game) else self.default

    def headline(self, game: SevenWorlds) -> str:
        return f"{game.name(self.petition.id)}'s petition is granted: {self.petition.text}"

    def proceed(self, game: SevenWorlds) -> None:
        outcome = game.components.petitions[self.petition.outcome]
        outcomes.bring_about(game, self.petition.id, outcome, "", "SW-13")

    @action("SW-13", "Enter its effect")
    def enter_effect(self, game: SevenWorlds, ask: Ask) -> None:
        outcome, target = outcomes.commit_to_outcome(game, ask, self.petition.id)
        game.finish(self)
        game.log(f"The petition's effect: {outcome.name}.", "SW-13")
        outcomes.bring_about(game, self.petition.id, outcome, target, "SW-13")


def why_no_petition(game: SevenWorlds, seat: str = "") -> Refusal | None:
    fates = [petition.fate for petition in game.petitions]
    if "accepted" in fates:
        return Refusal("The Emperor accepts one petition a turn.", "SW-13")
    return None if "adopted" in fates else Refusal("No council has adopted one.", "SW-13")


def ask_to_accept(game: SevenWorlds, ask: Ask) -> None:
    petition = ask.one(
        "Which petition?",
        [petition for petition in game.petitions if petition.fate == "adopted"],
        label=lambda p: f"{game.name(p.id)}: {p.text}",
        preview=lambda p: game.name(p.council),
    )
    ask.commit(warning=f"This turn's one petition will be: {petition.text}")
    accept(game, petition)


def _outlaw(game: SevenWorlds, ask: Ask) -> None:
    other = ask.player(
        "Whom?",
        game.others(ask.seat),
        preview=lambda s: "Pardon" if game.marked(s, terms.OUTLAW) else "Outlaw",
    )
    ask.commit()
    pardoned = game.marked(other, terms.OUTLAW)
    game.mark(other, terms.OUTLAW, "" if pardoned else "yes")
    verb = "pardons" if pardoned else "outlaws"
    game.log(f"The Emperor {verb} {game.name(other)}.", "SW-7", news=True)


DECREES = (
    MenuEntry("petition", "Accept a petition", ask_to_accept, why_no_petition),
    MenuEntry("outlaw", "Outlaw or pardon someone", _outlaw),
)


def owing(game: SevenWorlds) -> list[str]:
    """The subject worlds that have yet to pay this turn's Tribute."""
    subjects = game.components.subjects if game.emperor else []
    unpaid = (world for world in subjects if not game.uses(world, "pays"))
    return [world for world in unpaid if not game.statuses.has(world, terms.REBELLION)]


def _pay_tribute(game: SevenWorlds, ask: Ask) -> None:
    world = ask.one("For which world?", owing(game))
    ask.commit()
    game.reveal()
    game.spend(ask.seat, {terms.TRIBUTE: 1})
    game.gain(game.emperor, terms.TRIBUTE)
    game.use(world, "pays")
    game.log(f"{game.name(ask.seat)} pays {game.name(world)}'s Tribute.", "SW-91", at=world)


def _why_no_tribute(game: SevenWorlds, seat: str) -> Refusal | None:
    if seat == game.emperor or not owing(game) or game.uses(terms.EMPIRE, "audits"):
        return Refusal("No Tribute is due from you.", "SW-91")
    return game.why_short(seat, {terms.TRIBUTE: 1}, "SW-91")


PAY_TRIBUTE = MenuEntry("tribute", "Pay a world's Tribute", _pay_tribute, _why_no_tribute)


def name_defaulters(game: SevenWorlds, worlds: list[str]) -> None:
    """Announce the worlds that paid no Tribute, and blame its agency (SW-91)."""
    if worlds:
        at = worlds[0] if len(worlds) == 1 else ""
        text = f"No Tribute has come from {listed(map(game.name, worlds), 'or')}."
        game.log(text, "SW-91", at=at, news=True)
        if game.tracks("agencies"):
            game.pieces.add(terms.BLAME, "", game.components.numbers.tribute_agency)
    game.use(terms.EMPIRE, "audits")


class Succession(steps.Ruling):
    """Fills an empty throne. It comes between two turns, so that the new one has a Council."""

    happening = "The throne has stood empty for a whole turn."
    default = "The heir with most declared favour is crowned, or failing one a Noble."
    aside = False

    def moot(self, game: SevenWorlds) -> bool:
        return bool(game.emperor)

    def proceed(self, game: SevenWorlds) -> None:
        game.reveal()

        def claim(seat: str) -> tuple[bool, bool, int, bool]:
            rank, by_birth = game.rank(seat), game.components.role_of[seat].rank == "heir"
            return rank == "heir", rank == "noble", favour.score(game, seat), by_birth

        if living := game.living():
            _crown(game, max(living, key=claim))

    @action("SW-90", "Crown someone else")
    def crown(self, game: SevenWorlds, ask: Ask) -> None:
        seat = ask.player("Whom?", game.living())
        ask.commit()
        _crown(game, seat)


def _crown(game: SevenWorlds, seat: str) -> None:
    game.statuses.set(terms.EMPIRE, terms.THRONE, seat)
    game.mark(seat, terms.OUTLAW, "")
    game.vacant_since = 0
    text = f"{game.name(seat)} is crowned Emperor of the Seven Worlds!"
    game.log(text, "SW-90", at=game.components.capital, news=True)
