"""A roll, from gathering the dice to counting the successes (SO-28 to SO-35, SO-44)."""

from msgspec import field, structs

from throneroom.sdk import Ask, Own, Refusal, Working, action
from throneroom_space_opera.pack.rows import ADVERSITY_FACE, Ability
from throneroom_space_opera.rules import moments
from throneroom_space_opera.rules.action_steps import ActionStep, ActorsChoice, stop
from throneroom_space_opera.rules.actions.house_rules import HouseCard
from throneroom_space_opera.rules.actions.outcomes import Success, effect_of
from throneroom_space_opera.rules.rolls import adversity, dice
from throneroom_space_opera.rules.rolls.assistance import Spending, TakingSides
from throneroom_space_opera.rules.wording import describe_action, dice_in_words, successes_in_words
from throneroom_space_opera.state import DISCARDS, Roll, SpaceOpera


class Rolling(ActionStep):
    """Puts out the dice, and queues the rest of the roll.

    Modifiers are chosen with the action and stay unseen until now. So a roll needs no pause for
    them, and says nothing of the rest of the hand.
    """

    modifiers: Own[dict[str, list[str]]] = field(default_factory=dict)
    gathers: bool = False
    """It was declared in a version 1 save, so its Modifiers are still to be asked for."""

    def proceed(self, game: SpaceOpera) -> None:
        deed, ability = game.deed, game.ability(game.deed)
        assert ability.roll
        scoring = dice.scoring(game, ability.roll, law=deed.law)
        count = dice.count(game, deed.actor, ability, deed.place)
        sources = dice.own_dice(game, deed.actor, ability, deed.place)
        if deed.law:
            game.roll = Roll("law", ability.roll, dice.MOST_DICE, scoring)
        elif ability.roll == "rank":
            game.roll = Roll("rank", ability.roll, count, scoring, sources=sources)
        else:
            game.roll = Roll("skill", ability.roll, count, scoring, sources=sources)
            for card in self.modifiers.get(deed.seat, ()):
                if card in game.cards[deed.seat]:
                    _add_modifier(game, game.components.cards[card])
            if self.gathers:
                game.then(Gathering())
            game.then(TakingSides())
        game.then(FirstThrow())


class Gathering(ActorsChoice):
    """The roller may add Modifiers (SO-28). Any card in hand opens it, which hides them."""

    default = "No more cards are added."

    def has_choice(self, game: SpaceOpera) -> bool:
        return bool(game.cards[game.deed.seat]) and game.tray.count < dice.MOST_DICE

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        return f"{describe_action(game)}. Roll, or first add a Modifier card."

    @action("SO-28", "Roll", public=True, main=True)
    def roll(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    @action("SO-28", "Add a Modifier", always_shown=True)
    def modify(self, game: SpaceOpera, ask: Ask) -> None:
        roll = game.tray
        card = ask.card(
            "Add which card?",
            [card for card in game.hand(ask.seat) if card.kind == "modifier"],
            unless=lambda card: (
                None
                if dice.adds_to(card, roll.rolled)
                else Refusal(f"This is a {roll.rolled} roll.")
            ),
        )
        added = min(card.amount, dice.MOST_DICE - roll.count)
        room = dice.MOST_DICE - dice.with_help(game, game.deed, roll.count)
        wasted = f"Your helpers bring the roll to {dice.MOST_DICE} dice anyway." * (not room)
        if card.effect == "house-rule":
            ask.commit()
        else:
            ask.commit(preview=f"+{dice_in_words(min(added, room))}", warning=wasted)
        _add_modifier(game, card)


def _add_modifier(game: SpaceOpera, card: Ability) -> None:
    roll, seat = game.tray, game.deed.seat
    added = min(card.amount, dice.MOST_DICE - roll.count)
    game.cards.move(card.id, seat, DISCARDS)
    roll.count += added
    roll.sources.append((card.id, added))
    game.log(f"{game.name(seat)} adds {card.name}: {dice_in_words(roll.count)}.", "SO-28")
    game.move_clock(-card.clock, "SO-20")
    if card.effect == "house-rule":
        game.then(HouseCard(seat, card.name, card.text, card.id))


class FirstThrow(ActionStep):
    def proceed(self, game: SpaceOpera) -> None:
        game.tray.faces = [0] * game.tray.count
        _throw(game, again=False)
        game.then(Resuming())


class Pressing(ActorsChoice):
    """The roller stops, or locks some dice and throws the rest again (SO-32)."""

    default = "The roller stops."

    def has_choice(self, game: SpaceOpera) -> bool:
        roll = game.tray
        return not game.deed.usurped and roll.kind != "law" and dice.left_to_throw(roll) > 0

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        so_far = successes_in_words(game.tray.successes)
        stop = "Move a box now" if _can_move_a_box(game) else "Stop"
        return f"{describe_action(game)} has {so_far}. {stop}, or re-roll?"

    def proceed(self, game: SpaceOpera) -> None:
        _count(game)

    @action("SO-32", "Stop", public=True)
    def stop(self, game: SpaceOpera, ask: Ask) -> None:
        successes = game.tray.successes
        enough = successes >= game.ability(game.deed).need
        ask.commit(preview=successes_in_words(successes) if enough else "It fails")
        game.settle(self)

    @action("SO-32", "Stop, and move a box", public=True, listed=False)
    def stop_and_move(self, game: SpaceOpera, ask: Ask) -> None:
        if not _can_move_a_box(game):
            raise Refusal("This roll moves no box as it stands.")
        deed = structs.replace(game.deed, successes=game.tray.successes)
        effect_of(game, deed).choose(game, ask, deed)
        ask.commit()
        game.deeds[-1] = deed
        game.steps(Success)[0].chosen = True
        game.settle(self)

    @action("SO-32", "Re-roll", public=True)
    def reroll(self, game: SpaceOpera, ask: Ask) -> None:
        roll = game.tray
        gain, risk = dice.reroll_odds(roll)
        danger = "failure" if dice.adversity_is_fatal(game) else "Adversity"
        ask.commit(preview=f"{gain:.0%} success, {risk:.0%} {danger}")
        game.finish(self)
        roll.locked += dice.next_locks(roll)
        if ADVERSITY_FACE in _throw(game, again=True):
            adversity.draw_card(game)
        game.then(Resuming())


class Resuming(ActionStep):
    """Queues what follows a throw and any Adversity. A usurped roll takes no more wealth."""

    def proceed(self, game: SpaceOpera) -> None:
        if game.tray.kind == "skill" and not game.deed.usurped and not _has_enough(game):
            game.then(Spending())
        game.then(Weighing())


class Weighing(ActionStep):
    """Ends a roll that more successes could not better."""

    def proceed(self, game: SpaceOpera) -> None:
        if _has_enough(game):
            _count(game)
        else:
            game.then(Pressing())


def _can_move_a_box(game: SpaceOpera) -> bool:
    deed = game.deed
    return effect_of(game, deed).moves_box and game.tray.successes >= game.ability(deed).need


def _has_enough(game: SpaceOpera) -> bool:
    deed = game.deed
    useful = effect_of(game, deed).useful_successes(game, deed)
    return game.tray.successes >= max(useful, game.ability(deed).need)


def _count(game: SpaceOpera) -> None:
    deed = game.deed
    deed.successes, game.roll = game.tray.successes, None
    won = successes_in_words(deed.successes)
    if deed.successes < game.ability(deed).need:
        why = f"Only {won}" if deed.successes else "No success"
        stop(game, f"{why}: {describe_action(game)} fails.", "SO-30")
    else:
        game.log(f"{describe_action(game)}: {won}.", "SO-30", at=deed.place)


def _throw(game: SpaceOpera, *, again: bool) -> list[int]:
    roll, fresh = game.tray, game.tray.fresh
    faces = game.chance("dice").dice(len(fresh))
    for die, face in zip(fresh, faces, strict=True):
        roll.faces[die] = face
        roll.turned.pop(die, None)
    pool, icons = dice_in_words(len(faces)), ", ".join(map(dice.icon, faces))
    text = f"{game.name(game.deed.actor)} {'re-' * again}rolls {pool}: {icons}."
    moment = moments.throw(game, adverse=again and ADVERSITY_FACE in faces)
    game.log(text, "SO-32", at=game.deed.place, moment=moment, sums=[_working(game, pool)])
    return faces


def _working(game: SpaceOpera, pool: str) -> Working:
    """Where the dice of this throw came from."""
    roll = game.tray
    parts = [(game.name(source), count) for source, count in roll.sources]
    if not parts:
        return Working.adding(pool, "Dice", [("A law", roll.count)])
    parts[0] = f"{parts[0][0]}'s {roll.rolled}", parts[0][1]
    parts.append((f"No more than {dice.MOST_DICE}", roll.count - sum(n for _, n in parts)))
    parts.append(("Locked", -len(roll.locked)))
    return Working.adding(pool, "Dice", parts)
