"""The Court as everyone sees it: the Law Board, the pools, the motion and the tally."""

from throneroom.sdk import AnyBlock, Grid, Item, Items, Tally, Track, counted, part
from throneroom_god_emperor.records import AT_COURT, Law, Session
from throneroom_god_emperor.rules import laws, wording
from throneroom_god_emperor.rules.court import chair, proposals, uprising, voting
from throneroom_god_emperor.rules.court.voting import CastingVote, Verdict, Vote
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.view.pieces import shield_of


def _law_line(game: GodEmperor, law: Law, lead: str = "") -> Item:
    return Item(
        lead + wording.on_the_board(game, law),
        tone="faint" if lead else "plain",
        tip=laws.title(game, law),
        at=next(iter(law.terms.regions), ""),
        rule=laws.rule_of(game, law.terms.kind),
    )


@part
def law_board(game: GodEmperor) -> Items:
    """The laws, newest first, since those are the ones that people have yet to learn."""
    lines = [_law_line(game, law, "From the Return: ") for law in game.passed]
    lines += [_law_line(game, effect, "By a Scheme: ") for effect in game.effects]
    lines += [_law_line(game, law) for law in reversed(game.laws)]
    return Items("Law Board", lines or [Item("There are no laws.", tone="faint")])


def sitting(game: GodEmperor) -> list[AnyBlock]:
    if not (session := game.session):
        return []
    blocks: list[AnyBlock] = []
    count = game.current(Vote) or game.current(CastingVote) or game.current(Verdict)
    if not game.hall:  # the room itself shows the rest
        return [*_motion(game, session), _benches(game, session, None), _facts(game, session)]
    if rising := game.current(uprising.Uprising):
        needed = uprising.needed(game)
        strength = rising.strength(game)
        note = f"Standing: {game.names(rising.rebels(game))}"
        blocks.append(Track("Uprising", min(strength, needed), needed, note))
    elif session.floor:
        blocks += _motion(game, session)
        if count:
            ayes, noes = count.tally.total("for"), count.tally.total("against")
            note = f"{noes} against. More than half carries it."
            blocks.append(Track("Votes for", ayes, max(len(chair.voters(game)), ayes + noes), note))
    return [*blocks, _benches(game, session, count.tally if count else None), _facts(game, session)]


def _motion(game: GodEmperor, session: Session) -> list[AnyBlock]:
    if not (law := session.floor):
        return []
    cost = f"Costs {voting.price(game, law.sponsor, law.terms)} from the pools"
    cost += f", and Immortals in {game.names(law.posts)}" if law.posts else ""
    rule = laws.rule_of(game, law.terms.kind)
    terms = Item(wording.in_full(game, law.terms), shield_of(law.sponsor), rule=rule)
    return [Items(f"Proposal {session.called} of 3", [terms, Item(cost, tone="faint")])]


def _benches(game: GodEmperor, session: Session, tally: Tally | None) -> Grid:
    def votes(house: str) -> Item:
        own = [b for b in tally.ballots if b.voter.partition("-")[0] == house] if tally else []
        ayes = sum(ballot.weight for ballot in own if ballot.side == "for")
        noes = sum(ballot.weight for ballot in own) - ayes
        words = [f"{n} {side}" for n, side in ((ayes, "for"), (noes, "against")) if n]
        return Item(", ".join(words), tone="good" if ayes > noes else "bad")

    rows = []
    for holder, pool in session.pools.items():
        throne = holder == chair.THRONE
        nobles = "" if throne else str(len(game.attendees(holder, AT_COURT)))
        name = Item(chair.pool_name(game, holder), "crown" if throne else shield_of(holder))
        rows.append(
            [name, Item(nobles), Item(str(pool.power)), Item(str(pool.favors)), votes(holder)]
        )
    goods = Item("", "power", tip="Power"), Item("", "favor", tip="Favors")
    return Grid("", [Item("Pools"), Item("Nobles"), *goods, Item("Vote" if tally else "")], rows)


def _facts(game: GodEmperor, session: Session) -> Items:
    present = len(chair.voters(game))
    waiting = f"Proposals waiting: {len(session.tabled)}. " if session.tabled else ""
    free = counted(laws.free_immortals(game), "Immortal is", "Immortals are")
    means = f"{waiting}The pools hold {proposals.funds(game)}. {free} free."
    lines = [Item(means, rule="GE-30")]
    if present and game.throne.sovereign and not game.now.deposed:
        needs = f"An Uprising needs {uprising.needed(game)} of {present}."
        if game.now.richest != game.richest():
            needs += f" {uprising.whose_power_counts(game)}"
        lines.append(Item(needs, rule="GE-34"))
    return Items("", lines)
