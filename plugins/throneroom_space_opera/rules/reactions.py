"""Windows for Reaction cards (SO-21, SO-63). They open on public facts alone."""

from typing import ClassVar

from msgspec import field

from throneroom.sdk import Ask, Countdown, HouseRule, Own, Refusal, action, listed, starting_with
from throneroom_space_opera.pack.rows import Ability
from throneroom_space_opera.rules.action_steps import block_action, is_over
from throneroom_space_opera.rules.wording import describe_action
from throneroom_space_opera.state import DISCARDS, SpaceOpera


def _is_house_rule(card: Ability) -> bool:
    return card.kind == "reaction" and card.effect == "house-rule"


class HouseReaction(HouseRule[SpaceOpera]):
    """A Reaction that an owner has added. No tool can stop an action, so a button does."""

    @action("SO-21", "It stops the action", public=True, weight=0.3)
    def stop_it(self, game: SpaceOpera, ask: Ask) -> None:
        if not game.deeds or is_over(game):
            raise Refusal("No action is under way.")
        ask.commit()
        game.finish(self)
        verdict = f"{game.name(self.seat)} blocks {describe_action(game)} with {self.title}."
        block_action(game, verdict, "SO-21", self.seat, self.card)


class ReactionWindow(Countdown[SpaceOpera], kw_only=True):
    effect: ClassVar[str]
    """The effect of the cards that can be played in it."""

    offered: Own[dict[str, str]] = field(default_factory=dict)

    def triggered(self, game: SpaceOpera) -> list[str]:
        raise NotImplementedError

    def concerned(self, game: SpaceOpera) -> list[str]:
        acting = game.spotlight.seat
        return [seat for seat in self.triggered(game) if seat != acting and game.cards[seat]]

    def allowed(self, game: SpaceOpera) -> float | None:
        chosen = game.options["reactions"]
        return int(chosen) if chosen.isdecimal() else None

    def waivers(self, game: SpaceOpera) -> list[str]:
        return game.waivers

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        deck = game.components.cards.values()
        cards = [card.name for card in deck if card.effect == self.effect or _is_house_rule(card)]
        reaction = listed(cards, "or") or "a Reaction"
        return f"{self.headline(game)} Play {reaction} if you hold it, or pass."

    @action("SO-21", "Play another Reaction")
    def react_by_hand(self, game: SpaceOpera, ask: Ask) -> None:
        """An owner's Reaction suits any window, which waits while it is carried out."""
        if not (cards := list(filter(_is_house_rule, game.hand(ask.seat)))):
            raise Refusal("You hold no Reaction of the house's own.")
        card = ask.card("React with which card?", cards)
        ask.commit()
        self.answered(ask.seat)
        game.cards.move(card.id, ask.seat, DISCARDS)
        game.move_clock(-card.clock, "SO-20")
        reaction = HouseReaction(ask.seat, card.name, card.text, card.id)
        game.interrupt(self, reaction, hold_clock=True)

    def choose_card(self, game: SpaceOpera, ask: Ask) -> Ability:
        cards = [card for card in game.hand(ask.seat) if card.effect == self.effect]
        if not cards:
            raise Refusal("You hold no Reaction for this.")
        return ask.card("React with which card?", cards)

    def offer(self, ask: Ask, card: Ability) -> None:
        """Commit to a card. It stays in hand, unseen, until the window closes."""
        ask.commit()
        self.offered[ask.seat] = card.id
        self.answered(ask.seat)

    def reacting(self, game: SpaceOpera) -> list[str]:
        seats = starting_with(game.seats, game.spotlight.seat)
        return [seat for seat in seats if self.offered.get(seat) in game.cards[seat]]

    def play(self, game: SpaceOpera, seat: str) -> Ability:
        card = game.components.cards[self.offered[seat]]
        game.cards.move(card.id, seat, DISCARDS)
        game.move_clock(-card.clock, "SO-20")
        return card
