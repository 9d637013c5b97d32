"""What people type or paste: lists of players, names, addresses, orders and cards' effects."""

from functools import cache

import pytest
from hypothesis import strategies as st
from yarl import URL

from tests.fuzz import spoiling
from tests.fuzz.harness import fuzzed, read_or_refused
from tests.games.god_emperor.realm import Realm
from tests.games.open_table.packs import box_of
from throneroom.lan.addresses import Invitation
from throneroom.protocol import codes, names
from throneroom.sdk import PackError, Problem, Refusal
from throneroom.signups import roster
from throneroom.signups.sheet import Layout, read_sign_ups, typed_layout
from throneroom.signups.wishes import Wishes
from throneroom.system.catalog import find_box
from throneroom.testing import Scenario
from throneroom_god_emperor.rules.war_room.paper_forms import read_form
from throneroom_pulp_invasion.pack.effect_codes import read_effects

LISTS = [
    "Timestamp,First name,Last name,Email,1st choice (role),Team,Coming?,Cancelled\n"
    "2026-01-02 10:00,Ann,Lee,a@b.org,Cat or Ram,Wolf,yes,\n"
    '1/2/26,Éva,Kis,e@b.org,"Wolf, then Cat",,no,3/4/26\n,Total,2\n',
    "God Emperor, 4th May 2026\n=====\nWolf:\n1. Ann (Cat)\n2) Bo - Ram <b@c.org>\n- [x] Cy\n",
    "| Name | Wish |\n|---|---|\n| Ann | Cat |\n| Bo | dropped out |\n",
    "Ann, Bo and Cy; Di",
]


def spoilt(*samples):
    return st.sampled_from(samples).flatmap(spoiling.text)


@cache
def roles():
    box = find_box("god-emperor")
    return box.roles(box.open_pack())


@cache
def war_room():
    return Realm(control=True).war_room().game


@fuzzed(
    1500,
    data=st.sampled_from(LISTS).flatmap(lambda text: spoiling.file("a.csv", text.encode())),
    top=st.sampled_from([None, None, None, 0, 2, 99]),
)
def test_lists_of_players(data, top):
    wishes = Wishes(roles(), "God Emperor")
    with read_or_refused(PackError):
        read = read_sign_ups("list.csv", data, wishes, Layout(top=top))
        placings = roster.preview(read.rows, wishes, roles())
        assert len(placings) == len(read.rows) and roster.as_text(read, placings)


@fuzzed(500, encoding=st.just("") | spoilt("windows-1251", "utf-16"), column=spoilt("3=wish"))
def test_what_is_said_of_a_list(encoding, column):
    with read_or_refused(Refusal, PackError):
        layout = typed_layout(encoding, "", None, [column])
        read_sign_ups("list.csv", LISTS[0].encode("cp1252"), Wishes(roles(), ""), layout)


@fuzzed(2000, typed=spoilt("192.168.1.20:47470", "http://[::1]:80/#code=AB&key=c", "hall.local"))
def test_an_address_is_refused_or_can_be_looked_up(typed):
    with read_or_refused(Refusal):
        invitation = Invitation.parse(typed)
        assert URL(f"http://{invitation.address}/").raw_host.encode("idna")
        assert Invitation.parse(str(invitation)) == invitation


@fuzzed(2000, typed=st.text(max_size=40) | spoilt("Ann Lee", "Control"))
def test_names_and_codes(typed):
    with read_or_refused(names.BadName):
        assert codes.is_code(typed, codes.plain_code(typed))
        assert len(names.checked(typed[:40]).splitlines()) <= 1


@fuzzed(
    2000,
    typed=spoilt(
        "1. Move two units Amn -> Zen, then recruit 2 in Zen",
        "allies: Swords, ram and Wolf; betray\nplay holy fervour in zen\nsend an immortal to inn",
    ),
)
def test_paper_orders(typed):
    game = war_room()
    with read_or_refused(Refusal):
        read_form(game, "cat", typed[:2000])


@pytest.mark.parametrize("verbs", [["str", "gain", "add"], ["note", "gain"]])
@fuzzed(1000, cell=spoilt("str-1 G @Y2 @K1; gain any 1", "add KK; Skip a turn"))
def test_effects(verbs, cell):
    with read_or_refused(PackError):
        try:
            read_effects(cell, verbs)
        except ValueError as error:
            raise PackError(Problem("cards.csv", str(error))) from None


@fuzzed(500, dice=spoiling.table('name,faces,count,sides\nFate,"-1, 0, +1",2,\nBig,,3,20'))
def test_any_die_that_is_accepted_can_be_rolled(dice):
    with read_or_refused(PackError):
        table = Scenario(box_of(dice=dice), 2)
        seat = table.game.seats[0]
        for die in list(table.game.components.dice)[:3]:
            table.act(seat, "roll", die)
            assert table.game.roll.die == die
