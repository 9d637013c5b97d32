"""Standing answers (SO-63), which spare a seat the same question again and again."""

from typing import Final, Literal, TypeAlias

from throneroom.sdk import Ask, Refusal, Standing, action
from throneroom_space_opera.state import SpaceOpera

Topic: TypeAlias = Literal["help", "hinder", "wealth", "ride", "vote", "calm"]

ASK: Final = "ask"
ALWAYS: Final = "always"
NEVER: Final = "never"
NOBODY_ASKED = "None of your citizens in play is asked this."

TOPICS: Final[dict[Topic, tuple[str, str, str]]] = {
    "help": ("Help your own rolls?", "Always help", "Never help"),
    "hinder": ("Hinder a rival's roll?", "Always hinder", "Always stand aside"),
    "wealth": ("Pay wealth to turn a die?", "Always buy your own successes", "Never pay"),
    "ride": ("Ride along when invited?", "Always ride along", "Never ride along"),
    "vote": ("Which way to vote?", "For your motions, against rivals'", "Always abstain"),
    "calm": ("Block a rival's guile?", "Always block", "Never block"),
}
"""What each topic is called, and what always and never mean for it."""


def standing_answer(game: SpaceOpera, citizen: str, topic: Topic) -> str:
    return game.answers.get(citizen, {}).get(topic) or (ALWAYS if topic == "help" else ASK)


def in_words(topic: Topic, answer: str) -> str:
    _, always, never = TOPICS[topic]
    return {ASK: "Ask me each time", ALWAYS: always, NEVER: never}[answer]


class StandingAnswers(Standing[SpaceOpera]):
    def open_to(self, game: SpaceOpera) -> list[str]:
        # A seat that is choosing its action has buttons enough.
        return [seat for seat in game.seats if game.deeds or seat != game.spotlight.seat]

    @action("SO-63", "Stop asking me…", public=True, weight=0.01)
    def set_answer(self, game: SpaceOpera, ask: Ask) -> None:
        topic = ask.one(
            "Which question should your citizens answer by themselves from now on?",
            TOPICS,
            label=lambda topic: TOPICS[topic][0],
            unless=lambda topic: (
                None if _concerned(game, ask.seat, topic) else Refusal(NOBODY_ASKED)
            ),
        )
        answer = ask.one(
            TOPICS[topic][0], [ASK, ALWAYS, NEVER], label=lambda answer: in_words(topic, answer)
        )
        team = _concerned(game, ask.seat, topic)
        citizens = ask.several(
            "For whom?",
            team,
            least=1,
            suggested=team,
            preview=lambda c: f"Now: {in_words(topic, standing_answer(game, c, topic))}",
        )
        ask.commit()
        for citizen in citizens:
            game.answers.setdefault(citizen, {})[topic] = answer


def _concerned(game: SpaceOpera, seat: str, topic: Topic) -> list[str]:
    return [c for c in game.team(seat) if topic != "calm" or game.power(c, "calm")]
