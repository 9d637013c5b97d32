"""GE-65, GE-120: hostages, and the stakes that they lock up."""

from throneroom.sdk import NOBODY, Ask, Refusal, Standing, action
from throneroom_god_emperor.records import GOD_EMPEROR, Hostage
from throneroom_god_emperor.rules.wealth import purses
from throneroom_god_emperor.state import FAVORS, POWER, SPENT_FAVORS, GodEmperor


def name(game: GodEmperor, hostage: Hostage) -> str:
    return f"a hostage of {game.name(hostage.house)}"


def held_by(game: GodEmperor, holder: str) -> dict[int, Hostage]:
    return {hostage.number: hostage for hostage in game.hostages if hostage.holder == holder}


def why_bound(game: GodEmperor, hostage: Hostage) -> Refusal | None:
    if hostage.pledge and game.in_laws(hostage.holder, hostage.house):
        return Refusal("A hostage given at a marriage stays while the marriage lasts.", "GE-113")
    return None


def unbound(game: GodEmperor, holder: str) -> dict[int, Hostage]:
    """A holder's hostages who can be freed or handed over."""
    return {
        n: hostage for n, hostage in held_by(game, holder).items() if not why_bound(game, hostage)
    }


def stake(game: GodEmperor, hostage: Hostage) -> str:
    power, favors = (1, 1) if hostage.law else (hostage.power, len(game.cards[hostage.stake]))
    return f"{power} Power and {purses.worded(FAVORS, favors)}"


def seize(game: GodEmperor, holder: str, house: str, *, pledge: bool = False) -> Hostage:
    hostage = Hostage(game.next_serial(), house, holder, pledge=pledge)
    game.hostages.append(hostage)
    game.cards.create(hostage.stake, FAVORS, seen_by=NOBODY)
    hostage.power = purses.levy(game, house, POWER, 1)
    purses.levy(game, house, FAVORS, 1, hostage.stake)
    return hostage


def take(
    game: GodEmperor, holder: str, house: str, why: str, rule: str, *, pledge: bool = False
) -> None:
    """Seize a hostage, and say so to everyone."""
    hostage = seize(game, holder, house, pledge=pledge)
    text = f"{game.name(holder)} takes {name(game, hostage)}"
    game.report(f"{text}, locking up {stake(game, hostage)}: {why}.", rule)


def release(game: GodEmperor, hostage: Hostage) -> None:
    leader = game.leader(hostage.house)
    purses.gain(game, leader, POWER, 1 if hostage.law else hostage.power)
    if hostage.law:
        purses.gain(game, leader, FAVORS, 1)
    _strike_off(game, hostage, game.purse(leader))


def _strike_off(game: GodEmperor, hostage: Hostage, stake_to: str) -> None:
    game.hostages.remove(hostage)
    if not hostage.law:
        game.cards.move_all(hostage.stake, stake_to)
        del game.cards.zones[hostage.stake]


def decide_fate(game: GodEmperor, ask: Ask, holder: str) -> None:
    held = held_by(game, holder)
    hostage = held[ask.one("Which hostage?", held, label=lambda n: game.name(held[n].house))]
    house, locked = game.name(hostage.house), stake(game, hostage)
    outcomes = {"release": f"{house} regains {locked}", "kill": f"{house} forfeits {locked}"}
    fate = ask.one(
        f"What becomes of the hostage of {house}?",
        outcomes,
        label=str.capitalize,
        unless=lambda fate: why_bound(game, hostage) if fate == "release" else None,
        preview=outcomes.__getitem__,
    )
    ask.commit(warning=f"{fate.capitalize()} {name(game, hostage)}? {outcomes[fate]}.")
    text = f"{game.name(holder)} {fate}s {name(game, hostage)}. {outcomes[fate]}."
    game.report(text, "GE-120", news=True)
    if fate == "kill":
        _strike_off(game, hostage, SPENT_FAVORS)
    else:
        release(game, hostage)


class HostageActions(Standing[GodEmperor]):
    order = 1

    def open_to(self, game: GodEmperor) -> list[str]:
        holders = dict.fromkeys(h.holder for h in game.hostages if h.holder != GOD_EMPEROR)
        return [game.spokesman(house) if game.hall else house for house in holders]

    @action("GE-120", "Release or kill a hostage", listed=False, weight=0.02)
    def settle_hostage(self, game: GodEmperor, ask: Ask) -> None:
        decide_fate(game, ask, game.house_of(ask.seat))
