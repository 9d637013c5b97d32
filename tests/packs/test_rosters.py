from datetime import datetime

import pytest

from tests.packs.test_tables import book
from throneroom.sdk import PackError, Seat
from throneroom.table.roster import read_roster

SEATS = [
    Seat("a", "The Duke", "#000000", team="north"),
    Seat("b", "The Witch", "#000000", team="south"),
]
SIGNED_UP = datetime(2024, 3, 4, 5, 6)


@pytest.mark.parametrize(
    "data",
    [
        b"Players\nBo Ek\nAnn Lee\n",
        b"Players\n\nFirst name;Surname;Character name\nAnn;Lee;The Witch\nBo;Ek;",
        b"Players,\nEmail,Name\nb@x.org,Bo Ek\nEmail,Name\na@x.org,Ann Lee",
        b"1. Ann Lee - The Witch\n2. Bo Ek",
        b"* Ann Lee (south)\n* Bo Ek: north",
        book(
            Answers=[
                ["Timestamp", "What is your name?", "Preferred team"],
                [SIGNED_UP, "Ann Lee", "South"],
                [SIGNED_UP, "Bo Ek"],
            ]
        ),
    ],
    ids=range(6),
)
def test_sign_up_forms_and_typed_lists_are_cast(data):
    assert read_roster("list", data, SEATS) == {"a": "Bo Ek", "b": "Ann Lee"}


@pytest.mark.parametrize("name", ["Lee, Ann", "Ann (the tall one)"])
def test_a_name_is_kept_whole(name):
    text = f"Name\n{name}" if "," in name else name
    assert read_roster("list", text.encode(), SEATS) == {"a": name}


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"name,role\n", "no names in it"),
        (b"role,email\nThe Duke,a@b.org", "headings lack 'name'"),
        (b"```\nname\nAnn\n```", "row 4: This row has no name"),
        (b"name,role\nLee, Ann,The Duke", "row 2: There are more cells"),
        (b"Name,Player\nThe Duke,Ann", "'Name' and 'Player' mean the same"),
        (b'Ann\n"Bo\nCy', "row 2: A cell opens"),
        (book(Saturday=[["Ann"]], Sunday=[["Bo"]]), "'Saturday' and 'Sunday'"),
    ],
    ids=range(7),
)
def test_a_list_that_could_be_miscast_is_refused(data, complaint):
    with pytest.raises(PackError, match=complaint):
        read_roster("list", data, SEATS)
