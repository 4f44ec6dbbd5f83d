"""A solver's answer, with its buttons, from an option, a file, a sample or a form."""

from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

import discord

from cogs.runtime.clock import now
from cogs.runtime.faults import log_store_error
from cogs.solvers.actions import Animate, CopyInput, OutputFile, See, SeeSpiral, SnakeForm, SolveForm, Trace
from cogs.ui import heavy
from cogs.ui.context import Interaction, voice
from cogs.ui.forms import kept_for_fixing, open_form
from cogs.ui.heavy import Answer, Work, attach
from cogs.ui.reading import read_input
from cogs.ui.replies import PRIMARY, Button, Reply, button, send
from core.model.problem import Case, Parsed, Problem
from core.problems.spiral.problem import SPIRAL
from core.store import inputs
from core.store.database import Store, StoreError
from core.text.decode import encode_lines
from core.text.language import Refusal, Speaker
from core.text.markup import lines


def require_one(*inputs: object) -> None:
    if sum(each is not None for each in inputs) > 1:
        raise Refusal("snake.bad.conflict")


async def solve_given(
    interaction: Interaction,
    problem: Problem[Case],
    form: SnakeForm | SolveForm,
    text: str | None,
    file: discord.Attachment | None,
    example: int | None,
) -> Parsed[Case] | None:
    """The case that the options give. None if a form was opened for it, or it was refused."""
    require_one(text, file, example)
    if example is not None:
        if example > len(problem.samples):
            raise Refusal("solve.no_example", problem=problem.title, count=len(problem.samples))
        return Parsed(problem.samples[example - 1])
    if (given := file or text) is None:
        await open_form(interaction, form)
        return None
    async with kept_for_fixing(interaction, form, {}):
        return await read_input(interaction, Answer.new(form.private), problem, given)
    return None


async def answer(
    interaction: Interaction,
    problem: Problem[Case],
    parsed: Parsed[Case],
    private: bool,
    offers_input: bool = False,
) -> str:
    """Returns the text that it sent."""
    say, store, case = voice(interaction), interaction.client.store, parsed.case
    is_sample = case in problem.samples
    if problem.is_heavy:
        given, text = await heavy.slow(interaction, Answer.new(private), lambda: _written(problem, case, say))
    elif is_sample:
        given, text = _written_sample(problem, case, say)
    else:
        given, text = await heavy.quick(
            interaction, Answer.new(private), lambda: _written(problem, case, say)
        )
    text, row = lines(text, *map(say, parsed.notes)), []
    if len(given) > inputs.LONGEST:
        await _with_output(interaction, problem, case, lines(text, say("onefile.not_kept")), private)
        return text
    try:
        key = await (_sample_key(store, given) if is_sample else store.run(inputs.save, given, now()))
        row = _buttons(problem, key, say) + [button(say("button.copy"), CopyInput(key=key))] * offers_input
    except StoreError as error:  # the answer doesn't need the database
        log_store_error(error)
        text = lines(text, say("replay.unavailable"))
    await send(interaction, Reply(text, [row]), private=private)
    return text


async def _with_output(
    interaction: Interaction, problem: Problem[Case], case: Case, text: str, private: bool
) -> None:
    """No button can fetch the output later, so a list comes with the answer."""
    await send(interaction, Reply(text), private=private)
    if problem.prints_a_list:
        alt = voice(interaction)("solve.output")
        work = Work(f"{problem.number}.txt", alt, lambda: encode_lines(problem.output(case)))
        await attach(interaction, text, work, sent=True)


def _written(problem: Problem[Any], case: Any, say: Speaker) -> tuple[str, str]:
    return problem.write(case), problem.show(case, say)


_written_sample = cache(_written)
_saved: WeakKeyDictionary[Store, dict[str, tuple[str, int]]] = WeakKeyDictionary()


async def _sample_key(store: Store, given: str) -> str:
    """Samples are asked for again and again, and one write a minute keeps them stored."""
    saved, minute = _saved.setdefault(store, {}), now() // 60
    if given not in saved or saved[given][1] != minute:
        saved[given] = await store.run(inputs.save, given, now()), minute
    return saved[given][0]


def _buttons(problem: Problem[Any], key: str, say: Speaker) -> list[Button]:
    output = button(say("button.judge_output"), OutputFile(key=key, problem=problem.number))
    if problem.kit.replay is None:
        return [
            *([button(say("button.see.spiral"), SeeSpiral(key=key))] if problem is SPIRAL else []),
            output,
        ]
    return [
        button(say("button.replay"), See(key=key, problem=problem.number), style=PRIMARY),
        button(say("button.animate"), Animate(key=key, problem=problem.number)),
        *([button(say("button.trace"), Trace(key=key, problem=problem.number))] if problem.trace else []),
        *([output] if problem.prints_a_list else []),
    ]
