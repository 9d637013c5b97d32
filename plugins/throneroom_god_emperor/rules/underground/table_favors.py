"""GE-105: Favors played at an Underground table."""

from throneroom.sdk import Ask, Refusal, Standing, action
from throneroom_god_emperor.records import UNDERGROUND
from throneroom_god_emperor.rules.underground import minions, schemes
from throneroom_god_emperor.rules.underground.laying import Closing, busy
from throneroom_god_emperor.rules.underground.turns import peek, pick
from throneroom_god_emperor.rules.wealth import favors, purses
from throneroom_god_emperor.state import POWER, GodEmperor

HIRED = 2


class TableFavors(Standing[GodEmperor]):
    order = 9

    def open_to(self, game: GodEmperor) -> list[str]:
        tables = game.open_tables
        seats = [n.seat for n in game.nobles.values() if n.table in tables] if tables else []
        return busy(game, seats) if seats else []

    @action("GE-105", "Play a Favor", weight=0.5)
    def play_underground(self, game: GodEmperor, ask: Ask) -> None:
        noble = favors.player_in(game, ask, UNDERGROUND, game.open_tables)
        table, hand = noble.table, minions.hand(ask.seat, noble.table)
        closing = [step for step in game.steps(Closing) if step.table == table]
        if hand not in game.cards.zones or any(step.closed for step in closing):
            raise Refusal("Your table has finished for this month.")
        spent, live = game.cards[minions.discards(noble.house)], schemes.at(game, table)
        others = [scheme for scheme in live if scheme.house != noble.house]  # spies can lie
        needs = {"revive": bool(spent), "peek": bool(others), "hasten": bool(live)}

        def why_not(card: str) -> Refusal | None:
            if not needs.get(game.effect(card), True):
                return Refusal(f"There is nothing for {game.name(card)} to work on.")
            return favors.why_not_in(game, card, UNDERGROUND)

        card = ask.card("Play which Favor?", favors.unplayed(game, ask.seat), unless=why_not)
        effect = game.effect(card)
        minion = ask.one("Which minion?", sorted(set(spent))) if effect == "revive" else ""
        scheme = None
        if effect in ("peek", "hasten"):
            among = others if effect == "peek" else live
            scheme = pick(game, ask, "Which Scheme?", among, on_table=False)
        ask.commit()
        favors.play(game, noble, card)
        if minion:
            game.cards.move(minion, minions.discards(noble.house), hand)
        elif scheme and effect == "peek":
            peek(game, ask.seat, scheme, "GE-105")
        elif scheme:
            scheme.advancement += 1
            now = f"Its advancement is now {scheme.advancement}."
            game.log(f"That advances {game.name(scheme.id)}. {now}", "GE-105")
        elif effect == "hire":
            minions.draw(game, ask.seat, table, HIRED)
        elif effect == "profit":
            purses.gain(game, noble, POWER, 1)
