"""The end of a game in the window, and its chronicle."""

from throneroom.offline.chronicle import write_chronicle
from throneroom.protocol import commands as c
from throneroom.protocol.overrides import ChangeStock
from throneroom.ui.ending.chronicle import chronicle_save
from throneroom_god_emperor import BOX as GOD_EMPEROR
from throneroom_revenge import BOX as REVENGE
from throneroom_seven_worlds import BOX as SEVEN_WORLDS


def test_someone_who_is_out_plays_on_and_a_turning_point_opens_in_history(lay, sit):
    laid = lay(REVENGE, ["remote", "remote", "sensible"])
    mine, friends, bots = laid.game.seats
    laid.host.do(c.Correct(ChangeStock(bots, "Cash", 9000), "A windfall"))
    laid.wires[mine].do(c.Resign(mine))
    player = sit(laid, mine)
    player.press(f"Take over {laid.game.role_name(bots)}")
    assert player.screen.me.seats == [bots]
    laid.wires[friends].do(c.Resign(friends))
    laid.skip_scenes()
    while player.settle() or player.page.table.link.telling:
        player.page.table.link.skip_moment()
    assert "takes the lead for good" in player.words()
    player.press("Turning point 1")
    assert player.page.history.past.moment == player.page.history.slider.value() == 1
    player.press("Back to the game")
    assert player.find("Graph of the race")


def test_a_chronicle_holds_what_the_hall_was_shown_as_text_and_no_secret(lay, tmp_path):
    save, out = tmp_path / "game.throneroom", tmp_path / "game.html"
    laid = lay(GOD_EMPEROR, ["remote"] * 3, options={"rooms": "war"}, control=True, path=save)
    control, (first, second, _) = laid.host, laid.game.seats

    def do(*commands):
        for command in commands:
            assert not control.do(command).refusal

    do(c.Cast({first: "<img src=x>"}), c.Whisper(second, "HUSH whisper"))
    do(c.EditNews(text="<script>Read out</script>"))
    do(c.Cue(control.screen.desk.cue.id), c.EditNews(text="HUSH draft"))
    laid.wires[second].do(c.TellControl(second, "HUSH plan"))
    chronicle_save(save, out)
    assert "The game is not over." in (early := out.read_text("utf-8"))
    do(c.LastRound())
    while not laid.game.result:
        do(c.MoveOn())
    do(c.Disclose("<b>Told</b>", first), c.Disclose("HUSH unshown", second), c.ShowSlide(0))
    do(c.ShowSlide(control.screen.desk.slides.index("House Cat")))
    do(c.ClosingWords("HUSH unsaid"))
    rounds = chronicle_save(save, out)
    page = out.read_text("utf-8")

    assert page.count("data:image/jpeg") == rounds >= 1
    for text in ("<img src=x>", "<script>Read out</script>", "<b>Told</b>"):
        assert text not in page and text.replace("<", "&lt;").replace(">", "&gt;") in page
    record = laid.table.record
    private = [ln.text for ln in laid.save.lines("control", 10**6, 10**6) if ln.to is not None]
    assert any("HUSH" in text for text in private)
    for secret in ("HUSH", *private, record.hall.control_code, *record.seat_codes.values()):
        assert secret not in page + early


def test_a_death_that_was_taken_back_is_not_in_the_chronicle(lay, tmp_path):
    save, out = tmp_path / "game.throneroom", tmp_path / "game.html"
    laid = lay(SEVEN_WORLDS, ["remote"] * 12, control=True, mirror=True, path=save)
    spared, dead = laid.game.seats[1:3]
    for seat, redos in ((spared, [False, True, False]), (dead, [False, True])):
        laid.act("control", "enter_harm", seat, "yes")
        for redo in redos:
            assert not laid.host.do(c.TakeBack(redo)).refusal
    write_chronicle(save, out, lambda scenery, first: lambda view: b"")
    assert f"{laid.game.name(dead)} is dead." in out.read_text("utf-8")
    assert f"{laid.game.name(spared)} is dead." not in out.read_text("utf-8")


def test_a_game_in_which_no_score_moved_has_no_graph(lay, sit):
    laid = lay(SEVEN_WORLDS, ["remote"] * 12, options={"turns": "1"}, control=True)
    while not laid.game.result:
        assert not laid.host.do(c.MoveOn()).refusal
    player = sit(laid, laid.game.seats[0])
    player.until(lambda: "Turning points" in player.words())
    assert not player.find("Graph of the race")
