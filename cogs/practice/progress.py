"""/progress"""

from cogs.practice.actions import PractiseKind
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.replies import PRIMARY, Reply, button, send
from cogs.ui.slash import slash
from core.homework.term import own_record
from core.practice import cards
from core.problems.stones.ladder import STAGES
from core.store import scores
from core.text.markup import lines


class Records(Cog):
    @slash("progress")
    async def progress(self, interaction: Interaction) -> None:
        say, guild_id = voice(interaction), server_id(interaction)
        record = await self.store.run(scores.progress, guild_id, interaction.user.id, now())
        weak = cards.weakest(record.tallies)
        won, lost = record.games.get(False, (0, 0))
        helped = record.games.get(True)
        text = lines(
            say("progress.here" if guild_id else "progress.elsewhere"),
            own_record(record.homework, say),
            cards.accuracy(record.tallies, say) or say("progress.empty"),
            say("progress.weakest", kind=cards.kind_name(weak.topic, weak.kind, say)) if weak else "",
            say("progress.passed", problems=", ".join(map(str, record.passed))) if record.passed else "",
            say("progress.streak", days=record.streak) if guild_id else "",
            say("progress.games", won=won, lost=lost),
            say("progress.assisted", won=helped[0], lost=helped[1]) if helped else "",
            say("ladder.progress", stage=record.stage, stages=len(STAGES)) if record.stage else "",
        )
        row = []
        if weak:
            row.append(
                button(say("button.practise"), PractiseKind(topic=weak.topic, kind=weak.kind), style=PRIMARY)
            )
        await send(interaction, Reply(text, [row]), private=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Records(bot))
