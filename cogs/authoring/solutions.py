"""Solutions that are given to a problem itself, and the input on which one was outvoted."""

from collections import deque

from cogs.added.actions import AskForSolution, GivenSolutionForm, GiveSolution, SeeDissent, TakeSolutionBack
from cogs.added.lookup import member_of
from cogs.findings.actions import RunCode
from cogs.findings.cards import copy_buttons, input_files
from cogs.findings.code import given_code, require_running, take_code
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, require_server, voice
from cogs.ui.forms import Entries, open_form
from cogs.ui.replies import PRIMARY, Reply, button, send
from core.added.problem import Solution, is_only_a_function
from core.findings.added import title
from core.findings.render import LONGEST_INPUT, Renderer
from core.sandbox.languages import Language
from core.store import juries, problems, submissions
from core.text import markup
from core.text.language import Message, Refusal
from core.text.markup import copyable, lines


class GivenSolutions(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._asked: deque[tuple[int, int]] = deque(maxlen=200)  # enough to catch a second click

    @action
    async def ask(self, interaction: Interaction, click: AskForSolution) -> None:
        require_server(interaction)
        say, found = (
            voice(interaction),
            await self.store.run(problems.find, member_of(interaction), click.problem),
        )
        if (mark := (interaction.user.id, found.id)) in self._asked:
            raise Refusal("problem.asked_already")
        self._asked.append(mark)
        text = say(
            "problem.asks", name=markup.name(interaction.user.display_name), problem=title(found.full_title)
        )
        give = button(say("button.give_solution"), GiveSolution(problem=found.id), style=PRIMARY)
        await send(interaction, Reply(text, [[give]]), private=False)

    @action
    async def offer(self, interaction: Interaction, click: GiveSolution) -> None:
        require_running(interaction)
        await self.store.run(problems.find, member_of(interaction), click.problem)
        await open_form(
            interaction,
            GivenSolutionForm(problem=click.problem),
            above=voice(interaction)("problem.given_terms"),
        )

    @action
    async def given(self, interaction: Interaction, form: GivenSolutionForm, entries: Entries) -> None:
        say, code = voice(interaction), await take_code(interaction, given_code(entries), form.problem)
        if not code.language:
            raise Refusal("problem.which_language")
        require_running(interaction, Language(code.language))
        if is_only_a_function(code.source):
            raise Refusal("added.only_a_function")
        await self.store.run(
            problems.give, member_of(interaction), form.problem, Solution(code.language, code.source)
        )
        await self.store.run(submissions.add, code, now())
        row = [
            button(say("button.debug"), RunCode(submission_id=code.id)),
            button(say("button.withdraw_solution"), TakeSolutionBack(problem=form.problem)),
        ]
        await send(
            interaction,
            Reply(lines(say("problem.given"), "-# " + say("problem.given_terms")), [row]),
            private=True,
        )

    @action
    async def take_back(self, interaction: Interaction, click: TakeSolutionBack) -> None:
        await self.store.run(problems.take_back, member_of(interaction), click.problem)
        await send(interaction, Reply(voice(interaction)("homework.withdrawn")), private=True)

    @action
    async def see(self, interaction: Interaction, click: SeeDissent) -> None:
        say, (name, dissent) = (
            voice(interaction),
            await self.store.run(juries.load_dissent, click.problem, interaction.user.id),
        )
        words = Renderer(say)
        text = lines(
            say("problem.dissent", problem=title(name)),
            copyable(dissent.input) if len(dissent.input) <= LONGEST_INPUT else say("debug.in_file"),
            words.section(
                Message(
                    "added.expected.several" if dissent.agreeing else "added.expected.test",
                    count=dissent.agreeing,
                ),
                dissent.right,
            ),
            say("problem.dissent_crash")
            if dissent.crashed
            else words.section("compare.actual", dissent.printed),
            say("problem.dissent_caveat") if dissent.agreeing else "",
        )
        files = await input_files(interaction, dissent.input) if may_attach(interaction) else []
        await send(
            interaction,
            Reply(text, [await copy_buttons(interaction, dissent.input)], files=files),
            private=True,
        )


async def setup(bot: Bot) -> None:
    await bot.add_cog(GivenSolutions(bot))
