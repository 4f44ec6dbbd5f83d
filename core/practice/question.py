"""A finished question. It holds its own words and answer, so later generators can't change it."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from core.explain.mistakes import wording
from core.problems import practised
from core.sandbox.languages import Language
from core.teaching.question_kind import CELL, INPUT, NUMBERS, WORD, Draft, Facts, QuestionKind
from core.text.language import LANGUAGES, Speaker
from core.text.markup import lines

Text = dict[str, str]  # by language

KINDS: dict[tuple[str, str], QuestionKind] = {
    (topic.key, kind.key): kind for topic in practised().values() for kind in topic.kinds
}


@dataclass(frozen=True)
class Question:
    """Stored as JSON: a new field needs a default."""

    topic: str
    kind: str
    level: int
    facts: Facts
    prompt: Text
    figure: Text
    form: str
    answer: str
    working: Text
    choices: list[str]  # none if the answer is typed
    labels: dict[str, Text]
    aliases: dict[str, str]
    slips: dict[str, Text]  # a wrong answer → the known mistakes that give it
    # Where those above show Python: the figure and the working in each other programming language.
    translations: dict[str, dict[str, Text]] = field(default_factory=dict)

    @property
    def fingerprint(self) -> int:
        digest = hashlib.sha256(json.dumps([self.topic, self.kind, self.facts]).encode()).digest()
        return int.from_bytes(digest[:7])

    @property
    def program(self) -> str | None:
        """The name of the program that it shows."""
        return self.facts.get("program")

    def written_in(self, language: str) -> "Question":
        """For showing only. The choices and the answer are the same in every programming language."""
        found = self.translations.get(Language.CPP if language == Language.C else language)
        if found is None:
            return self
        figure = found["figure"]
        if language == Language.C:
            figure = {each: lines(Speaker(each)("puzzle.no_c"), text) for each, text in figure.items()}
        return replace(self, figure=figure, working=found["working"])

    def spell(self, answer: str, say: Speaker) -> str:
        """A canonical answer, as it is shown."""
        if answer in self.labels:
            return self.labels[answer][say.language]
        if self.form == INPUT:
            return answer.strip().replace("\n", " / ")
        listed = answer.replace(" ", ", ")
        return (
            f"({listed})"
            if self.form == CELL
            else listed or say("quiz.none")
            if self.form == NUMBERS
            else answer
        )


def generate(topic: str, kind: str, level: int, seed: int) -> Question:
    rng = Random(f"{topic}:{kind}:{level}:{seed}")
    draft = KINDS[topic, kind].make(rng, level)
    culprits: dict[str, dict[str, None]] = {}
    for key, given in draft.slips:
        if given != draft.answer:
            culprits.setdefault(given, {})[key] = None

    def named(keys: dict[str, None]) -> Text:
        return _both(
            lambda say: " / ".join(wording(practised()[topic].lead, key, say).name for key in list(keys)[:2])
        )

    return Question(
        topic=topic,
        kind=kind,
        level=level,
        facts=json.loads(json.dumps(draft.facts)),
        prompt=_both(lambda say: say(draft.prompt)),
        figure=_both(draft.figure),
        form=draft.form,
        answer=draft.answer,
        working=_both(draft.working),
        choices=_choices(draft, level, list(filter(draft.is_possible, culprits)), rng),
        labels={
            word: {each: Speaker(each)(label) for each in LANGUAGES} for word, label in draft.words.items()
        },
        aliases=dict(draft.aliases),
        slips={given: named(keys) for given, keys in culprits.items()},
        translations={
            language: {"figure": _both(version.figure), "working": _both(version.working)}
            for language, version in draft.translations.items()
        },
    )


def _both(render: Callable[[Speaker], str]) -> Text:
    return {language: render(Speaker(language)) for language in LANGUAGES}


def _choices(draft: Draft, level: int, wrong: list[str], rng: Random) -> list[str]:
    """Level 1 offers buttons, if the known mistakes give enough wrong ones."""
    if draft.form == WORD:
        return list(draft.words) if level == 1 or not draft.aliases else []
    if level > 1 or len(wrong) < 2:
        return []
    choices = [draft.answer, wrong[0], *rng.sample(wrong[1:], min(2, len(wrong) - 1))]
    rng.shuffle(choices)
    return choices
