"""What others do to a roll: help, hindrance (SO-29) and wealth (SO-31)."""

from msgspec import field

from throneroom.sdk import Ask, Refusal, action, listed
from throneroom_space_opera.pack.rows import ADVERSITY_FACE, WEALTH_FACE
from throneroom_space_opera.rules.action_steps import ActionStep
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.rules.standing_answers import ALWAYS, ASK, standing_answer
from throneroom_space_opera.rules.wording import describe_action, dice_in_words
from throneroom_space_opera.state import WEALTH, SpaceOpera

HELP, HINDER, ASIDE = 1, -1, 0
STANCES = {"Help": HELP, "Hinder": HINDER, "Stand aside": ASIDE}


class TakingSides(ActionStep):
    """Citizens on the spot help, hinder or stand aside. Their seats answer at once.

    If the dice then change, a hinderer is asked again, as is a rival that had no die to remove.
    """

    default = "Whoever has not answered stands aside."

    stances: dict[str, int] = field(default_factory=dict)
    expected: dict[str, int] = field(default_factory=dict)
    """The dice that each such seat saw when it answered."""

    def bystanders(self, game: SpaceOpera) -> list[str]:
        return game.in_seat_order(dice.bystanders(game, game.deed))

    def stance(self, game: SpaceOpera, citizen: str) -> int | None:
        if citizen in self.stances:
            return self.stances[citizen]
        own = game.owner(citizen) == game.deed.seat
        answer = standing_answer(game, citizen, "help" if own else "hinder")
        if answer == ASK:
            return HINDER if game.owner(citizen) in game.deed.hinderers else None
        return (HELP if own else HINDER) if answer == ALWAYS else ASIDE

    def changes(self, game: SpaceOpera, until_seat: str = "") -> list[tuple[str, int]]:
        """Each answer so far in rule order, and what it does to the count."""
        count, changes = game.tray.count, []
        bystanders = self.bystanders(game)
        for side in (HELP, HINDER):
            for citizen in bystanders:
                if side == HINDER and game.owner(citizen) == until_seat:
                    break
                if self.stance(game, citizen) == side:
                    change = side if 1 <= count + side <= dice.MOST_DICE else 0
                    changes.append((citizen, change))
                    count += change
        return changes

    def count(self, game: SpaceOpera, until_seat: str = "") -> int:
        return game.tray.count + sum(change for _, change in self.changes(game, until_seat))

    def to_ask(self, game: SpaceOpera) -> list[str]:
        bystanders = self.bystanders(game)
        if undecided := [c for c in bystanders if self.stance(game, c) is None]:
            return undecided
        for seat in game.seats_of(bystanders):
            if seat in self.expected and self.expected[seat] != self.count(game, seat):
                stances = (HINDER, ASIDE) if self.expected[seat] == 1 else (HINDER,)
                own = [citizen for citizen in bystanders if game.owner(citizen) == seat]
                if again := [citizen for citizen in own if self.stances.get(citizen) in stances]:
                    return again
        return []

    def asked(self, game: SpaceOpera, seat: str) -> list[str]:
        return [citizen for citizen in self.to_ask(game) if game.owner(citizen) == seat]

    def waits_for(self, game: SpaceOpera) -> list[str]:
        return game.seats_of(self.to_ask(game))

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        deed, count = describe_action(game), dice_in_words(self.count(game, seat))
        citizens = game.names(self.asked(game, seat))
        if seat in self.expected:
            return f"{deed} now has {count}. Will {citizens} hinder that?"
        return f"{deed} has {count}. Will {citizens} take a side?"

    @action("SO-29", "Hinder", public=True)
    def hinder(self, game: SpaceOpera, ask: Ask) -> None:
        self._all(game, ask, HINDER)

    @action("SO-29", "Help", public=True)
    def help(self, game: SpaceOpera, ask: Ask) -> None:
        if ask.seat in self.expected:
            raise Refusal("The helpers have had their turn.")
        self._all(game, ask, HELP)

    @action("SO-29", "Stand aside", public=True)
    def stand_aside(self, game: SpaceOpera, ask: Ask) -> None:
        self._all(game, ask, ASIDE)

    @action("SO-29", "Choose for each", public=True)
    def take_sides(self, game: SpaceOpera, ask: Ask) -> None:
        citizens = self.asked(game, ask.seat)
        if len(citizens) < 2:
            raise Refusal("Only one of your citizens has a say.")
        open_now = [s for s in STANCES if STANCES[s] != HELP or ask.seat not in self.expected]
        stances = {c: STANCES[ask.one(f"{game.name(c)} will…", open_now)] for c in citizens}
        ask.commit()
        self._record(game, ask.seat, stances)

    def _all(self, game: SpaceOpera, ask: Ask, stance: int) -> None:
        citizens = self.asked(game, ask.seat)
        before = self.count(game, ask.seat)
        after = max(1, min(dice.MOST_DICE, before + stance * len(citizens)))
        change = "Up to" if after > before else "Down to" if after < before else "Still"
        ask.commit(preview=f"{change} {dice_in_words(after)}")
        self._record(game, ask.seat, dict.fromkeys(citizens, stance))

    def _record(self, game: SpaceOpera, seat: str, stances: dict[str, int]) -> None:
        self.stances.update(stances)
        count = self.count(game, seat)
        if HINDER in stances.values() or (count == 1 and seat != game.deed.seat):
            self.expected[seat] = count
        else:
            self.expected.pop(seat, None)

    def proceed(self, game: SpaceOpera) -> None:
        for citizen, change in self.changes(game):
            game.tray.count += change
            game.tray.sources.append((citizen, change))
            verb = "helps" if self.stance(game, citizen) == HELP else "hinders"
            left = f"{'' if change else 'still '}{dice_in_words(game.tray.count)}"
            game.log(f"{game.name(citizen)} {verb}: {left}.", "SO-29", at=game.deed.place)


class Spending(ActionStep):
    """The roller, and then all its rivals at once, offer to turn wealth dice.

    Only an offer that finds a die is paid for.
    """

    default = "Whoever has not answered keeps their wealth."

    offers: dict[str, int] = field(default_factory=dict)
    finished: list[str] = field(default_factory=list)
    asks_all: bool = False
    """It was saved before version 3, so a rival may have been asked about a die now paid for."""

    def coins(self, game: SpaceOpera) -> list[int]:
        roll = game.tray
        return [die for die in roll.fresh if roll.faces[die] == WEALTH_FACE]

    def payers(self, game: SpaceOpera) -> list[str]:
        near = dict.fromkeys([*game.present(game.deed.place), *game.with_power("connected")])
        paid = game.tray.payers
        return game.in_seat_order(c for c in near if game.wealth(c) and c not in paid)

    def asked(self, game: SpaceOpera, seat: str) -> list[str]:
        own = [citizen for citizen in self.payers(game) if game.owner(citizen) == seat]
        offered = [citizen for citizen in own if self._offer(game, citizen)]
        if seat in (*self.finished, *game.deed.hinderers) or len(offered) >= len(self.coins(game)):
            return []
        return [c for c in own if c not in offered and standing_answer(game, c, "wealth") == ASK]

    def waits_for(self, game: SpaceOpera) -> list[str]:
        roller, payers = game.deed.seat, self.payers(game)
        if self.asked(game, roller):
            return [roller]
        faces = [self._offer(game, c) for c in payers if game.owner(c) == roller]
        paid_for = sum(face in game.tray.scoring for face in faces)
        if paid_for >= len(self.coins(game)) and not self.asks_all:
            return []
        return [seat for seat in game.seats_of(payers) if self.asked(game, seat)]

    def stands_out(self, game: SpaceOpera) -> str | None:
        return None if self.asked(game, game.deed.seat) else "keep_wealth"

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        whose = "a" if seat == game.deed.seat else "your rival's"
        if any(payer in self.offers for payer in game.team(seat)):
            whose = "another"
        payers = listed(map(game.name, self.asked(game, seat)), "or")
        return f"{describe_action(game)}. Will {payers} pay 1 to turn {whose} wealth die?"

    @action("SO-31", "Pay for a success", public=True)
    def buy_success(self, game: SpaceOpera, ask: Ask) -> None:
        payer = self._who_pays(game, ask)
        ask.commit(preview="1 wealth")
        self.offers[payer] = game.tray.scoring[-1]

    @action("SO-31", "Pay for another face", public=True, weight=0.3)
    def buy_face(self, game: SpaceOpera, ask: Ask) -> None:
        payer = self._who_pays(game, ask)
        face = ask.one(
            "Turn it to what?",
            [face for face in range(1, 7) if face != WEALTH_FACE],
            label=lambda face: dice.icon(face).capitalize(),
            preview=lambda face: _worth(game, face),
        )
        ask.commit(preview="1 wealth")
        self.offers[payer] = face

    @action("SO-31", "Keep the wealth", public=True)
    def keep_wealth(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        self.finished.append(ask.seat)

    def _who_pays(self, game: SpaceOpera, ask: Ask) -> str:
        payers = self.asked(game, ask.seat)
        if len(payers) == 1:  # the button names a lone option, which then needs no confirming
            return ask.one("Who pays?", payers)
        return ask.piece("Who pays?", payers, preview=lambda c: f"Has {game.wealth(c)} wealth")

    def _offer(self, game: SpaceOpera, citizen: str) -> int:
        own = game.owner(citizen) == game.deed.seat
        always = own and standing_answer(game, citizen, "wealth") == ALWAYS
        return self.offers.get(citizen, game.tray.scoring[-1] if always else 0)

    def proceed(self, game: SpaceOpera) -> None:
        roll, coins = game.tray, self.coins(game)
        offers = [(c, face) for c in self.payers(game) if (face := self._offer(game, c))]
        offers.sort(key=lambda offer: offer[1] not in roll.scoring)
        for die, (payer, face) in zip(coins, offers, strict=False):
            game.stocks.add(payer, WEALTH, -1)
            roll.faces[die], roll.turned[die] = face, payer
            roll.payers.append(payer)
            game.log(f"{game.name(payer)} pays to turn a die to {dice.icon(face)}.", "SO-31")


def _worth(game: SpaceOpera, face: int) -> str:
    if face in game.tray.scoring:
        return "A success"
    return "Locks the die, and draws no card" if face == ADVERSITY_FACE else "A miss"
