"""Leading a mission: choosing it, and buying the draftees' Momentum."""

from throneroom.sdk import Ask, OneSeat, Refusal, Standing, action, counted
from throneroom_revenge.pack.rows import MOMENTUM
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.money import dealing
from throneroom_revenge.rules.money.debt_and_death import owe
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Personal
from throneroom_revenge.state import PUTRID, Mission, Revenge, hand

_OUTLOOKS = {
    "sweep": "Two dice a turn to the Point, until you or a follower lands on it",
    "inspect": "Go to the Chamber as an ordinary victim",
    "fetch": "Stay in the Mines until you have a bomb, then take it to the Laboratory",
}


class MissionChoice(Personal):
    """RV-54: he has landed on Recruiting, and picks a mission to lead."""

    happening = "{seat} takes a mission for the Elite Corps."

    def send_to(self, game: Revenge, place: str) -> None:
        raise NotImplementedError

    def may_volunteer(self, game: Revenge) -> bool:
        return game.options["johnstone"] == "on" and not missions.marked_for_life(game, self.seat)

    def moot(self, game: Revenge) -> bool:
        if game.column(self.seat) or game.honeymoon(self.seat):
            return True
        return game.marked(self.seat) and not self.may_volunteer(game)

    def orders(self, game: Revenge) -> list[str]:
        """The Marked Men whom he may hunt, or else the errands."""
        if PUTRID in game.roles:
            return [game.roles[PUTRID]]
        return list(filter(game.marked, game.others(self.seat))) or list(missions.ERRANDS)

    def has_choice(self, game: Revenge) -> bool:
        return game.marked(self.seat) or len(self.orders(game)) > 1

    def proceed(self, game: Revenge) -> None:
        self._enlist(game, self.orders(game)[0])

    @action("RV-54", "Take a mission", public=True, main=True)
    def enlist(self, game: Revenge, ask: Ask) -> None:
        order = ask.one(
            "Which mission?",
            self.orders(game),
            label=lambda order: missions.describe(game, self._mission(game, order)),
            preview=lambda order: _OUTLOOKS.get(order, "Pass them, then herd them to the Point"),
        )
        ask.commit()
        game.finish(self)
        self._enlist(game, order)

    @action("RV-54", "Do not volunteer", public=True)
    def stay_out(self, game: Revenge, ask: Ask) -> None:
        if not game.marked(self.seat):
            raise Refusal("Only a Marked Man can turn the Corps down.")
        ask.commit()
        game.finish(self)

    def _mission(self, game: Revenge, order: str) -> Mission:
        volunteer = game.marked(self.seat)
        if order in missions.ERRANDS:
            return Mission(self.seat, order, volunteer=volunteer)
        return Mission(self.seat, "hunt", order, volunteer=volunteer)

    def _enlist(self, game: Revenge, order: str) -> None:
        mission = self._mission(game, order)
        game.missions.append(mission)
        game.say(self.seat, f"leads a mission: {missions.describe(game, mission)}.", "RV-54")
        if prison := missions.PRISONS.get(mission.kind):
            self.send_to(game, prison)


class Command(Standing[Revenge]):
    order = 3

    def open_to(self, game: Revenge) -> list[str]:
        leads = any(m.leader == game.turn.seat and m.followers for m in game.missions)
        return [game.turn.seat] if leads and game.turn.seat == dealing.dealer(game) else []

    @action("RV-59", "Buy a draftee's Momentum", public=True, weight=0.1)
    def requisition(self, game: Revenge, ask: Ask) -> None:
        draftees = [
            seat
            for mission in game.missions
            for seat in mission.followers
            if mission.leader == ask.seat and seat != mission.prisoner
            if game.cards[hand(seat, MOMENTUM)] and not game.insane(seat)
        ]
        draftee = ask.player("Whose cards?", draftees)
        ask.commit()
        game.cards.show(hand(draftee, MOMENTUM), (draftee, ask.seat))
        game.then(Requisition(ask.seat, draftee))


class Requisition(OneSeat[Revenge]):
    happening = "{leader} looks over {draftee}'s Momentum cards."

    leader: str
    draftee: str

    def chooser(self, game: Revenge) -> str:
        return self.leader if game.alive(self.leader) and game.alive(self.draftee) else ""

    def proceed(self, game: Revenge) -> None:
        game.cards.show(hand(self.draftee, MOMENTUM), (self.draftee,))

    @action("RV-59", "Choose cards to buy", main=True)
    def buy_cards(self, game: Revenge, ask: Ask) -> None:
        held = hand(self.draftee, MOMENTUM)
        cards = ask.several(
            "Buy which, if any?",
            game.cards[held],
            subject="card",
            preview=lambda card: f"${deeds.card_price(game, card)}",
        )
        cost = sum(deeds.card_price(game, card) for card in cards)
        names = game.names(cards)
        terms = f"Buy {names} from {game.name(self.draftee)} for ${cost}?" if cards else ""
        beyond = " That is more than your cash." if cost > game.cash(self.leader) else ""
        ask.commit(f"${cost}", terms + beyond)
        game.finish(self)
        game.reveal(of=[MOMENTUM])  # the price tells everyone something of the cards
        for card in cards:
            game.cards.move(card, held, hand(self.leader, MOMENTUM))
        self.proceed(game)
        why = f"for {counted(len(cards), 'Momentum card')}"
        owe(game, self.leader, self.draftee, cost, why, "RV-59")
