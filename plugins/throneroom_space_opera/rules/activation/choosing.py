"""One citizen's two actions (SO-9 to SO-15)."""

from msgspec import structs

from throneroom.sdk import Ask, Refusal, Step, action, counted, listed, refuse
from throneroom_space_opera.pack import rows
from throneroom_space_opera.pack.rows import Ability
from throneroom_space_opera.rules.actions import hands
from throneroom_space_opera.rules.actions.citizens import enrich
from throneroom_space_opera.rules.actions.outcomes import effect_of, why_no_target
from throneroom_space_opera.rules.actions.travel import choose_destination, choose_riders
from throneroom_space_opera.rules.activation.declaring import declare, propose, why_no_slot, why_not
from throneroom_space_opera.rules.injury import CHECK_DICE, heal
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.rules.wording import dice_in_words, in_full
from throneroom_space_opera.state import DONE, SLOTS, WEALTH, ActiveCitizen, Deed, SpaceOpera

GENERAL_ROLLS = {
    "no_confidence": rows.NO_CONFIDENCE,
    "recruit_population": rows.RECRUIT_POPULATION,
    "recruit_citizen": rows.RECRUIT_CITIZEN,
    "activate_planet": rows.ACTIVATE_PLANET,
    "seek": rows.SEEK,
}
"""The rolls that any citizen can try, by the name of their action."""
RESTS = {"heal": "Lose the injury", "wealth": "Gain 1 wealth", "card": "Draw a card"}
CHECK_RISK = dice.chance(CHECK_DICE, 1, need=2)
"""The chance that an injury check costs the action, or worse."""


def activate(game: SpaceOpera, citizen: str) -> None:
    game.spotlight = ActiveCitizen(citizen, game.owner(citizen))
    game.stocks.set(citizen, WEALTH, max(game.wealth(citizen), game.level(citizen, "wealth")))
    text = f"{game.name(game.owner(citizen))} activates {game.name(citizen)}."
    game.log(text, "SO-9", at=game.where(citizen))


def usable_powers(game: SpaceOpera, citizen: str) -> list[Ability]:
    powers = game.components.powers_of[citizen].values()
    return [power for power in powers if power.kind != "trait" and power.effect != "enact"]


def modifiers_in_sight(game: SpaceOpera, seat: str) -> list[Ability]:
    """A seat's Modifiers, or none for a viewer who does not see its hand."""
    known = filter(None, map(game.components.cards.get, dict.fromkeys(game.cards[seat])))
    return [card for card in known if card.kind == "modifier"]


class Activation(Step[SpaceOpera]):
    default = "The citizen is Done."

    def waits_for(self, game: SpaceOpera) -> list[str]:
        now = game.spotlight
        if now.citizen not in game.pieces:
            return []
        # Any card might be a free one, and closing at once would show that none is.
        return [now.seat] if game.cards[now.seat] or not _is_spent(game) else []

    def headline(self, game: SpaceOpera) -> str:
        now = game.spotlight
        left = counted(now.slots, "action") if now.slots else "only free actions"
        return f"{game.name(now.citizen)} has {left} left."

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        now = game.spotlight
        if now.new_planet:
            planet = game.name(now.new_planet)
            return f"{self.headline(game)} The trip to {planet} is free, if made now."
        if now.slots and game.injured(now.citizen):
            return f"{self.headline(game)} Injured: {CHECK_RISK:.0%} to lose an action, or worse."
        if _is_spent(game):
            return f"{game.name(now.citizen)} is done, unless you play a free card."
        if cards := [c.name for c in modifiers_in_sight(game, seat) if _rolls_for(game, c)]:
            return f"{self.headline(game)} To add {listed(cards, 'or')}, play it before you roll."
        return self.headline(game)

    def proceed(self, game: SpaceOpera) -> None:
        if game.spotlight.citizen in game.pieces:
            game.statuses.set(game.spotlight.citizen, DONE)
        game.spotlight, game.withheld = ActiveCitizen(), {}

    @action("SO-17", "Free trip", public=True)
    def visit(self, game: SpaceOpera, ask: Ask) -> None:
        if not (planet := game.spotlight.new_planet):
            raise Refusal("Only a planet that has just been activated is a free trip away.")
        deed = propose(game, rows.TRAVEL)
        deed.goal, deed.free = ask.place("Travel where?", [planet]), "SO-17"
        choose_riders(game, ask, deed)
        ask.commit()
        declare(game, deed)

    @action("SO-19", "No Confidence", public=True, always_shown=True)
    def no_confidence(self, game: SpaceOpera, ask: Ask) -> None:
        _take(game, ask, rows.NO_CONFIDENCE)

    @action("SO-22", "Recruit population", public=True, always_shown=True)
    def recruit_population(self, game: SpaceOpera, ask: Ask) -> None:
        _take(game, ask, rows.RECRUIT_POPULATION)

    @action("SO-23", "Recruit citizen", public=True, always_shown=True)
    def recruit_citizen(self, game: SpaceOpera, ask: Ask) -> None:
        _take(game, ask, rows.RECRUIT_CITIZEN)

    @action("SO-16", "Activate planet", public=True, always_shown=True)
    def activate_planet(self, game: SpaceOpera, ask: Ask) -> None:
        _take(game, ask, rows.ACTIVATE_PLANET)

    @action("SO-25", "Seek", public=True, always_shown=True)
    def seek(self, game: SpaceOpera, ask: Ask) -> None:
        _take(game, ask, rows.SEEK)

    @action("SO-26", "Travel", public=True)
    def travel(self, game: SpaceOpera, ask: Ask) -> None:
        now, barred = game.spotlight, why_not(game, rows.TRAVEL)
        ask.piece(
            "Who travels?", [now.citizen], unless=lambda _: None if now.new_planet else barred
        )
        deed = propose(game, rows.TRAVEL)
        choose_destination(game, ask, deed, now.new_planet, barred)
        ask.commit()
        declare(game, deed)

    @action("SO-10", "Use power", public=True)
    def use_power(self, game: SpaceOpera, ask: Ask) -> None:
        if not usable_powers(game, game.spotlight.citizen):
            raise Refusal(f"{game.name(game.spotlight.citizen)} has no power that is an action.")
        power = ask.one(
            "Use which power?",
            usable_powers(game, game.spotlight.citizen),
            unless=lambda power: why_not(game, power),
            preview=lambda power: power.text,
        )
        _take(game, ask, power)

    @action("SO-20", "Play a card", always_shown=True)
    def play(self, game: SpaceOpera, ask: Ask) -> None:
        if not game.cards[ask.seat]:
            raise Refusal("You hold no cards. Seek or Rest to draw some.")
        card = ask.card(
            "Play which card?",
            game.hand(ask.seat),
            unless=lambda card: _why_unplayable(game, card),
            preview=lambda card: _card_preview(game, card),
        )
        if card.kind == "modifier":
            rolls = _rolls_for(game, card)
            ability = ask.one(f"Add {card.name} to which roll?", rolls)
            _take(game, ask, ability, card)
        else:
            _take(game, ask, card)

    @action("SO-40", "Enact Law")
    def enact(self, game: SpaceOpera, ask: Ask) -> None:
        if not game.power(game.spotlight.citizen, "enact"):
            raise Refusal(f"{game.name(game.spotlight.citizen)} cannot put laws to the Senate.")
        card = ask.card(
            "Propose which Law?",
            [card for card in game.hand(ask.seat) if card.kind == "law"],
            unless=lambda card: _why_no_law(game, propose(game, card, law=True)),
        )
        deed = propose(game, card, law=True)
        effect = effect_of(game, deed)
        deed.place = ask.place(
            "Aimed where?", game.locations, unless=lambda place: _why_not_at(game, deed, place)
        )
        effect.aim(game, ask, deed)
        effect.choose(game, ask, deed)
        ask.commit(preview=dice.preview(game, deed), warning=_law_warning(game, deed))
        declare(game, deed)

    @action("SO-15", "Rest", public=True, weight=0.3)
    def rest(self, game: SpaceOpera, ask: Ask) -> None:
        now = game.spotlight
        if now.slots < SLOTS:
            raise Refusal("Resting takes both actions.")
        open_now = [rest for rest in RESTS if rest != "heal" or game.injured(now.citizen)]
        rest = ask.one("Pass both actions, and…", open_now, label=RESTS.__getitem__)
        ask.commit()
        now.slots = 0
        game.log(f"{game.name(now.citizen)} rests.", "SO-15")
        if rest == "heal":
            heal(game, now.citizen, "SO-15")
        elif rest == "wealth":
            enrich(game, now.citizen, 1, "SO-15")
        else:
            hands.draw(game, ask.seat, 1, "SO-15")

    @action("SO-15", "Pass", public=True, weight=0.3)
    def pass_action(self, game: SpaceOpera, ask: Ask) -> None:
        if game.spotlight.slots != 1:
            raise Refusal("Rest to pass both actions.")
        ask.commit()
        game.spotlight.slots = 0

    @action("SO-6", "Done", public=True, main=True)
    def done(self, game: SpaceOpera, ask: Ask) -> None:
        if game.spotlight.slots:
            raise Refusal(f"{game.name(game.spotlight.citizen)} has an action left.")
        ask.commit()
        game.settle(self)


def _is_spent(game: SpaceOpera) -> bool:
    now = game.spotlight
    return not now.slots and not now.new_planet and why_not(game, rows.TRAVEL) is not None


def _rolls_for(game: SpaceOpera, modifier: Ability) -> list[Ability]:
    """The actions open to the activated citizen that a Modifier could add to."""
    now = game.spotlight
    cards = {card.id: card for card in game.hand(now.seat) if card.kind != "modifier"}
    abilities = [*rows.GENERAL, *usable_powers(game, now.citizen), *cards.values()]
    return [a for a in abilities if dice.adds_to(modifier, a.roll) and not why_not(game, a)]


def _why_unplayable(game: SpaceOpera, card: Ability) -> Refusal | None:
    if card.kind != "modifier":
        return why_not(game, card)
    if _rolls_for(game, card):
        return None
    citizen = game.name(game.spotlight.citizen)
    return Refusal(
        f"{card.name} adds to {card.roll or 'skill'} rolls, and {citizen} can make none now.",
        "SO-21",
    )


def _card_preview(game: SpaceOpera, card: Ability) -> str:
    if card.kind == "modifier":
        return f"+{dice_in_words(card.amount)}" * bool(card.amount)
    return dice.preview(game, propose(game, card))


def _take(game: SpaceOpera, ask: Ask, ability: Ability, modifier: Ability | None = None) -> None:
    refuse(why_not(game, ability))
    deed = propose(game, ability)
    effect = effect_of(game, deed)
    effect.aim(game, ask, deed)
    modifiers = [modifier] if modifier else []
    if modifier and (more := dice.other_modifiers(game, ask.seat, ability.roll, modifier)):
        modifiers += ask.several("Add another Modifier too?", more, subject="card", as_buttons=True)
    preview = ", and ".join([dice.preview(game, deed), *(card.name for card in modifiers)])
    warning = f"{_wasted(game, deed, modifiers)} {effect.warning(game, deed)}".strip()
    ask.commit(preview=preview, warning=warning)
    declare(game, deed, *(card.id for card in modifiers))


def _wasted(game: SpaceOpera, deed: Deed, modifiers: list[Ability]) -> str:
    count = dice.expected(game, deed) if modifiers else 0
    for card in modifiers:
        if card.effect == "dice" and count >= dice.MOST_DICE:
            return f"The roll has {dice.MOST_DICE} dice without {card.name}."
        count += card.amount
    return ""


def _law_warning(game: SpaceOpera, law: Deed) -> str:
    """What to confirm about a law. Its only place is named, since no question will offer it."""
    gift_or_target = effect_of(game, law).warning(game, law)
    if sum(not _why_not_at(game, law, place) for place in game.locations) > 1:
        return gift_or_target
    return gift_or_target or f"The only motion possible is {in_full(game, law)}."


def _why_not_at(game: SpaceOpera, law: Deed, place: str) -> Refusal | None:
    return why_no_target(game, structs.replace(law, place=place))


def _why_no_law(game: SpaceOpera, law: Deed) -> Refusal | None:
    if all(_why_not_at(game, law, place) for place in game.locations):
        return Refusal("That Law has no target anywhere.", "SO-14")
    return why_no_slot(game, law)
