"""/help, and the demo's own buttons under it."""

from collections.abc import Sequence

from discord import app_commands

from cogs.debug.example import example_for, run_example
from cogs.help.actions import HelpPage, SkipDays, TryDebug
from cogs.help.pages import PAGES, opening, page
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import SUCCESS, Button, Reply, button, in_rows, send, show_privately
from cogs.ui.slash import slash
from core.problems.snake.problem import SNAKE
from core.sandbox.languages import Language
from core.text.language import Speaker
from core.text.markup import lines

SKIPS = {1: "day", 7: "week"}


def skip_buttons(say: Speaker) -> list[Button]:
    return [button(say(f"help.button.skip_{name}"), SkipDays(days=days)) for days, name in SKIPS.items()]


class Help(Cog):
    def buttons(self, say: Speaker, shown: str = "") -> list[Sequence[Button]]:
        pages = [button(say(f"help.button.{each}"), HelpPage(page=each), off=each == shown) for each in PAGES]
        demo = [
            button(say("help.button.try_debug"), TryDebug(), style=SUCCESS),
            button(say("help.button.try_added"), TryDebug(added=True), style=SUCCESS),
            *skip_buttons(say),
        ]
        return [*in_rows(pages, 3), demo if self.bot.demo else []]

    @slash("help")
    async def show_help(self, interaction: Interaction) -> None:
        say = voice(interaction)
        may_run = not self.bot.hunts.obstacle(Language.PYTHON, interaction.guild_id)
        await send(interaction, Reply(opening(may_run, say), self.buttons(say)), private=False)

    @action
    async def turn_page(self, interaction: Interaction, click: HelpPage) -> None:
        require(click.page in PAGES)
        say, url = voice(interaction), self.bot.settings.privacy_url
        tree = self.bot.tree.walk_commands()
        commands = [each.qualified_name for each in tree if isinstance(each, app_commands.Command)]
        policy = say("help.policy", url=url) if url and click.page == "privacy" else ""
        text = lines(page(click.page, commands, say), policy)
        await show_privately(interaction, Reply(text, self.buttons(say, click.page)))

    @action
    async def try_debug(self, interaction: Interaction, click: TryDebug) -> None:
        require(self.bot.demo is not None)
        assert self.bot.demo
        demo = self.bot.demo
        if click.added:
            await run_example(interaction, demo.added_problem, demo.wrong_sum)
        else:
            await run_example(interaction, SNAKE.number, example_for(interaction, SNAKE.number))

    @action
    async def skip_days(self, interaction: Interaction, click: SkipDays) -> None:
        require(self.bot.demo is not None and click.days in SKIPS)
        assert self.bot.demo
        self.bot.demo.days_to_skip += click.days
        say = voice(interaction)
        passed = say(f"demo.skipped_{SKIPS[click.days]}")
        await send(interaction, Reply(passed, [skip_buttons(say)]), private=False)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Help(bot))
