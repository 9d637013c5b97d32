"""Proposals and Schemes that an owner has added, which people carry out."""

from throneroom.sdk import HouseRule
from throneroom_god_emperor.records import Terms
from throneroom_god_emperor.rules import wording
from throneroom_god_emperor.state import GodEmperor


class HouseTerms(HouseRule[GodEmperor]):
    """A law that has come into force, or a Scheme that has struck."""


def call(game: GodEmperor, terms: Terms) -> None:
    """Have Control carry out a house rule. It names no seat: a Scheme's author is secret."""
    text = f"{wording.sentence(game, terms)}."
    game.alongside(HouseTerms("", game.name(terms.kind), text, terms.kind))
