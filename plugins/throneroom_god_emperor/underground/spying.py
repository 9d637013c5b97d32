"""GE-85, GE-86: true and false reports, which read alike."""

from typing import ClassVar

from throneroom.sdk import Ask, Hidden, Judgement, action
from throneroom_god_emperor import wording
from throneroom_god_emperor.records import Terms
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.underground import schemes

INVENTED = ("spread-rumors", "capture-hostage", "forged-order", "destroy-proposal", "espionage")


class Intelligence(Judgement[GodEmperor]):
    default: ClassVar[str] = "Espionage tells of a live Scheme. Counterespionage makes one up."

    spy: Hidden[str] = ""
    target: Hidden[str] = ""
    lie: Hidden[bool] = False

    def headline(self, game: GodEmperor) -> str:
        if not self.spy:
            return "A spy's report is wanted."
        spy, target = game.name(self.spy), game.name(self.target)
        return f"{spy} feeds {target} a lie." if self.lie else f"{spy} learns a secret of {target}."

    @action("GE-85", "Write the report")
    def write_report(self, game: GodEmperor, ask: Ask) -> None:
        text = ask.text("What are they told?")
        ask.commit()
        game.finish(self)
        self._tell(game, text)

    def proceed(self, game: GodEmperor) -> None:
        self._tell(game, self._falsehood(game) if self.lie else self._truth(game))

    def _truth(self, game: GodEmperor) -> str:
        if live := schemes.of(game, self.target):
            scheme = max(live, key=lambda scheme: scheme.advancement)
            schemes.show(game, scheme, *game.seats_of(self.spy))
            return f"{game.name(scheme.id)} is {wording.in_full(game, schemes.plot(game, scheme))}."
        cards = sorted(c for noble in game.members(self.target) for c in game.cards[noble.id])
        return (
            f"{game.name(self.target)} has no Scheme, and holds {game.names(cards) or 'no Favor'}."
        )

    def _falsehood(self, game: GodEmperor) -> str:
        """A third House, where there is one, is said to plot against the target."""
        chance, others = game.chance("lies"), [h for h in game.houses if h != self.target]
        live = [
            s for s in game.schemes if s.house not in (self.spy, self.target) and not s.complete
        ]
        dupes = game.seats_of(self.target)
        live = [
            scheme
            for scheme in live or schemes.of(game, self.spy)
            if not any(schemes.known(game, seat, scheme) for seat in dupes)
        ]
        if not live:
            framed = chance.pick([house for house in others if house != self.spy] or others)
            return f"{game.name(framed)} has a Scheme in hand against you."
        scheme = live[chance.pick(range(len(live)))]
        kind = chance.pick([kind for kind in INVENTED if kind != schemes.plot(game, scheme).kind])
        made_up = Terms(kind, [self.target], scheme.house)
        for seat in dupes:  # it lies face up for them, as a true report's Scheme would
            game.plots.setdefault(seat, {})[scheme.id] = made_up
        return f"{game.name(scheme.id)} is {wording.in_full(game, made_up)}."

    def _tell(self, game: GodEmperor, text: str) -> None:
        seats = game.seats_of(self.target if self.lie else self.spy)
        game.reveal(seats)
        game.log(f"Your spies report: {text}", "GE-85", to=seats)
