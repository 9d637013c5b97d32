"""What the agencies' powers do. Each asks its questions, commits, and then acts."""

from collections import Counter
from collections.abc import Callable

from throneroom.sdk import Ask, Piece, Refusal, action
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.rows import ON_MINIONS, BaseAction, Power
from throneroom_seven_worlds.rules import favour, steps, travel
from throneroom_seven_worlds.rules.actions import why_none
from throneroom_seven_worlds.rules.economy import bases
from throneroom_seven_worlds.rules.government import agencies
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.rules.science import projects
from throneroom_seven_worlds.state import SevenWorlds, declared

Commit = Callable[[], None]
"""Ends the questions, and pays for the power."""


def use(game: SevenWorlds, ask: Ask) -> None:
    seat = ask.seat
    agencies.require_minister(game, seat)
    open_to = agencies.posts(game, seat) if game.tracks("agencies") else game.components.agencies
    staffed = [power for power in game.components.powers.values() if power.agency in open_to]
    if not staffed:
        raise Refusal("You hold a post in no agency that has a power.")
    power = ask.one(
        "Which power?",
        staffed,
        label=lambda p: f"{game.name(p.agency)}: {p.name}",
        unless=lambda p: agencies.why_barred(game, seat, p) or _why_pointless(game, seat, p),
        preview=lambda p: "1 Tribute" if game.uses(seat, p.id) else "Major" if p.major else "Minor",
    )

    def commit() -> None:
        ask.commit()
        travel.go(game, seat, game.components.capital)
        agencies.pay_for(game, seat, power)
        text = f"{game.name(seat)} uses {game.name(power.agency)}: {power.name}."
        game.log(text, "SW-69" if power.major else "SW-68", at=power.agency)

    _EFFECTS[power.effect](game, ask, power, commit)


def _why_pointless(game: SevenWorlds, seat: str, power: Power) -> Refusal | None:
    if power.good == terms.DICE:
        return projects.why_unscientific(game, seat)
    match power.effect:
        case "conscript" | "commandeer":
            found = (_why_not_base(game, seat, power, base) for base in _subject_bases(game))
            return why_none(found, "No subject world has a base.", "SW-68")
        case "reassign" if len(game.present()) < 2:
            return Refusal("There is nobody to move a card between.", "SW-69")
        case "license" if not game.ranked("noble", "guild", "commoner"):
            return Refusal("There is no subject to license.", "SW-69")
        case "shift" if not agencies.blame(game):
            return Refusal("There is no blame to move.", "SW-68")
        case effect if effect in ON_MINIONS and not _posts(game, seat, power):
            return Refusal("There is no minion to do it to.", "SW-69")
    return None


def _gain(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    commit()
    game.gain(ask.seat, power.good, power.amount)


def _subject_bases(game: SevenWorlds) -> list[Piece]:
    return [base for base in game.bases() if game.world_at(base.place) in game.components.subjects]


def _levy(game: SevenWorlds, power: Power, deed: BaseAction) -> bases.Cost:
    return {terms.RP: bases.price(game, deed, "first")} if power.effect == "conscript" else {}


def _why_not_deed(game: SevenWorlds, seat: str, power: Power, deed: BaseAction) -> Refusal | None:
    short = game.why_short(seat, _levy(game, power, deed), "SW-68")
    return short or bases.why_useless(game, seat, deed, "")


def _why_not_base(game: SevenWorlds, seat: str, power: Power, base: Piece) -> Refusal | None:
    deeds = (_why_not_deed(game, seat, power, d) for d in game.components.actions_at[base.kind])
    return bases.why_shut(game, base) or why_none(deeds, "It has no actions.", "SW-41")


def _conscript(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    """Use a subject's base, which takes none of the base's own slots."""
    seat = ask.seat
    base = ask.one(
        "Which base?", _subject_bases(game), unless=lambda b: _why_not_base(game, seat, power, b)
    )
    deed = ask.one(
        "To do what?",
        game.components.actions_at[base.kind],
        unless=lambda deed: _why_not_deed(game, seat, power, deed),
        preview=lambda deed: bases.quote(game, deed, [_levy(game, power, deed)]),
    )
    produce = bases.prepare(game, ask, deed, game.world_at(base.place), "")
    commit()
    game.spend(seat, _levy(game, power, deed))
    game.log(f"The {game.name(base.id)} is conscripted: {deed.name}.", "SW-68", at=base.place)
    produce()


def _license(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    subject = ask.player("Who may make war?", game.ranked("noble", "guild", "commoner"))
    commit()
    game.gain(ask.seat, power.good, power.amount)
    game.mark(subject, terms.LICENCE)
    text = f"{game.name(subject)} is licensed to make war on another subject."
    game.announce(text, "SW-69", subject)


def _favour(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    commit()
    favour.deal(game, ask.seat, power.amount)


def _reassign(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    """Move a random favour card. Anyone may be named, since undeclared favour is secret."""
    giver = ask.player(
        "Take a favour card from whom?",
        game.present(),
        preview=lambda seat: f"{len(game.cards[declared(seat)])} declared",
    )
    taker = ask.player("And give it to whom?", game.others(giver))
    commit()
    between = f"from {game.name(giver)} to {game.name(taker)}"
    if cards := favour.all_cards(game, giver):
        favour.hand_over(game, giver, taker, card := game.chance("favour").pick(cards))
        text = f"{game.name(ask.seat)} moves {game.name(card)} {between}."
        game.tell(text, "SW-69", giver, taker)
    if ask.seat not in (giver, taker) or not cards:
        passes = "A favour card passes" if cards else "There is no favour card to pass"
        text = f"{passes} {between}." if game.tracks("hands") else f"Move a card {between}."
        game.tell(text, "SW-69", ask.seat)


def _posts(game: SevenWorlds, seat: str, power: Power) -> Counter[tuple[str, str]]:
    """The minions that a power can reach, by owner and agency."""
    parts = game.components
    posts: Counter[tuple[str, str]] = Counter()
    for heap in game.pieces.find((terms.READY, terms.EXHAUSTED)):
        if heap.place not in parts.agencies:
            continue
        theirs = power.effect == "transfer" and heap.owner != seat
        if not theirs and not (power.effect == "denounce" and heap.place == parts.numbers.chamber):
            posts[heap.owner, heap.place] += heap.count
    return posts


def _move_minions(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    parts, posts = game.components, _posts(game, ask.seat, power)
    moves = []
    for _ in range(min(max(1, power.amount), posts.total())):
        left = {f"{owner}@{agency}": (owner, agency) for owner, agency in +posts}
        names = {key: f"{game.name(o)}'s, at {game.name(a)}" for key, (o, a) in left.items()}
        owner, source = left[ask.one("Which minion?", left, label=names.__getitem__)]
        posts[owner, source] -= 1
        if power.effect in ("denounce", "disintegrate"):
            target = parts.numbers.chamber if power.effect == "denounce" else ""
        else:
            target = ask.place(
                "To which agency?",
                [agency for agency in parts.agencies if agency != source],
                unless=lambda agency: agencies.why_gone(game, agency),
            )
        moves.append((owner, source, target))
    commit()
    for owner, source, target in moves:
        agencies.move_minion(game, owner, source, target)
        fate = f"goes to {game.name(target)}" if target else "is disintegrated"
        text = f"A minion of {game.name(owner)} at {game.name(source)} {fate}."
        game.log(text, "SW-67")
        if owner != ask.seat:
            game.remind(f"{text} It is {game.name(ask.seat)}'s doing.", owner)


def _blame(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    shifts = power.effect == "shift"
    source = ask.place("Take blame from where?", agencies.blame(game)) if shifts else ""
    target = ask.place("Blame which agency?", [a for a in game.components.agencies if a != source])
    commit()
    before = agencies.disgraced(game)
    if source:
        game.pieces.add(terms.BLAME, "", source, -1)
    game.pieces.add(terms.BLAME, "", target)
    game.log(f"Blame falls on {game.name(target)}.", "SW-72", at=target)
    if (barred := agencies.disgraced(game)) not in ("", before):
        text = f"{game.name(barred)} has the most blame, so its powers cannot be used."
        game.remind(text, *agencies.staff(game, barred))


def _speech(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    commit()
    game.grant(terms.EMPIRE, terms.SPOKESMAN, ask.seat)


def _police(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    world = ask.one("Spy on which world?", game.components.worlds)
    commit()
    loyalty.look(game, ask.seat, world, 5, "SW-51")


def _martial_law(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    world = ask.one("On which world?", game.components.worlds)
    commit()
    game.grant(world, terms.MARTIAL_LAW, ask.seat)
    text = f"{game.name(ask.seat)} puts {game.name(world)} under martial law."
    game.log(text, "SW-49", at=world, news=True)
    loyalty.agitate(game, ask.seat, world, terms.BLACK)


def _question(game: SevenWorlds, ask: Ask, power: Power, commit: Commit) -> None:
    question = ask.text("What do you ask Control?")
    commit()
    game.alongside(QuestionToControl(ask.seat, question))


class QuestionToControl(steps.Ruling):
    default = "The machine names the world where the Rebels are strongest."
    patience = None
    carries_over = True

    seat: str
    question: str

    @classmethod
    def topic(cls) -> str:
        return "Question to Control"

    def in_words_of(self, game: SevenWorlds) -> str:
        return self.seat

    def headline(self, game: SevenWorlds) -> str:
        return f"{game.name(self.seat)} asks: {self.question}"

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        return "Control has your question." if seat == self.seat else ""

    def proceed(self, game: SevenWorlds) -> None:
        game.reveal((self.seat,))
        world = max(game.components.worlds, key=lambda w: loyalty.mix(game, w)[terms.WHITE])
        self._answer(game, f"Sedition runs deepest on {game.name(world)}.")

    @action("SW-69", "Answer")
    def answer(self, game: SevenWorlds, ask: Ask) -> None:
        answer = ask.text("What is the answer?")
        ask.commit()
        game.finish(self)
        self._answer(game, answer)

    def _answer(self, game: SevenWorlds, answer: str) -> None:
        game.tell(f"The machine replies: {answer}", "SW-69", self.seat)


_EFFECTS: dict[str, Callable[[SevenWorlds, Ask, Power, Commit], None]] = {
    "gain": _gain,
    "conscript": _conscript,
    "commandeer": _conscript,
    "license": _license,
    "favour": _favour,
    "reassign": _reassign,
    **dict.fromkeys(ON_MINIONS, _move_minions),
    "blame": _blame,
    "shift": _blame,
    "speech": _speech,
    "police": _police,
    "martial-law": _martial_law,
    "question": _question,
}
