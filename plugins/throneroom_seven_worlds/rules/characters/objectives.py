"""Objectives: changing them, sharing them with friends, and the debrief (SW-86, SW-102)."""

from throneroom.sdk import Ask, Refusal, action, counted
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import steps
from throneroom_seven_worlds.rules.actions import MenuEntry
from throneroom_seven_worlds.rules.romance.bonds import CLOSE, FRIENDS
from throneroom_seven_worlds.state import Objective, SevenWorlds

WITH_THE_BLANK = 5
LONGEST = 140


def _own(game: SevenWorlds, seat: str) -> list[Objective]:
    """The objectives that the player chose or was briefed with."""
    return [objective for objective in game.objectives[seat] if not objective.foe]


def _rewrite(game: SevenWorlds, ask: Ask) -> None:
    mine = _own(game, ask.seat)
    spent = Refusal("It has been changed once already.", "SW-102")
    index = ask.one(
        "Which objective?",
        range(WITH_THE_BLANK),
        label=lambda n: mine[n].text if n < len(mine) else "The blank one",
        unless=lambda n: spent if n < len(mine) and mine[n].fixed else None,
    )
    text = ask.text("What do you want now?", LONGEST)
    ask.commit()
    if index < len(mine):
        mine[index].text, mine[index].fixed = text, True
    else:
        game.objectives[ask.seat].append(Objective(text))


def _why_no_rewrite(game: SevenWorlds, seat: str) -> Refusal | None:
    if sum(objective.fixed for objective in _own(game, seat)) == WITH_THE_BLANK:
        return Refusal("Every objective has had its one change.", "SW-102")
    return None


def _friends(game: SevenWorlds, seat: str) -> list[str]:
    return [other for other, bond in game.hearts[seat].bonds.items() if bond in CLOSE]


def _show(game: SevenWorlds, ask: Ask) -> None:
    friend = ask.player("Show them to whom?", _friends(game, ask.seat))
    mine = [objective.text for objective in game.objectives[ask.seat]]
    chosen = ask.several("Show which?", range(len(mine)), least=1, label=mine.__getitem__)
    some = counted(len(chosen), "objective")
    ask.commit(warning=f"{game.name(friend)} will read {some} of yours.")
    game.reveal((friend,))
    shown = game.hearts[friend].shown
    seen = [*shown.get(ask.seat, ()), *(mine[n] for n in chosen)]
    shown[ask.seat] = [text for text in mine if text in seen]
    text = f"{game.name(ask.seat)} shows {game.name(friend)} {some}."
    game.tell(text, "SW-86", ask.seat, friend)


def _models(game: SevenWorlds, seat: str) -> list[str]:
    heart = game.hearts[seat]
    seen = (friend for friend in _friends(game, seat) if friend in heart.shown)
    return [s for s in seen if not (heart.bonds[s] == FRIENDS and s in heart.matched)]


def _match(game: SevenWorlds, ask: Ask) -> None:
    heart, mine = game.hearts[ask.seat], _own(game, ask.seat)
    friend = ask.player("Whose?", _models(game, ask.seat))
    theirs = heart.shown[friend]
    new = ask.one("Take up which?", range(len(theirs)), label=theirs.__getitem__)
    old = ask.one("In place of which?", range(len(mine)), label=lambda n: mine[n].text)
    ask.commit()
    mine[old].text = theirs[new]
    heart.matched.append(friend)


ENTRIES = (
    MenuEntry("objective", "Change an objective", _rewrite, _why_no_rewrite),
    MenuEntry("show", "Show a friend my objectives", _show, concerns=_friends),
    MenuEntry("match", "Take up a friend's objective", _match, concerns=_models),
)


class Debrief(steps.OpenPhase):
    """The last phase: each player says which of their objectives they met. Nobody wins."""

    happening = "All objectives are revealed. Mark those that you met."
    default = "The game ends."
    title = "Debrief"
    rule = "SW-END"

    def open(self, game: SevenWorlds) -> None:
        game.reveal()
        for seat in game.seats:
            game.debrief[seat] = [Objective(objective.text) for objective in game.objectives[seat]]

    def seconds(self, game: SevenWorlds) -> float | None:
        return 300

    def overruns(self, game: SevenWorlds) -> bool:
        return True

    def close(self, game: SevenWorlds) -> None:
        earth = game.earth or terms.IN_PERIL
        throne = f"{game.name(game.emperor)} reigns" if game.emperor else "the throne is empty"
        game.end([], f"The serial ends: Earth is {earth}, and {throne}.", self.rule)

    @action("SW-END", "Mark my objectives", main=True)
    def mark_objectives(self, game: SevenWorlds, ask: Ask) -> None:
        mine = game.debrief.get(ask.seat, [])
        met = ask.several(
            "Which did you meet?",
            range(len(mine)),
            suggested=[n for n, objective in enumerate(mine) if objective.met] or None,
            label=lambda n: mine[n].text,
        )
        ask.commit()
        for index, objective in enumerate(mine):
            objective.met = index in met
        self.mark_done(ask.seat)
