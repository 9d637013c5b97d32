"""The moments that screens stage. Their stakes and sides never tell how they end."""

from throneroom.sdk import Contender, Moment, Tally
from throneroom_god_emperor.records import Law, Terms
from throneroom_god_emperor.rules import clock, wording
from throneroom_god_emperor.state import REMNANT, GodEmperor

AYES, NOES = "#2f8f5b", "#b3282d"


def seats(game: GodEmperor, *houses: str) -> tuple[str, ...]:
    """The leader's seat of each of these that is a House."""
    return tuple(game.leader(house).seat for house in houses if house in game.houses)


def army(game: GodEmperor, side: str, note: str, total: int, *, won: bool) -> Contender:
    if side == REMNANT:
        return Contender("Remnant", colour="#8a8578", art=REMNANT, note=note, total=total, won=won)
    return Contender(
        game.name(side),
        game.leader(side).seat,
        game.components.heraldry[side].colour,
        f"unit-{side}",
        note,
        total=total,
        won=won,
    )


def vote(game: GodEmperor, law: Law, tally: Tally, *, carried: bool) -> Moment:
    how = "" if tally.margin else ", by the chair's choice"
    return Moment(
        wording.in_full(game, law.terms),
        f"{game.name(law.terms.kind)} {'passes' if carried else 'fails'}{how}",
        seats(game, law.sponsor),
        sides=(
            Contender("For", colour=AYES, art="aye", total=tally.total("for"), won=carried),
            Contender(
                "Against", colour=NOES, art="nay", total=tally.total("against"), won=not carried
            ),
        ),
        sound="fanfare" if carried else "hit",
        venue=clock.COURT_VENUE,
        stays=True,
    )


def uprising(game: GodEmperor, caller: str, strength: int, needed: int) -> Moment:
    sovereign, won = game.name(game.throne.sovereign), strength >= needed
    return Moment(
        f"The Court rises against {sovereign}",
        f"Down with {sovereign}!" if won else "The Uprising fails",
        (game.nobles[caller].seat,),
        sides=(
            Contender("Standing", colour=NOES, art="war-room", total=strength, won=won),
            Contender("Needed", colour="#b8902a", art="crown", total=needed, won=not won),
        ),
        weight="climax" if won else "event",
        sound="doom" if won else "hit",
        venue=clock.COURT_VENUE,
    )


def strike(terms: Terms, result: str) -> Moment:
    """A Scheme's moment. It concerns no seat, whose emblem would be taken for the author's."""
    return Moment(
        "A Scheme strikes",
        result,
        cards=(terms.kind,),
        sound="doom" if terms.kind in ("assassinate", "sabotage") else "hit",
    )


def coup(game: GodEmperor, house: str) -> Moment:
    return Moment(
        "The way to the throne lies open",
        f"A coup! {game.name(house)} seizes the Court",
        seats(game, house),
        art=f"flag-{house}",
        weight="climax",
        sound="doom",
    )


def coronation(game: GodEmperor, noble: str) -> Moment:
    seat, name = game.nobles[noble].seat, game.name(noble)
    return Moment(
        "The crown is raised",
        f"Long live {name}!",
        (seat,),
        art="crown",
        weight="climax",
        sound="fanfare",
    )
