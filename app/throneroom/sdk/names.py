"""Every name that `throneroom.sdk` exports."""

from throneroom.sdk.actions.ask import Ask
from throneroom.sdk.actions.bots import Bot, Decision, Move
from throneroom.sdk.actions.choices import (
    Answer,
    Choice,
    Combination,
    Effect,
    Option,
    Party,
    Sequel,
    Total,
)
from throneroom.sdk.actions.refusal import Refusal, refuse
from throneroom.sdk.actions.steps import Standing, Step, action
from throneroom.sdk.box import Box, Colour, Rule, Seat, Setting
from throneroom.sdk.display.art import bundled_art, ink_on, inset, path_data, stars, stretched, svg
from throneroom.sdk.display.board import Board, Link, Place, region
from throneroom.sdk.display.endings import Feat, Runner, Score, Slide
from throneroom.sdk.display.moments import Contender, Moment, Sound, Transfer, Weight
from throneroom.sdk.display.parts import part
from throneroom.sdk.display.scenery import CardFace, Label, Scenery
from throneroom.sdk.display.view import (
    AnyBlock,
    CardRow,
    Dice,
    Die,
    Grid,
    Hand,
    Holder,
    Item,
    Items,
    SeatCard,
    Shade,
    Shortcut,
    Spotlight,
    Stat,
    Stroke,
    Token,
    Tone,
    Track,
    View,
    Working,
)
from throneroom.sdk.display.words import about, capitalised, counted, listed, percent, suggestion
from throneroom.sdk.mechanics.consent import Consent
from throneroom.sdk.mechanics.countdown import Countdown
from throneroom.sdk.mechanics.debt import Debt
from throneroom.sdk.mechanics.goods import CardGoods, Goods, Lot, Market, NamedCards, StockGoods
from throneroom.sdk.mechanics.handling import Handling, Spare
from throneroom.sdk.mechanics.house_rules import HouseRule
from throneroom.sdk.mechanics.judgements import Judgement
from throneroom.sdk.mechanics.mirroring import MirroredPhase
from throneroom.sdk.mechanics.one_seat import OneSeat, SeatStep
from throneroom.sdk.mechanics.order import after, leaders, sole_leader, starting_with
from throneroom.sdk.mechanics.reactions import Reactions
from throneroom.sdk.mechanics.scenes import Scene
from throneroom.sdk.mechanics.sealed import Sealed
from throneroom.sdk.mechanics.trades import Offer
from throneroom.sdk.mechanics.votes import Ballot, Count, Poll, Side, Tally, Voter
from throneroom.sdk.packs.maps.regions import RegionMap, link_stroke, read_region_map
from throneroom.sdk.packs.pack import Pack
from throneroom.sdk.packs.plans import BoardPlan, StartingPiece, on_a_picture
from throneroom.sdk.packs.problems import PackError, Problem
from throneroom.sdk.rules import Rules
from throneroom.sdk.state.cards import FACE_DOWN
from throneroom.sdk.state.chance import Chance
from throneroom.sdk.state.control import Adjustable
from throneroom.sdk.state.game import Game, Result
from throneroom.sdk.state.log import Glide
from throneroom.sdk.state.pieces import Piece, Pieces
from throneroom.sdk.state.visibility import CONTROL, EVERYONE, NOBODY, Hidden, Own, Public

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
    "BoardPlan",
    "Bot",
    "Box",
    "CardFace",
    "CardGoods",
    "CardRow",
    "Chance",
    "Choice",
    "Colour",
    "Combination",
    "Consent",
    "Contender",
    "Count",
    "Countdown",
    "Debt",
    "Decision",
    "Dice",
    "Die",
    "Effect",
    "Feat",
    "Game",
    "Glide",
    "Goods",
    "Grid",
    "Hand",
    "Handling",
    "Hidden",
    "Holder",
    "HouseRule",
    "Item",
    "Items",
    "Judgement",
    "Label",
    "Link",
    "Lot",
    "Market",
    "MirroredPhase",
    "Moment",
    "Move",
    "NamedCards",
    "Offer",
    "OneSeat",
    "Option",
    "Own",
    "Pack",
    "PackError",
    "Party",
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
    "Rule",
    "Rules",
    "Runner",
    "Scene",
    "Scenery",
    "Score",
    "Sealed",
    "Seat",
    "SeatCard",
    "SeatStep",
    "Sequel",
    "Setting",
    "Shade",
    "Shortcut",
    "Side",
    "Slide",
    "Sound",
    "Spare",
    "Spotlight",
    "Standing",
    "StartingPiece",
    "Stat",
    "Step",
    "StockGoods",
    "Stroke",
    "Tally",
    "Token",
    "Tone",
    "Total",
    "Track",
    "Transfer",
    "View",
    "Voter",
    "Weight",
    "Working",
    "about",
    "action",
    "after",
    "bundled_art",
    "capitalised",
    "counted",
    "ink_on",
    "inset",
    "leaders",
    "link_stroke",
    "listed",
    "on_a_picture",
    "part",
    "path_data",
    "percent",
    "read_region_map",
    "refuse",
    "region",
    "sole_leader",
    "stars",
    "starting_with",
    "stretched",
    "suggestion",
    "svg",
]
