"""Wounds, death and new characters (SW-99, SW-100)."""

from throneroom.sdk import Ask, action
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules.characters import casting
from throneroom_seven_worlds.rules.characters.captivity import Captivity, free_those_led_by
from throneroom_seven_worlds.rules.politics.rebellion import Rebellion
from throneroom_seven_worlds.rules.steps import ANSWER, Aside, Business, Ruling, Timer
from throneroom_seven_worlds.state import SevenWorlds, figure


def death_warning(game: SevenWorlds, seat: str, *, save: bool = True) -> str:
    unless = "unless a Pulp card or a project saves them" if save else "with no save"
    throne = " The throne falls empty, and the worlds may rise." * (seat == game.emperor)
    return f"{game.name(seat)} dies, {unless}.{throne}"


def wound_warning(game: SevenWorlds, seat: str) -> str:
    """What Control reads before a wound that would kill. Empty for any other."""
    fatal = game.marked(seat, terms.WOUNDED)
    return f"It is a second wound. {death_warning(game, seat)}" if fatal else ""


def wound(game: SevenWorlds, seat: str) -> None:
    """Wound a character for a minute. A second wound kills (SW-99)."""
    if game.marked(seat, terms.WOUNDED):
        kill(game, seat)
    elif not game.marked(seat, terms.DEAD):
        game.mark(seat, terms.WOUNDED)
        game.log(f"{game.name(seat)} is wounded.", "SW-99", at=game.where(seat))
        game.alongside(Healing(seat))


class Healing(Timer):
    happening = "{seat} must sit for a minute, and may only talk or play Pulp."
    default = "The wound heals."

    def moot(self, game: SevenWorlds) -> bool:
        return not game.marked(self.seat, terms.WOUNDED)

    def proceed(self, game: SevenWorlds) -> None:
        game.mark(self.seat, terms.WOUNDED, "")
        game.log(f"{game.name(self.seat)} has healed.", "SW-99")


def kill(game: SevenWorlds, seat: str) -> None:
    if game.marked(seat, terms.DEAD) or any(step.seat == seat for step in game.steps(LastBreath)):
        return
    game.reveal()
    for project in game.components.projects.values():
        if project.effect == "clone" and game.marked(seat, project.name) == "yes":
            game.mark(seat, project.name, "used")
            _survive(game, seat, f"is killed, and steps out of a {project.name}")
            return
    game.alongside(LastBreath(seat))


def _survive(game: SevenWorlds, seat: str, how: str) -> None:
    game.mark(seat, terms.WOUNDED, "")
    game.announce(f"{game.name(seat)} {how}!", "SW-100", seat, at=game.where(seat), news=True)


class LastBreath(Business):
    """A dying character's chance to play a Pulp card as a save (SW-100)."""

    happening = "{seat} is about to die, and may play a Pulp card as a save."
    default = "A Pulp card is played as a save, if there is one."

    seat: str

    def parties(self) -> tuple[str, ...]:
        return (self.seat,)

    def asks(self, game: SevenWorlds) -> list[str]:
        return [self.seat] if game.has(self.seat, terms.PULP) else []

    def proceed(self, game: SevenWorlds) -> None:
        game.reveal()
        if game.stocks.get(self.seat, terms.PULP):
            self._save(game)
        else:
            die(game, self.seat)

    @action("SW-100", "Cheat death, with a Pulp card", main=True, weight=ANSWER)
    def cheat_death(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        self._save(game)

    @action("SW-100", "Die", weight=ANSWER)
    def accept_death(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(warning="This character is gone for good.")
        game.finish(self)
        die(game, self.seat)

    def _save(self, game: SevenWorlds) -> None:
        game.spend(self.seat, {terms.PULP: 1})
        _survive(game, self.seat, "cheats death")


def die(game: SevenWorlds, seat: str) -> None:
    game.reveal()
    reigned = game.statuses.get(terms.EMPIRE, terms.THRONE) == seat
    game.log(f"{game.name(seat)} is dead.", "SW-100", at=game.where(seat), news=True)
    free_those_led_by(game, seat)
    for status in (terms.WOUNDED, terms.CAPTOR, terms.JAILED):
        game.mark(seat, status, "")
    game.mark(seat, terms.DEAD)
    for step in game.steps(Aside):
        step.on_death(game, seat)
    if reigned:
        vacate_throne(game)
        game.alongside(Rebellion())
    game.alongside(NewCharacter(seat, reigned))


def vacate_throne(game: SevenWorlds) -> None:
    game.statuses.clear(terms.EMPIRE, terms.THRONE)
    game.vacant_since = game.turn


class NewCharacter(Ruling):
    happening = "{seat}'s player needs a new character."
    default = "The same role with its starting kit. An Emperor returns as an heir."
    patience = 45
    carries_over = True

    seat: str
    reigned: bool = False

    def moot(self, game: SevenWorlds) -> bool:
        return not game.marked(self.seat, terms.DEAD) or self.seat in game.resigned

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        return "You are dead. Control will give you a new character." if seat == self.seat else ""

    def proceed(self, game: SevenWorlds) -> None:
        game.reveal()
        casting.equip(game, self.seat)
        text = f"A successor takes up the name and the estates of {game.name(self.seat)}."
        game.log(text, "SW-100", at=game.where(self.seat))
        game.remind(f"Your character died. {text}", self.seat)

    @action("SW-100", "They were never really dead")
    def revive(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(preview="The same character, with all that they had")
        game.mark(self.seat, terms.DEAD, "")
        if self.reigned and not game.emperor:
            game.statuses.set(terms.EMPIRE, terms.THRONE, self.seat)
        _survive(game, self.seat, "returns from the dead")


def start_missing_timers(game: SevenWorlds) -> None:
    """Follow up any wound, capture or death that an override set, which starts nothing."""
    for seat in game.present():
        marks = game.statuses.held.get(figure(seat), ())
        if terms.WOUNDED in marks and all(step.seat != seat for step in game.steps(Healing)):
            game.alongside(Healing(seat))
        if terms.CAPTOR in marks and all(step.seat != seat for step in game.steps(Captivity)):
            game.alongside(Captivity(seat))
        if terms.DEAD in marks and all(step.seat != seat for step in game.steps(NewCharacter)):
            die(game, seat)
