"""GE-112, GE-113: marriages, funerals and duels of ceremony."""

from msgspec import structs

from throneroom.sdk import Ask, Consent, Refusal, Standing, Step, action
from throneroom_god_emperor.records import Noble
from throneroom_god_emperor.rules import clock
from throneroom_god_emperor.rules.nobles import duels, hostages
from throneroom_god_emperor.state import GodEmperor


class Ceremonies(Standing[GodEmperor]):
    order = 2

    def open_to(self, game: GodEmperor) -> list[str]:
        return game.seats if game.phase in ("ceremony", "planning") else []

    @action("GE-113", "Hold a marriage")
    def marry(self, game: GodEmperor, ask: Ask) -> None:
        if not any(b.priest and game.nobles[b.priest].seat == ask.seat for b in game.buildings):
            raise Refusal("Only a Priest can marry two nobles.")
        house = _host(game, ask)
        couple = ask.several("Marry which two?", game.present(), least=2, most=2, unless=_why_wed)
        ask.commit()
        seats = [seat for seat in dict.fromkeys(n.seat for n in couple) if seat != ask.seat]
        game.now.celebrated.append(house)
        _ask_next(game, seats, [noble.id for noble in couple])

    @action("GE-112", "Hold a funeral", weight=0.3)
    def mourn(self, game: GodEmperor, ask: Ask) -> None:
        house = _host(game, ask)
        dead = [n for n in game.members(house) if n.died and n.died == game.month - 1]
        if not dead:
            raise Refusal("None of your nobles died last month.")
        noble = ask.one("Whose?", dead)
        ask.commit()
        game.now.celebrated.append(house)
        game.log(f"{game.name(house)} mourns {game.name(noble.id)}.", "GE-112", news=True)

    @action("GE-112", "Hold a duel", weight=0.3)
    def hold_duel(self, game: GodEmperor, ask: Ask) -> None:
        house = _host(game, ask)
        duels.require_arena(game, house)
        challenger, rival = duels.ask_pair(game, ask, game.present(), [])
        ask.commit()
        game.now.celebrated.append(house)
        game.alongside(duels.issue_challenge(game, challenger, rival))


def _host(game: GodEmperor, ask: Ask) -> str:
    house = game.house_of(ask.seat)
    if house in game.now.celebrated:
        raise Refusal("A House holds one ceremony a month.", "GE-112")
    return house


def _why_wed(noble: Noble) -> Refusal | None:
    return Refusal("They are married already.") if noble.spouse else None


def _ask_next(game: GodEmperor, seats: list[str], couple: list[str]) -> None:
    if seats:
        game.alongside(Betrothal(seats[0], seats[1:], couple))
        return
    one, other = (game.nobles[noble] for noble in couple)
    one.spouse, other.spouse = other.id, one.id
    game.log(f"{game.names(couple)} are married.", "GE-113", news=True)
    if one.house != other.house:
        hostages.take(game, one.house, other.house, "a marriage", "GE-113", pledge=True)
        hostages.take(game, other.house, one.house, "a marriage", "GE-113", pledge=True)


class Betrothal(Consent[GodEmperor]):
    others: list[str]
    couple: list[str]

    def _hindrance(self, game: GodEmperor) -> str:
        for noble in (game.nobles[noble] for noble in self.couple):
            if noble.spouse or game.absent(noble.seat):
                return f"{game.name(noble.id)} {'has wed' if noble.spouse else 'is away'}"
        return "" if game.phase in ("ceremony", "planning") else "Planning is over"

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [] if self._hindrance(game) else [self.asked]

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.allowed(game, "Challenges")

    def headline(self, game: GodEmperor) -> str:
        return f"A marriage is proposed between {game.names(self.couple)}."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        houses = {game.nobles[noble].house for noble in self.couple}
        pledge = " Each House gives the other a hostage." * (len(houses) > 1)
        return f"Shall {game.names(self.couple)} marry?{pledge}"

    def agreed(self, game: GodEmperor) -> None:
        _ask_next(game, self.others, self.couple)

    def refused(self, game: GodEmperor) -> None:
        why = self._hindrance(game) or f"{game.seat_name(self.asked)} will not have it"
        game.log(f"The marriage of {game.names(self.couple)} is off: {why}.", "GE-113")

    def _suitor(self, game: GodEmperor, seat: str) -> str:
        """Whom the seat would marry, short enough for a button that tells proposals apart."""
        others = [noble for noble in self.couple if game.nobles[noble].seat != seat]
        return game.names(others or self.couple)

    @action("GE-113", "Marry", public=True, main=True)
    def accept(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(preview=self._suitor(game, ask.seat))
        game.finish(self)
        self.agreed(game)

    @action("GE-113", "Refuse", public=True)
    def decline(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(preview=self._suitor(game, ask.seat))
        game.finish(self)
        self.refused(game)


def unanswered(game: GodEmperor) -> list[Step[GodEmperor]]:
    """The questions that ceremonies are putting to players, the oldest first."""
    kinds = (Betrothal, duels.Challenge, duels.Stakes, duels.Nerve)
    return [step for step in game.steps(Step) if isinstance(step, kinds)]


class LastCeremonies(Step[GodEmperor]):
    """GE-112: a small table hears its ceremonies out before it goes to the rooms."""

    def proceed(self, game: GodEmperor) -> None:
        if steps := unanswered(game):
            for step in steps:
                game.finish(step)
            game.then(*map(structs.replace, steps), self)
