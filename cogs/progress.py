"""/progress"""

from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, server_id, voice
from cogs.ui.replies import PRIMARY, Reply, button, send
from cogs.ui.slash import slash
from core.practice import cards
from core.store import scores
from core.text.markup import lines


@slash("progress")
async def progress(interaction: Interaction) -> None:
    say, guild_id = voice(interaction), server_id(interaction)
    record = await interaction.client.store.run(scores.progress, guild_id, interaction.user.id, now())
    weak, (won, lost), helped = (
        cards.weakest(record.tallies),
        record.games.get(False, (0, 0)),
        record.games.get(True),
    )
    text = lines(
        say("progress.here" if guild_id else "progress.elsewhere"),
        cards.accuracy(record.tallies, say) or say("progress.empty"),
        say("progress.weakest", kind=cards.kind_name(weak.topic, weak.kind, say)) if weak else "",
        say("progress.streak", days=record.streak) if guild_id else "",
        say("progress.games", won=won, lost=lost),
        say("progress.assisted", won=helped[0], lost=helped[1]) if helped else "",
    )
    row = (
        [button(say("button.practise"), "practice.kind", weak.topic, weak.kind, style=PRIMARY)]
        if weak
        else []
    )
    await send(interaction, Reply(text, [row]), private=True)


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(progress)
