"""Whoever is at the box during a guided check: its eyes, ears and fingers."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from kidgames.table.events import Button
from kidgames_firmware.doctor.findings import wrapped

YES, NO = "yes", "no"
LEFT_OUT = "nothing: I left it out"


class Topic(Enum):
    """What a question is about, so that a simulated person knows where to look."""

    SCREEN = auto()
    LIGHTS = auto()
    BUZZER = auto()
    SPEAKER = auto()
    # Only setup asks the rest.
    LANGUAGE = auto()
    SCREEN_PINS = auto()
    SCREEN_SIZE = auto()
    READER_KIND = auto()
    SPEAKER_KIND = auto()
    NEWLY_FITTED = auto()
    MOVING_A_WIRE = auto()
    TEACHING = auto()


class Person:
    def __init__(self, say: Callable[[str], None]) -> None:
        self.say = say

    def ask(self, topic: Topic, question: str, answers: Sequence[str]) -> str:
        self.tell(question)
        for number, answer in enumerate(answers, 1):
            self.say(f"  {number}  {answer}")
        return self.answer(topic, answers)

    def tell(self, words: str) -> None:
        self.say("\n" + wrapped(words))

    def answer(self, topic: Topic, answers: Sequence[str]) -> str:
        raise NotImplementedError

    def press(self, button: Button) -> None:
        which = "the big button" if button is Button.ROLL else "the small button"
        self.tell(f"Press {button.name}, {which}, and let go.")

    def lay_tag(self) -> None:
        self.tell("Lay one tag on the reader, and leave it there.")
