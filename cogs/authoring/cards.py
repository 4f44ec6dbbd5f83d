"""A saved problem's card, and the list of them."""

import math
from collections.abc import Sequence

from cogs.added.actions import (
    DebugProblem,
    ExportProblem,
    GiveSolution,
    ListProblems,
    RemoveProblem,
    SeeDissent,
    ShowProblem,
    TakeSolutionBack,
    Write,
)
from cogs.added.lack import lack_buttons
from cogs.added.lookup import member_of
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import PRIMARY, Reply, button, in_rows, page_buttons
from core.added import cards
from core.added.problem import Lack
from core.findings.added import authors, title
from core.store import juries, problems
from core.store.problems import Listed
from core.text.language import Speaker
from core.text.markup import lines

PAGE = 10


async def problem_card(interaction: Interaction, number: int, heading: str = "") -> Reply:
    say, who = voice(interaction), member_of(interaction)
    found, problem = await interaction.client.store.run(problems.load, who, number)
    solutions, has_given, is_outvoted = await interaction.client.store.run(juries.standing, who, found)
    lack = problem.lack(bool(solutions))
    text = lines(
        heading,
        "🧩 " + cards.facts(problem, say),
        say("problem.solutions", names=authors(solutions[:6])) if solutions else "",
        say(f"problem.lacks.{lack}") if lack else "",
    )
    first = [button(say("button.debug_mine"), DebugProblem(problem=number), style=PRIMARY)]
    first += [button(say("button.see_dissent"), SeeDissent(problem=number))] * is_outvoted
    helps = lack_buttons(interaction, number, lack) if lack else []
    helps += [button(say("button.give_solution"), GiveSolution(problem=number))] * (lack is not Lack.SOLUTION)
    helps += [button(say("button.withdraw_solution"), TakeSolutionBack(problem=number))] * has_given
    last = [button(say("button.export_problem"), ExportProblem(problem=number))]
    if found.may_edit(who):
        last.append(button(say("button.edit_problem"), Write(part="problem", problem=number)))
        last.append(button(say("button.remove_problem"), RemoveProblem(problem=number)))
    elif problem.description and who.user_id == found.describer_id:
        last.append(button(say("button.edit_description"), Write(part="description", problem=number)))
    return Reply(text, [first, helps, last])


def list_card(found: Sequence[Listed], page: int, say: Speaker) -> Reply:
    pages = max(1, math.ceil(len(found) / PAGE))
    page = min(page, pages - 1)
    shown = list(enumerate(found, 1))[page * PAGE : (page + 1) * PAGE]
    rows = [f"{number}\\. {title(each.full_title)}" for number, each in shown]
    numbers = [button(str(number), ShowProblem(problem=each.id)) for number, each in shown]
    turns = page_buttons(say, page, pages, lambda to: ListProblems(page=to))
    text = lines(say("problem.list", count=len(found)), *rows) if found else say("problem.none")
    return Reply(text, [*in_rows(numbers, 5), turns])
