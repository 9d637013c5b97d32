"""Blocking an action once it is declared: by Svelk (SO-49) or by a Reaction (SO-21)."""

from throneroom.sdk import Ask, Refusal, action
from throneroom_space_opera.rules.action_steps import ActionStep, block_action, is_over
from throneroom_space_opera.rules.reactions import ReactionWindow
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.rules.standing_answers import ALWAYS, ASK, NEVER, standing_answer
from throneroom_space_opera.rules.wording import describe_action, dice_in_words, in_full
from throneroom_space_opera.state import SpaceOpera


class Calming(ActionStep):
    """A rival with Svelk's power may block a guile roll."""

    default = "The action is allowed."

    calmer: str

    def moot(self, game: SpaceOpera) -> bool:
        return is_over(game) or self.calmer not in game.pieces

    def waits_for(self, game: SpaceOpera) -> list[str]:
        decided = standing_answer(game, self.calmer, "calm") in (ALWAYS, NEVER)
        return [] if decided else [game.owner(self.calmer)]

    def headline(self, game: SpaceOpera) -> str:
        return f"{game.name(self.calmer)} may block {describe_action(game)}."

    def proceed(self, game: SpaceOpera) -> None:
        if standing_answer(game, self.calmer, "calm") == ALWAYS:
            self._block(game)

    @action("SO-49", "Block it", public=True, main=True)
    def calm(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        self._block(game)

    @action("SO-49", "Allow it", public=True)
    def allow(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    def _block(self, game: SpaceOpera) -> None:
        verdict = f"{game.name(self.calmer)} blocks {describe_action(game)}."
        block_action(game, verdict, "SO-49", game.owner(self.calmer), self.calmer)


class Objection(ActionStep, ReactionWindow):
    """Rivals on the spot may block the action with a Reaction."""

    effect = "block"

    def triggered(self, game: SpaceOpera) -> list[str]:
        return game.seats_of(game.present(game.where(game.deed.actor)))

    def headline(self, game: SpaceOpera) -> str:
        return f"{game.name(game.deed.actor)} declares {in_full(game, game.deed)}."

    @action("SO-29", "Hinder", public=True)
    def pass_and_hinder(self, game: SpaceOpera, ask: Ask) -> None:
        """Pass, and answer now what the roll would ask: take dice away, and spend no wealth."""
        there = [c for c in dice.bystanders(game, game.deed) if game.owner(c) == ask.seat]
        own = [citizen for citizen in there if standing_answer(game, citizen, "hinder") == ASK]
        if game.deed.law or not own:
            raise Refusal("You will not be asked to take a side.")
        thrift = ", keeping your wealth" * any(map(game.wealth, own))
        ask.commit(preview=f"−{dice_in_words(len(own))}{thrift}")
        self.answered(ask.seat)
        game.deed.hinderers.append(ask.seat)

    @action("SO-21", "Block it", always_shown=True)
    def block(self, game: SpaceOpera, ask: Ask) -> None:
        self.offer(ask, self.choose_card(game, ask))

    def proceed(self, game: SpaceOpera) -> None:
        if objectors := self.reacting(game):
            card = self.play(game, objectors[0])
            blocks = f"{game.name(objectors[0])} blocks {describe_action(game)}"
            block_action(game, f"{blocks} with {card.name}.", "SO-21", objectors[0], card.id)
