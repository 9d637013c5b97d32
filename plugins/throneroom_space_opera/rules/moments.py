"""What the stage acts out: throws, cards, votes and falling governments."""

from throneroom.sdk import Contender, Die, Moment, Side, Tally, Tone
from throneroom_space_opera.pack.rows import ADVERSITY_FACE, FACES
from throneroom_space_opera.rules.wording import in_full, successes_in_words
from throneroom_space_opera.state import Roll, SpaceOpera

DIE_COLOURS = {"good": "#a8e8bc", "bad": "#f0a39a"}
SIDE_COLOURS: dict[Side, str] = {"for": "#3fa66b", "against": "#d0524a"}


def dice_of(game: SpaceOpera, roll: Roll) -> list[Die]:
    shown = []
    for die, face in enumerate(roll.faces):
        miss: Tone = "bad" if face == ADVERSITY_FACE else "plain"
        tone: Tone = "good" if face in roll.scoring else miss
        icon, payer = FACES[face - 1], roll.turned.get(die)
        tip = icon.capitalize() + (f"\nTurned by {game.name(payer)}" if payer else "")
        colour = DIE_COLOURS.get(tone, "")
        shown.append(Die(str(die), face, icon, colour, die in roll.locked, tone, tip))
    return shown


def throw(game: SpaceOpera, *, adverse: bool) -> Moment:
    """The dice as they have just landed. A throw for a government gets more of the stage."""
    deed, roll, ability = game.deed, game.tray, game.ability(game.deed)
    earlier = sum(roll.faces[die] in roll.scoring for die in roll.locked)
    wanted = f"needs {successes_in_words(ability.need - earlier)}"
    if earlier >= ability.need:
        wanted = f"risks {successes_in_words(earlier)}"
    score = successes_in_words(roll.successes) if roll.successes else "No success"
    if hinderers := [citizen for citizen, change in roll.sources if change < 0]:
        wanted += f", hindered by {game.names(hinderers)}"
    return Moment(
        stakes=f"{ability.name} at {game.name(deed.place)}: {game.name(deed.seat)} {wanted}",
        result="Adversity!" if adverse else score,
        who=(deed.seat,),
        dice=tuple(dice_of(game, roll)),
        weight="event" if ability.effect in ("topple", "coup", "rally") else "glance",
    )


def vote(game: SpaceOpera, tally: Tally, *, carried: bool) -> Moment:
    sides = []
    for side, colour in SIDE_COLOURS.items():
        voters = [ballot.voter for ballot in tally.ballots if ballot.side == side]
        seats = game.seats_of(voter for voter in voters if voter in game.pieces)
        sides.append(
            Contender(
                side.capitalize(),
                colour=colour,
                note=game.names(seats) or "Nobody",
                cards=tuple(voter for voter in voters if voter in game.components.cards),
                total=tally.total(side),
                won=carried == (side == "for"),
            )
        )
    return Moment(
        stakes=f"The Senate votes on {in_full(game, game.deed)}",
        result=f"The motion {'passes' if carried else 'fails'}",
        who=(game.deed.seat,),
        sides=tuple(sides),
        sound="hit",
        stays=True,
    )


def fall(game: SpaceOpera, planet: str, was: str, *, takes_lead: bool) -> Moment:
    """A government has just changed. Putting a bloc alone in the lead stops the room."""
    bloc, seats = game.government(planet), {bloc: seat for seat, bloc in game.blocs.items()}
    return Moment(
        stakes=f"{game.name(planet)}'s {game.name(was)} government totters",
        result=f"{game.leader_name(bloc)} takes {game.name(planet)}{', and the lead' * takes_lead}",
        who=(seats[was],) if was in seats else (),
        art=f"world-{bloc}",
        weight="climax" if takes_lead else "event",
        sound="fanfare" if takes_lead else "hit",
    )


def arrival(game: SpaceOpera, seat: str, card: str, result: str) -> Moment | None:
    """A planet or citizen enters play. Those of the set-up pass without ceremony."""
    if not game.turn:
        return None
    return Moment(result=result, who=(seat,), cards=(card,), weight="glance")
