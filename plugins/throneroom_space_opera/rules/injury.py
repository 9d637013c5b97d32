"""Being injured, the injury check, and leaving play (SO-36, SO-37)."""

from throneroom.sdk import Ask, Moment, action
from throneroom_space_opera.pack.rows import ADVERSITY_FACE
from throneroom_space_opera.rules import moments
from throneroom_space_opera.rules.reactions import ReactionWindow
from throneroom_space_opera.state import CITIZENS, CONVALESCING, GONE, INJURED, Roll, SpaceOpera

CHECK_DICE = 6


def leave_play(game: SpaceOpera, citizen: str, to: str) -> None:
    game.pieces.remove(citizen)
    game.stocks.clear(citizen)
    game.statuses.clear(citizen)
    game.cards.move(citizen, CITIZENS, to)


def heal(game: SpaceOpera, citizen: str, rule: str) -> None:
    game.statuses.clear(citizen, INJURED)
    game.log(f"{game.name(citizen)} is healed.", rule, at=game.where(citizen))


def injure(game: SpaceOpera, citizen: str) -> None:
    name, place = game.name(citizen), game.where(citizen)
    moment = Moment(who=(game.owner(citizen),), art="injury", weight="glance", sound="hit")
    if game.injured(citizen):
        moment.weight, moment.sound = "climax", "doom"
        game.log(
            f"{name} is injured again, and is gone for good.", "SO-36", at=place, moment=moment
        )
        leave_play(game, citizen, GONE)
    else:
        game.log(f"{name} is injured.", "SO-36", at=place, moment=moment)
        game.statuses.set(citizen, INJURED)


def passes_check(game: SpaceOpera, citizen: str, to: str) -> bool:
    """Make any injury check, and say if the action goes on. `to` must not name a hidden card."""
    if not game.injured(citizen):
        return True
    faces = game.chance("injury").dice(CHECK_DICE)
    sixes = faces.count(ADVERSITY_FACE)
    fate = (
        "recovers",
        "acts despite the injury",
        f"is too weak {to}",
        "leaves play to convalesce",
        "leaves play to convalesce",
        "is gone for good",
    )[min(sixes, 5)]
    verdict = f"{game.name(citizen)} {fate}"
    moment = Moment(
        f"Injury check: {game.name(citizen)} can bear 1 adversity",
        verdict,
        (game.owner(citizen),),
        tuple(moments.dice_of(game, Roll("injury", None, CHECK_DICE, [], faces))),
        weight="glance" if sixes < 3 else "event" if sixes < 5 else "climax",
        sound="doom" if sixes > 2 else "",
    )
    text = f"Injury check, {sixes} adversity: {verdict}."
    game.log(text, "SO-37", at=game.where(citizen), moment=moment)
    if sixes == 0:
        heal(game, citizen, "SO-37")
    elif sixes > 2:
        leave_play(game, citizen, CONVALESCING if sixes < 5 else GONE)
    return sixes < 2


class Peril(ReactionWindow):
    """An injury in another seat's turn, which its victim's seat may cancel."""

    happening = "{citizen} is about to be injured."
    effect = "guard"

    citizen: str

    def moot(self, game: SpaceOpera) -> bool:
        return self.citizen not in game.pieces

    def triggered(self, game: SpaceOpera) -> list[str]:
        return [game.owner(self.citizen)]

    @action("SO-21", "Cancel the injury", always_shown=True)
    def guard(self, game: SpaceOpera, ask: Ask) -> None:
        self.offer(ask, self.choose_card(game, ask))

    def proceed(self, game: SpaceOpera) -> None:
        if guards := self.reacting(game):
            card = self.play(game, guards[0])
            saved = f"{game.name(guards[0])} saves {game.name(self.citizen)}"
            verdict = f"{saved} from injury with {card.name}."
            moment = Moment(self.headline(game), saved, (guards[0],), cards=(card.id,))
            game.log(verdict, "SO-21", at=game.where(self.citizen), moment=moment)
        else:
            injure(game, self.citizen)
