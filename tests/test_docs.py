import re
from pathlib import Path

import pytest

from throneroom import sdk, testing

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_reference_has_every_public_name():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs" / "sdk-reference.md").read_text("utf-8")))
    assert {*sdk.__all__, *testing.__all__} - named == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
