"""/diagnose"""

from dataclasses import replace

from cogs.findings.actions import EnterOutput, Failed, OutputForm, Share, Undo
from cogs.findings.cards import told_card
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.solvers.actions import CopyInput
from cogs.ui import heavy
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.forms import Entries, open_form
from cogs.ui.heavy import Answer
from cogs.ui.replies import PRIMARY, Reply, button, defer, send, update
from cogs.ui.slash import problem_choices, slash
from core.model.problem import Failure
from core.problems import find_problem
from core.store import dialogues, inputs
from core.store.dialogues import Dialogue, Step
from core.submission.diagnose import consult
from core.submission.output import read_output


class Diagnose(Cog):
    @slash("diagnose", problem=problem_choices(lambda each: each.has_mistakes))
    async def diagnose(self, interaction: Interaction, problem: str) -> None:
        dialogue = Dialogue(interaction.id, find_problem(problem).number)
        await defer(interaction, private=True)
        await self.store.run(dialogues.create, dialogue, server_id(interaction), interaction.user.id, now())
        await send(interaction, await self.reply(interaction, dialogue), private=True)

    @action
    async def enter(self, interaction: Interaction, click: EnterOutput) -> None:
        await open_form(
            interaction, OutputForm(dialogue_id=click.dialogue_id, seen=click.seen, key=click.key)
        )

    @action
    async def entered(self, interaction: Interaction, form: OutputForm, entries: Entries) -> None:
        await self.record(interaction, form, read_output(entries.text("output"), drop_label=False).case)

    @action
    async def failed(self, interaction: Interaction, click: Failed) -> None:
        require(click.how in [each.value for each in Failure])
        await self.record(interaction, click, Failure(click.how))

    @action
    async def undo(self, interaction: Interaction, click: Undo) -> None:
        await self.advance(interaction, click, None)

    async def record(self, interaction: Interaction, at: OutputForm | Failed, printed: str | Failure) -> None:
        text = await self.store.run(inputs.load, at.key, now())
        step = Step(text, "", printed.value) if isinstance(printed, Failure) else Step(text, printed)
        await self.advance(interaction, at, step)

    async def advance(
        self, interaction: Interaction, at: OutputForm | Failed | Undo, step: Step | None
    ) -> None:
        user_id = interaction.user.id
        dialogue = await self.store.run(dialogues.advance, at.dialogue_id, user_id, at.seen, step, now())
        await interaction.response.defer()
        await update(interaction, await self.reply(interaction, dialogue))

    async def reply(self, interaction: Interaction, dialogue: Dialogue) -> Reply:
        """The next input, or the diagnosis. The interaction has been acknowledged."""
        say, problem, seen = voice(interaction), find_problem(str(dialogue.problem)), len(dialogue.steps)
        answers = [
            (step.input, Failure(step.failure) if step.failure else step.output) for step in dialogue.steps
        ]
        await heavy.know_mistakes(interaction, Answer.PRIVATE, problem)
        turn = await heavy.quick(interaction, Answer.PRIVATE, lambda: consult(problem, answers, say))
        undo = [button(say("button.undo"), Undo(dialogue_id=dialogue.id, seen=seen))] if seen else []
        if turn.case is None:
            return Reply(turn.text, [[button(say("button.share"), Share()), *undo]])
        if turn.finished:
            card = await told_card(interaction, problem, turn.text, problem.write(turn.case), turn.mistakes)
            return replace(card, rows=[*card.rows, undo])
        key = await self.store.run(inputs.save, problem.write(turn.case), now())
        row = [
            button(
                say("button.enter_output"),
                EnterOutput(dialogue_id=dialogue.id, seen=seen, key=key),
                style=PRIMARY,
            )
        ]
        row += [
            button(
                say(f"button.{each.value}"),
                Failed(dialogue_id=dialogue.id, seen=seen, key=key, how=each.value),
            )
            for each in Failure
        ]
        return Reply(turn.text, [row, [button(say("button.copy"), CopyInput(key=key)), *undo]])


async def setup(bot: Bot) -> None:
    await bot.add_cog(Diagnose(bot))
