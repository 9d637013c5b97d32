"""What a game is written with. `docs/sdk.md` is the guide."""

from throneroom.sdk.art import bundled_art, ink_on, inset, path_data, stars, svg
from throneroom.sdk.ask import Ask
from throneroom.sdk.board import Board, Link, Place, region
from throneroom.sdk.bots import Bot, Decision, Move
from throneroom.sdk.box import Box, Colour, Rules, Seat, Setting
from throneroom.sdk.cards import FACE_DOWN
from throneroom.sdk.chance import Chance
from throneroom.sdk.choices import Answer, Choice, Option
from throneroom.sdk.common_steps import Consent, Debt, Judgement, Reactions, Scene, Sealed
from throneroom.sdk.countdown import Countdown
from throneroom.sdk.game import Game, Result
from throneroom.sdk.log import Glide
from throneroom.sdk.pack import Pack
from throneroom.sdk.pieces import Piece, Pieces
from throneroom.sdk.problems import PackError, Problem
from throneroom.sdk.refusal import Refusal
from throneroom.sdk.region_maps import RegionMap, read_region_map
from throneroom.sdk.scenery import CardFace, Label, Scenery
from throneroom.sdk.sight import CONTROL, EVERYONE, NOBODY, Hidden, Own, Public
from throneroom.sdk.steps import Standing, Step, action
from throneroom.sdk.trades import CardGoods, Goods, Lot, Market, Offer, StockGoods
from throneroom.sdk.umpiring import Adjustable
from throneroom.sdk.view import (
    AnyBlock,
    CardRow,
    Dice,
    Die,
    Grid,
    Hand,
    Item,
    Items,
    SeatCard,
    Shade,
    Shortcut,
    Stat,
    Stroke,
    Token,
    Tone,
    Track,
    View,
)
from throneroom.sdk.votes import Ballot, Count, Poll, Side, Tally, Voter
from throneroom.sdk.words import about, counted, listed, percent, suggestion

__all__ = [
    "CONTROL",
    "EVERYONE",
    "FACE_DOWN",
    "NOBODY",
    "Adjustable",
    "Answer",
    "AnyBlock",
    "Ask",
    "Ballot",
    "Board",
    "Bot",
    "Box",
    "CardFace",
    "CardGoods",
    "CardRow",
    "Chance",
    "Choice",
    "Colour",
    "Consent",
    "Count",
    "Countdown",
    "Debt",
    "Decision",
    "Dice",
    "Die",
    "Game",
    "Glide",
    "Goods",
    "Grid",
    "Hand",
    "Hidden",
    "Item",
    "Items",
    "Judgement",
    "Label",
    "Link",
    "Lot",
    "Market",
    "Move",
    "Offer",
    "Option",
    "Own",
    "Pack",
    "PackError",
    "Piece",
    "Pieces",
    "Place",
    "Poll",
    "Problem",
    "Public",
    "Reactions",
    "Refusal",
    "RegionMap",
    "Result",
    "Rules",
    "Scene",
    "Scenery",
    "Sealed",
    "Seat",
    "SeatCard",
    "Setting",
    "Shade",
    "Shortcut",
    "Side",
    "Standing",
    "Stat",
    "Step",
    "StockGoods",
    "Stroke",
    "Tally",
    "Token",
    "Tone",
    "Track",
    "View",
    "Voter",
    "about",
    "action",
    "bundled_art",
    "counted",
    "ink_on",
    "inset",
    "listed",
    "path_data",
    "percent",
    "read_region_map",
    "region",
    "stars",
    "suggestion",
    "svg",
]
