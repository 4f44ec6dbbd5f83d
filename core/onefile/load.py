"""A file's parts, as the record that every command takes."""

from collections import deque
from functools import cache, partial
from importlib import import_module

from core.boards import frames
from core.boards.frames import Frame, Look
from core.description.pasted import find_pasted
from core.description.plans import Input
from core.description.read import MAX_INPUT
from core.description.syntax import write
from core.model.problem import Kit, Parsed, Problem, Replay
from core.onefile import teaching
from core.onefile.cases import cases_of, typed
from core.onefile.file import Case, ProblemFile
from core.onefile.index import Entry
from core.onefile.tracks import tracks
from core.text.language import Message, Refusal, Speaker, catalogue, phrase
from core.text.markup import block, excerpt, lines, quote
from core.text.paste import compare_posted

__all__: list[str] = []

SHORT_ANSWER = 20  # characters
# The usual words ask for another description, which is no choice here.
FOR_MEMBERS = {"described.joined": "onefile.joined", "described.parted": "onefile.parted"}


@cache
def load(entry: Entry) -> Problem[Case]:
    module = import_module(entry.module)
    file = ProblemFile.of(module)
    check, play = file.check, file.frames
    looks = [look for each in vars(module).values() for look in _looks_in(each)]
    for key, (english, korean) in teaching.messages(entry, file):
        catalogue()[f"{entry.number}.{key}"] = {"en": english, "ko": korean}
    return Problem(
        entry.number,
        topic=str(entry.number),
        names=(),
        time_limit=file.seconds,
        memory_limit=file.megabytes,
        seconds_for=file.seconds_for,
        megabytes_for=file.megabytes_for,
        samples=tuple(typed(file, given) for given, _ in file.samples),
        parse=partial(_parse, file),
        write=lambda case: case.input.text,
        output=lambda case: case.output,
        show=partial(_show, entry),
        trace=(lambda case: frames.trace(play(*case.values))) if play else None,
        check=(lambda case, printed: check(printed.split(), *case.values)) if check else None,
        load_kit=lambda: Kit(
            cases_of(file),
            teaching.mistakes(file),
            replay=_replay(file, looks),
            questions=teaching.questions(file),
            tracks=tracks,
        ),
        input_limit=MAX_INPUT,
        own_title=entry.title,
        statement=phrase(*file.statement) if file.statement else None,
        prints_a_list=any(not output.lstrip("-").isdigit() for _, output in file.samples),
    )


def _parse(file: ProblemFile, text: str) -> Parsed[Case]:
    try:
        found = find_pasted(file.description, text)
    except Refusal as refusal:
        refusal.message.key = FOR_MEMBERS.get(refusal.message.key, refusal.message.key)
        raise
    given = write(file.description.body, found.case)
    case = Case(Input(given), file, found.case)
    if broken := case.broken:
        line = given.split("\n", broken.line)[broken.line - 1]
        raise Refusal("onefile.broken", line=broken.line, found=quote(line, 26), why=broken.why)
    is_comparable = found.answer and len(case.output) == 1 and case.output[0].lstrip("-").isdigit()
    return Parsed(case, found.notes + (compare_posted(found.answer, case.output[0]) if is_comparable else ()))


def _show(entry: Entry, case: Case, say: Speaker) -> str:
    file, answer = case.file, "\n".join(case.output)
    reason: Frame | Message | None = None
    if file.show:
        reason = file.show(*case.values)
    elif file.frames:
        reason = deque(file.frames(*case.values), maxlen=1)[0]
    if answer and len(answer) <= SHORT_ANSWER and "\n" not in answer:
        heading = f"**{answer}** · {say(entry.title)}"
    else:
        heading = lines(say(entry.title), block(excerpt(answer, 10)) if answer else say("onefile.no_output"))
    told = frames.describe(reason, say) if isinstance(reason, Frame) else say(reason) if reason else ""
    return lines(heading, told, say("onefile.one_of_several") if file.check else "")


def _looks_in(value: object) -> list[Look]:
    held = (
        value.values() if isinstance(value, dict) else value if isinstance(value, tuple | list) else [value]
    )
    return [each for each in held if isinstance(each, Look)]


def _replay(file: ProblemFile, looks: list[Look]) -> Replay[Case] | None:
    play = file.frames
    if play is None:
        return None

    def animation(case: Case) -> bytes:
        from core.boards import film  # Pillow

        return film.animation(lambda: play(*case.values))

    def legend(say: Speaker) -> str:
        first = next(iter(play(*typed(file, file.samples[0][0]).values)))
        heading = next(iter(first.numbers))
        entries = [(look.plain or look.emoji, look.name(say)) for look in looks]
        return lines(say("any.replay.animation", number=heading(say)), frames.legend(entries))

    return Replay(
        lambda case: play(*case.values),
        lambda case, frame, say: frames.describe(frame, say),
        animation,
        legend,
    )
