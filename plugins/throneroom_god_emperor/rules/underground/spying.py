"""GE-85, GE-86: true and false reports, which read alike.

A report that nobody had sent for could only be false, so a lie waits for its dupe's own spies.
"""

from throneroom.sdk import Ask, Hidden, Judgement, action
from throneroom_god_emperor.pack.rows import TRAPS
from throneroom_god_emperor.records import Scheme, Terms
from throneroom_god_emperor.rules import wording
from throneroom_god_emperor.rules.underground import schemes
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import GodEmperor

INVENTED = ("spread-rumors", "capture-hostage", "forged-order", "destroy-proposal", "espionage")


class Misinformation(Judgement[GodEmperor]):
    """GE-86: a lie is planted, unless Control passes it on in person."""

    default = "The next report of that House's own spies is false."
    usually_routine = True

    liar: Hidden[str] = ""
    dupe: Hidden[str] = ""

    def headline(self, game: GodEmperor) -> str:
        return f"{game.name(self.liar)} feeds {game.name(self.dupe)} a lie." if self.liar else ""

    @action("GE-86", "I have passed on a lie myself")
    def pass_on(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    def proceed(self, game: GodEmperor) -> None:
        game.deceived.append(self.dupe)


class Intelligence(Judgement[GodEmperor]):
    """GE-85: a spy reports, in Control's words or by default."""

    default = "The report tells of a live Scheme, or else of the House's Favors."
    usually_routine = True

    spy: Hidden[str] = ""
    target: Hidden[str] = ""

    def headline(self, game: GodEmperor) -> str:
        if not self.spy:
            return "A spy's report is wanted."
        spy, target = game.name(self.spy), game.name(self.target)
        if self.spy in game.deceived:
            return f"{spy} spies on {target}, and must be told a lie."
        return f"{spy} learns a secret of {target}."

    @action("GE-85", "Write the report")
    def write_report(self, game: GodEmperor, ask: Ask) -> None:
        text = ask.text("What are they told?")
        ask.commit()
        game.finish(self)
        self._use_up_lie(game)
        self._tell(game, text)

    def proceed(self, game: GodEmperor) -> None:
        seats = game.seats_of(self.spy)
        unseen = [
            scheme
            for scheme in schemes.of(game, self.target)
            if not any(schemes.known(game, seat, scheme) for seat in seats)
        ]
        if scheme := max(unseen, key=lambda scheme: scheme.advancement, default=None):
            lie = self._use_up_lie(game)
            terms = self._false_face(game, scheme) if lie else schemes.plot(game, scheme)
            for seat in seats:
                game.plots.setdefault(seat, {})[scheme.id] = terms
            self._tell(game, f"{game.name(scheme.id)} is {wording.in_full(game, terms)}.")
            return
        cards = [card for noble in game.members(self.target) for card in game.cards[noble.id]]
        if cards and self._use_up_lie(game):
            designs = list(favors.deck(game))
            cards = [game.chance("lies").pick([d for d in designs if d != c] or [c]) for c in cards]
        held = game.names(sorted(cards)) or "no Favor"
        self._tell(game, f"{game.name(self.target)} holds {held}.")

    def _use_up_lie(self, game: GodEmperor) -> bool:
        if waiting := self.spy in game.deceived:
            game.deceived.remove(self.spy)
        return waiting

    def _false_face(self, game: GodEmperor, scheme: Scheme) -> Terms:
        """Invent a Scheme that could lie on that table, unfinished, with that advancement."""
        aim = schemes.Targeting(game, scheme.house, scheme.table)
        houses = [house for house in aim.houses if house != scheme.house]
        listed = game.components.schemes
        faces = [Terms(k, [h], scheme.house) for k in INVENTED if k in listed for h in houses]
        faces = [
            f for f in faces if schemes.cost(game, f, halved=scheme.halved) > scheme.advancement
        ]
        faces += [Terms(trap, other=scheme.house) for trap in TRAPS if trap in listed]
        truth = schemes.plot(game, scheme)
        faces = [face for face in faces if face.kind != truth.kind] or [truth]
        return faces[game.chance("lies").pick(range(len(faces)))]

    def _tell(self, game: GodEmperor, text: str) -> None:
        game.confide(f"Your spies report: {text}", "GE-85", self.spy)
