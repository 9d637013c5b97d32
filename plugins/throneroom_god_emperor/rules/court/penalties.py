"""GE-35, GE-63, GE-67: the penalties for rebellion, impiety and unpaid tribute."""

from throneroom.sdk import CONTROL, Ask, Judgement, Standing, action
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.rules import laws, wording
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.nobles.deaths import one_from_death, wound
from throneroom_god_emperor.rules.war_room.battle import kill
from throneroom_god_emperor.rules.wealth import purses
from throneroom_god_emperor.state import FATAL_WOUNDS, POWER, GodEmperor

PENALTIES = {
    "wound": "1 Wound",
    "fine": "A fine of 1 Power",
    "unit": "The loss of a unit",
    "hostage": "A hostage",
    "death": "Death",
}


def ask_penalty(game: GodEmperor, ask: Ask, noble: str) -> str:
    """Ask for the penalty, and commit the action."""
    penalty = ask.one("What is the penalty?", PENALTIES, label=PENALTIES.__getitem__)
    who, house = game.name(noble), game.name(game.nobles[noble].house)
    doom = {
        "wound": f"{who} takes 1 Wound{', which kills' if one_from_death(game, noble) else ''}",
        "fine": f"{house} is fined 1 Power",
        "unit": f"{house} loses 1 unit",
        "hostage": f"{house} gives a hostage, locking up 1 Power and 1 Favor",
        "death": f"{who} dies at the Return, and loses rank, Favors and "
        f"{game.stocks.get(noble, POWER)} Power",
    }
    ask.commit(warning=f"{doom[penalty]}. Is that the sentence?")
    return penalty


def punish(game: GodEmperor, noble: str, penalty: str, wronged: str, why: str, rule: str) -> None:
    """Exact a penalty for `wronged`, which is a House, or empty for the God Emperor."""
    house = game.nobles[noble].house
    if penalty in ("wound", "death"):
        wound(game, noble, 1 if penalty == "wound" else FATAL_WOUNDS, why, rule)
    elif penalty == "fine":
        purses.pay(game, house, wronged, POWER, 1, why, rule)
    elif penalty == "hostage" and wronged != house:
        hostages.take(game, wronged or GOD_EMPEROR, house, why, rule)
    elif penalty == "unit" and (region := game.largest_army(house)):
        kill(game, house, region, 1)
        game.report(f"{game.name(house)} loses a unit in {game.name(region)}: {why}.", rule, region)
    else:
        lack = "has no units" if penalty == "unit" else "cannot hold its own hostage"
        game.report(f"{game.name(noble)} goes unpunished: {game.name(house)} {lack}.", rule)


class ControlRulings(Standing[GodEmperor]):
    order = 6

    def open_to(self, game: GodEmperor) -> list[str]:
        return [CONTROL] if game.has_control and game.whole else []

    @action("GE-63", "Judge a breach", weight=0.02)
    def accuse(self, game: GodEmperor, ask: Ask) -> None:
        law = wording.ask_law(game, ask, "Of which law?", laws.in_force(game, "edict"))
        noble = ask.one("By whom?", game.nobles)
        ask.commit()
        game.alongside(Breach(noble, law))

    @action("GE-65", "Release or kill the God Emperor's hostage", weight=0.02)
    def settle_hostage(self, game: GodEmperor, ask: Ask) -> None:
        hostages.decide_fate(game, ask, GOD_EMPEROR)


class Breach(Judgement[GodEmperor]):
    happening = "{noble} has broken Law {law}."
    default = "A warning."

    noble: str
    law: int

    @action("GE-63", "Punish")
    def punish_breach(self, game: GodEmperor, ask: Ask) -> None:
        penalty = ask_penalty(game, ask, self.noble)
        game.finish(self)
        punish(game, self.noble, penalty, "", f"a breach of Law {self.law}", "GE-63")

    def proceed(self, game: GodEmperor) -> None:
        game.log(f"{game.name(self.noble)} is warned for a breach of Law {self.law}.", "GE-63")


class Recompense(Judgement[GodEmperor]):
    """GE-67: Control names the penalty for unpaid tribute."""

    happening = "{payer} cannot pay {payee}, who names recompense."
    default = "There is no recompense."

    payer: str
    payee: str

    @action("GE-67", "Exact recompense")
    def exact(self, game: GodEmperor, ask: Ask) -> None:
        penalty = ask_penalty(game, ask, game.leader(self.payer).id)
        game.finish(self)
        punish(game, game.leader(self.payer).id, penalty, self.payee, "unpaid tribute", "GE-67")
