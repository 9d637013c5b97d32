"""The command line. Each command imports what it needs, so that the lobby opens fast."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
import typer
from typer import Argument, Option

from throneroom.protocol.launch import (
    NewGame,
    Orders,
    SavedGame,
    Sitter,
    path_text,
    seat_people_and_bots,
)
from throneroom.sdk import Box, Pack, PackError, Problem, Refusal, counted, listed, suggestion
from throneroom.sdk.packs.pack import IMAGES
from throneroom.system import folders
from throneroom.system.catalog import boxes, find_box, game_ids

if TYPE_CHECKING:
    from throneroom.engine.loaded_game import LoadedGame

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Game = Annotated[str, Argument(metavar="GAME", help="A game's id, as `games` lists it.")]
File = Annotated[Path, Argument(metavar="FILE", help="A saved game.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]
Seats = Annotated[int | None, Option(help="How many seats.")]
Bots = Annotated[int | None, Option(min=0, help="How many of the seats bots take.")]
Seed = Annotated[int | None, Option(help="Makes the dice and draws repeatable.")]
Options = Annotated[
    list[str] | None, Option("--option", metavar="KEY=VALUE", help="A game option.")
]
PackFolder = Annotated[Path | None, Option("--pack", metavar="DIR|FILE", help="Use this pack.")]
OpenHands = Annotated[bool, Option("--open-hands", help="Everyone can see every hand.")]
Control = Annotated[bool | None, Option(help="Run by Control. A megagame is, by default.")]
Mirror = Annotated[
    bool,
    Option("--mirror", help="Mirror a physical table: nothing happens unless Control does it."),
]
Save = Annotated[Path | None, Option(metavar="FILE", help="Where to save the game.")]


@app.callback()
def throneroom() -> None:
    """A digital tabletop that knows the rules. With no command, opens the lobby."""


@app.command()
def play(
    game: Game,
    seats: Seats = None,
    bots: Bots = None,
    seed: Seed = None,
    option: Options = None,
    pack: PackFolder = None,
    save: Save = None,
    open_hands: OpenHands = False,
    control: Control = None,
    mirror: Mirror = False,
) -> None:
    """Open the window on a new game. Seats without bots share this screen.

    With neither --seats nor --bots, one player takes on bots.
    """
    from throneroom.ui.application import run

    box = _box(game, pack)
    control = _has_control(box, seats or max(box.usual_seats, bots or 0), control, mirror)
    if control:
        bots = bots or 0
    elif bots is None:
        bots = 0 if seats else box.usual_seats - 1
    elif seats is None:
        seats = min(max(bots + 1, box.seats[0]), box.seats[-1])
    sitters = seat_people_and_bots(box, seats, bots, Sitter("open" if control else "here"))
    options = box.options(_pairs(option))
    where = path_text(pack), path_text(save)
    run(host=NewGame(game, sitters, options, seed, *where, open_hands, control, mirror=mirror))


@app.command("open")
def open_file(file: Annotated[Path, Argument(metavar="FILE", help="A save or a pack.")]) -> None:
    """Open the window on a saved game, or on a pack's preview."""
    from throneroom.ui.application import run

    if folders.is_pack(file):
        find_box(Pack.open(file).game)
        run(file=path_text(file))
    else:
        run(host=SavedGame(path_text(file)))


@app.command()
def join(
    address: Annotated[str, Argument(help="HOST, HOST:PORT or the host's link.")] = "",
    name: Annotated[str, Option(help="What the others will call you.")] = "",
    projector: Annotated[bool, Option("--projector", help="Be the hall's projector.")] = False,
) -> None:
    """Open the window on someone else's table."""
    from throneroom.lan.addresses import Invitation
    from throneroom.ui.application import run

    if address:
        Invitation.parse(address)
    run(join=address, name=name, projector=projector)


@app.command()
def serve(
    what: Annotated[str, Argument(metavar="GAME|FILE")],
    bind: Annotated[str | None, Option(metavar="IP", help="By default this computer only.")] = None,
    port: Annotated[int | None, Option(min=0, max=65535, help="0 is any free port.")] = None,
    seats: Seats = None,
    bots: Bots = None,
    seed: Seed = None,
    option: Options = None,
    pack: PackFolder = None,
    save: Save = None,
    open_hands: OpenHands = False,
    control: Control = None,
    mirror: Mirror = False,
    spare: Annotated[Path | None, Option(metavar="DIR", help="Keep a rolling copy here.")] = None,
    pace: Annotated[float, Option(min=0, help="Scales bots' pauses; 0 skips scenes too.")] = 1,
    as_json: Json = False,
) -> None:
    """Host a table without a window."""
    from throneroom.lan.addresses import LOOPBACK
    from throneroom.saves.header import last_port
    from throneroom.server import serve as hosting
    from throneroom.server.control_link import at_a_terminal
    from throneroom.server.listening import take_any_port, take_port

    orders = Orders(pace=pace, spare=path_text(spare))
    if Path(what).is_file() or Path(what).suffix or Path(what).name != what:
        terms = seats, bots, seed, option, pack, save, control
        if open_hands or mirror or any(given is not None for given in terms):
            raise typer.BadParameter("A saved game has its seats, options and pack already.")
        orders.saved = SavedGame(path_text(Path(what)))
    else:
        sitters = seat_people_and_bots(_box(what, pack), seats, bots or 0, Sitter("open"))
        control = _has_control(find_box(what), len(sitters), control, mirror)
        where = path_text(pack), path_text(save)
        orders.new = NewGame(
            what, sitters, _pairs(option), seed, *where, open_hands, control, mirror=mirror
        )

    def say(facts: dict[str, str]) -> None:
        lines = "Players join at {url}\nThe host's link is kept in {control_file}\nSaved in {save}"
        if "control_phone_url" in facts and at_a_terminal():
            lines += "\nPress Enter for the link that opens Control's phone, with no player looking"
        elif "control_phone_url" in facts:
            lines += "\nThe link that opens Control's phone is in {control_phone_file}"
        _print(facts, lines.format(**facts), as_json)

    host = bind or LOOPBACK
    usual = last_port(Path(what)) if orders.saved else None
    hosting.serve(
        orders, take_any_port(host, usual) if port is None else take_port(host, port), say
    )


@app.command()
def games(as_json: Json = False) -> None:
    """List the installed games."""
    every = boxes()
    found = [
        {"id": box.id, "title": box.title, "min_seats": box.seats[0], "max_seats": box.seats[-1]}
        for box in every
    ]
    lines = (f"{b.id:16}{b.title}, {b.seat_range} seat{'s' * (b.seats[-1] > 1)}" for b in every)
    _print(found, "\n".join(lines), as_json)


@app.command()
def board(
    game: Annotated[str, Argument(metavar="GAME|MAP.svg")],
    pack: PackFolder = None,
    as_json: Json = False,
) -> None:
    """Print a game's places and links, or the regions and borders found in a drawing."""
    if game.lower().endswith(".svg") or ("." in game and Path(game).is_file()):
        from throneroom.engine.pack_tools.preview import drawn_board

        if pack:
            raise typer.BadParameter("--pack goes with a game, and not with a drawing.")
        graph, _ = drawn_board(game, Path(game).read_bytes())
    else:
        graph = _loaded(game, pack).board
    places = [{"id": p.id, "name": p.name, "kind": p.kind} for p in graph.places.values()]
    lines = (
        f"{p.name} ({p.kind}): {', '.join(graph.places[n].name for n in graph.neighbours(p.id))}"
        for p in graph.places.values()
    )
    _print({"places": places, "links": graph.links}, "\n".join(lines), as_json)


@app.command()
def simulate(
    game: Game,
    games: Annotated[int, Option(min=1, help="How many games.")] = 1,
    players: Annotated[str, Option(help="random or sensible, by seat; it repeats.")] = "sensible",
    seats: Seats = None,
    seed: Seed = None,
    option: Options = None,
    pack: PackFolder = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Keep the first game.")] = None,
    as_json: Json = False,
) -> None:
    """Have bots play whole games."""
    from rich.console import Console
    from rich.progress import Progress

    from throneroom.offline.simulate import simulate as play_games

    loaded = _loaded(game, pack)
    count = loaded.box.usual_seats if seats is None else seats
    kinds = [kind.strip() for kind in players.split(",")]
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(loaded.box.title, total=games)
        tally = play_games(
            loaded, count, _pairs(option), kinds, games, seed, save, lambda: progress.advance(bar)
        )
    wins = ", ".join(f"{name} {won}" for name, won in (tally.wins | tally.wins_by_seat).items())
    text = (
        f"{tally.finished} of {games} games finished: {tally.actions} actions in "
        f"{tally.cpu_seconds:.1f} CPU seconds, from seed {tally.seed}.\nWins: {wins}."
    )
    _print(tally, text, as_json)


@app.command()
def render(
    file: File,
    out: Annotated[Path, Option(metavar="X.png", help="The picture to write.")],
    seat: Annotated[str | None, Option(help="Show this seat's secrets.")] = None,
    size: Annotated[str, Option(metavar="WxH")] = "1920x1080",
    layout: Annotated[
        Literal["desk", "big", "projector"], Option(help="For a laptop, a TV or a hall.")
    ] = "desk",
    as_json: Json = False,
) -> None:
    """Draw a saved game's table. Needs no screen."""
    from throneroom.ui.render import render_save

    sides = [int(side) for side in size.lower().split("x") if side.isdecimal()]
    if len(sides) != 2 or not all(100 <= side <= 8192 for side in sides):
        raise typer.BadParameter("--size looks like 1920x1080, with sides from 100 to 8192.")
    render_save(file, out, seat, sides[0], sides[1], layout)
    _print({"out": str(out), "width": sides[0], "height": sides[1]}, f"Wrote {out}.", as_json)


@app.command()
def chronicle(
    file: File,
    out: Annotated[Path, Option(metavar="X.html", help="The page to write.")],
    as_json: Json = False,
) -> None:
    """Write a game's story as one page, with nothing that is still secret."""
    from throneroom.ui.ending.chronicle import chronicle_save

    _print({"out": str(out), "rounds": chronicle_save(file, out)}, f"Wrote {out}.", as_json)


@app.command()
def check(
    path: Annotated[Path, Argument(metavar="FILE|DIR|GAME")],
    seats: Seats = None,
    seed: Seed = None,
    option: Options = None,
    as_json: Json = False,
) -> None:
    """Verify a save or a pack, changing nothing, or run the conformance kit on a game."""
    if not path.exists() and (str(path) in game_ids() or not (path.suffix or path.parts[1:])):
        _check_game(str(path), seats, seed or 0, _pairs(option), as_json)
    elif (seats, seed, option) != (None, None, None):
        raise typer.BadParameter("--seats, --seed and --option go with a game.")
    elif folders.is_pack(path):
        _check_pack(path, as_json)
    elif path.suffix.lower() in (".svg", *IMAGES):
        _check_pack(path, as_json, next((box.id for box in boxes() if box.tables_optional), ""))
    else:
        _check_save(path, as_json)


def _check_save(file: Path, as_json: bool) -> None:
    from throneroom.saves.games import check_game
    from throneroom.table.journal import Damaged

    try:
        table = check_game(file)
    except Damaged as error:
        raise Refusal(f"{error} Open it, and play goes on in a copy of what is sound.") from None
    box, steps = table.match.loaded.box, table.journal.last_step + 1
    facts = {"game": box.id, "steps": steps, "over": table.match.game.result is not None}
    _print(facts, f"A sound save of {box.title}, with {steps} steps.", as_json)


def _check_game(
    game: str, seats: int | None, seed: int, options: dict[str, str], as_json: bool
) -> None:
    from throneroom.testing import Nonconformance, check_conformance

    if game not in game_ids():
        raise Refusal(f"There is no file, folder or game '{game}'.{suggestion(game, game_ids())}")
    box = find_box(game)
    box.options(options)
    if seats is not None and seats not in box.seats:
        raise box.wrong_seat_count(seats)
    counts = [seats] if seats else sorted({box.seats[0], box.usual_seats, box.seats[-1]})
    for count in counts:
        if sys.stderr.isatty():
            print(f"Playing with {counted(count, 'seat')}...", file=sys.stderr)
        try:
            check_conformance(box, seats=[count], seeds=[seed], options=options)
        except Nonconformance as error:
            _print({"game": game, "seats": [count], "conforms": False}, "It fails.", as_json)
            raise Refusal(str(error)) from error.__cause__
    text = f"{box.title} passes the conformance kit; seats tried: {listed(map(str, counts))}."
    _print({"game": game, "seats": counts, "conforms": True}, text, as_json)


def _check_pack(folder: Path, as_json: bool, game: str = "") -> None:
    """`game` is the one that plays on a picture by itself."""
    from throneroom.engine.loaded_game import LoadedGame
    from throneroom.engine.pack_tools.unused import unused

    guesses: list[Problem] = []
    try:
        pack = Pack.open(folder, game)
        guesses = pack.guesses()
        loaded = LoadedGame(find_box(pack.game), pack)
    except PackError as error:
        first, *others = problems = error.problems
        text = "\n".join(map(str, [*guesses, *problems]))
        _print({"problems": problems, "guesses": guesses}, text, as_json)
        raise Refusal(
            f"{first} There are {len(problems)} problems in all." if others else str(first)
        ) from None
    places = sum(place.kind not in ("ground", "point") for place in loaded.board.places.values())
    digest, spare = loaded.pack.digest(), unused(loaded)
    text = f"A sound pack for {loaded.box.title}, with {counted(places, 'place')}. Digest {digest}"
    notes = {key: notes for key, notes in (("guesses", guesses), ("unused", spare)) if notes}
    found = {"game": loaded.box.id, "digest": digest, **notes}
    _print(found, "\n".join([*map(str, [*guesses, *spare]), text]), as_json)


@app.command()
def cast(
    game: Game,
    file: Annotated[Path, Argument(metavar="FILE", help="A sign-up sheet or a list of names.")],
    seats: Annotated[int | None, Option(help="How many seats. By default, all.")] = None,
    pack: PackFolder = None,
    encoding: Annotated[str, Option(help="In place of a guess, such as windows-1251.")] = "",
    sheet: Annotated[str, Option(help="Which of a workbook's sheets.")] = "",
    headings: Annotated[
        int | None, Option(min=0, metavar="ROW", help="The headings' row; 0 for none.")
    ] = None,
    column: Annotated[
        list[str] | None,
        Option(metavar="N=USE", help="name, first, last, wish, status, coming, cancelled or none."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Preview who on a list would play whom, and who is left out."""
    from throneroom.signups import roster
    from throneroom.signups import sheet as signups
    from throneroom.signups.wishes import Wishes

    box = _box(game, pack)
    source = box.pack_at(pack) if pack else box.open_pack()
    every = box.roles(source)[: box.seats[-1]]
    free = every if seats is None else box.cast(source, seats)
    wishes = Wishes(every, box.title)
    layout = signups.typed_layout(encoding, sheet, headings, column or [])
    read = signups.read_sign_ups(file.name, signups.list_bytes(file), wishes, layout)
    placings = roster.preview(read.rows, wishes, free)
    _print(roster.as_facts(read, placings), roster.as_text(read, placings), as_json)
    if not any(placing.seat for placing in placings):
        raise Refusal(f"{file.name}: There are no names in it to cast.")


@app.command("pack")
def copy_pack(
    game: Game, folder: Annotated[Path, Argument(metavar="DIR")], as_json: Json = False
) -> None:
    """Copy a game's pack into a new folder, to edit."""
    from throneroom.engine.pack_tools.export import copy_out

    files = copy_out(find_box(game), folder)
    text = f"Copied to {folder}. Edit it, verify it with `check`, and play it with `--pack`."
    _print({"game": game, "folder": str(folder), "files": files}, text, as_json)


@app.command("zip")
def zip_pack(
    folder: Annotated[Path, Argument(metavar="DIR", help="A pack's folder.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="By default, beside it.")] = None,
    as_json: Json = False,
) -> None:
    """Make a pack into one file, which can be sent and opened by a double click."""
    from throneroom.offline.pack_library import as_one_file

    file = as_one_file(Pack.open(folder), out or folder.resolve())
    _print({"out": str(file), "bytes": file.stat().st_size}, f"Wrote {file}.", as_json)


def _loaded(game: str, pack: Path | None) -> "LoadedGame":
    from throneroom.engine.loaded_game import LoadedGame, load_game

    box = find_box(game)
    return LoadedGame(box, box.pack_at(pack)) if pack else load_game(box)


def _box(game: str, pack: Path | None) -> Box:
    """The game's box, with the pack's title and seats if the pack is a game of its own."""
    box = find_box(game)
    return box.with_pack(box.pack_at(pack)) if pack and box.tables_optional else box


def _has_control(box: Box, seats: int, control: bool | None, mirror: bool) -> bool:
    if not mirror:
        return box.wants_control(seats) if control is None else control
    box.mirror_options()
    if control is False:
        raise typer.BadParameter("--mirror needs Control, so it cannot go with --no-control.")
    return True


def _pairs(options: list[str] | None) -> dict[str, str]:
    pairs = [option.partition("=") for option in options or []]
    if not all(equals for _, equals, _ in pairs):
        raise typer.BadParameter("--option takes KEY=VALUE.")
    return {key.strip(): value.strip() for key, _, value in pairs}


def _print(value: object, text: str, as_json: bool) -> None:
    """Whatever the terminal's encoding is."""
    encoding = sys.stdout.encoding or "ascii"
    plain = text.encode(encoding, errors="replace").decode(encoding)
    print(json.dumps(msgspec.to_builtins(value)) if as_json else plain, flush=True)
