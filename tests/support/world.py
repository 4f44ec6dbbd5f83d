"""A simulated server with the real bot in it. Interactions go through discord.py's own dispatch."""

import re
from contextlib import asynccontextmanager

import discord
import simcord
from simcord.results import ResponseMessage

from bot import create_bot
from cogs.app.demo_page import member_locales
from cogs.ui.confirm import DOUBLE_TAP, is_too_soon
from cogs.ui.replies import Button, Reply
from core.host.settings import Settings
from core.store.database import Store
from core.text.language import Speaker
from tests.support.limits import check_request

MINUTE, HOUR, DAY = 60, 3600, 86400


def first_bold(text):
    return re.search(r"\*\*(.+?)\*\*", text)[1]


def buttons(message):
    return [button for row in message.components for button in row["components"]]


def labels(message):
    return [button.get("label") for button in buttons(message)]


def first_block(text):
    return re.search(r"```\w*\n(.*?)```", text, re.DOTALL)[1]


def prefilled(form):
    return form.modal["components"][0]["component"].get("value")


def whole_text(message):
    return "\n".join([message.content, *(f"{embed.title}\n{embed.description}" for embed in message.embeds)])


def seeded_bot(path, seed, settings=None):
    bot = create_bot(settings or Settings(), Store(path), shard_count=1)
    bot.rng.seed(seed)
    return bot


class World:
    def __init__(self, env, language, path, locales):
        self.env, self.path, self.locales, self.say = env, path, locales, Speaker(language)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("study")
        self.me, self.other = self.member("mina"), self.member("jun")
        role = self.guild.create_role("leader", permissions=discord.Permissions(manage_guild=True))
        self.leader = self.guild.add_member(env.create_user("leader"), roles=[role])

    def run_code(self, trusted=False):
        """Switch running on, without the checks of languages that the test doesn't use."""
        guilds = frozenset([self.guild.id] if trusted else [])
        self.env.bot.hunts.settings = Settings(run_code=True, trusted_guilds=guilds)

    def member(self, name):
        return self.guild.add_member(self.env.create_user(name))

    async def slash(self, name, by=None, where=None, **options):
        """The reply, or the result that holds a form."""
        return self.outcome(await (by or self.me).slash(where or self.channel, name, **options))

    async def click(self, message, key, by=None, **values):
        return await self.press(message, self.say(f"button.{key}", **values), by)

    async def press(self, message, label, by=None):
        """As a member who reads a question before answering it."""
        at_ms = int(self.env.now().timestamp() * 1000)
        drawn = message.components if isinstance(message, ResponseMessage) else []
        if any(is_too_soon(each["custom_id"], at_ms) for row in drawn for each in row["components"]):
            await self.env.advance_time(DOUBLE_TAP / 1000 + 0.01)
        return await self.tap(message, label, by)

    async def tap(self, message, label, by=None):
        """At once, as the second half of a double tap."""
        return self.outcome(await (by or self.me).click(message, label=label))

    async def pick(self, message, words, by=None):
        """From the message's menu, the option with these words in it."""
        (menu,) = [each for each in buttons(message) if "options" in each]
        (option,) = [each for each in menu["options"] if words in each["label"]]
        return self.outcome(
            await (by or self.me).select(message, [option["value"]], custom_id=menu["custom_id"])
        )

    async def forge(self, custom_id, by=None):
        """Click a button with this id, as on a message from another release."""
        with self.env.time_context():
            view = Reply("old", [[Button("old", custom_id)]]).payload()
            message = await self.env.bot.get_channel(self.channel.id).send(**view)
        return await self.press(message, "old", by)

    async def submit(self, form, by=None, **values):
        result = await (by or self.me).submit_modal(form, values)
        assert result.modal is None, "a form can't answer a form"
        return self.outcome(result)

    @staticmethod
    def outcome(result):
        assert result.acknowledged and (result.followups or not result.deferred or result.response.content)
        return result if result.modal else (result.followups or [result.response])[-1]

    def refused(self, reply, key, **values):
        assert reply.ephemeral and self.say(key, **values) in reply.content

    def file(self, message):
        (attachment,) = message.attachments
        return self.env.backend.cdn.get(attachment.url)

    def posts(self, channel=None):
        """What everyone in the channel can see."""
        messages = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [message for each in messages if not (message := ResponseMessage(self.env, each)).ephemeral]

    async def sql(self, query, *values):
        return await self.env.bot.store.run(lambda db: [tuple(row) for row in db.execute(query, values)])

    async def restart(self, downtime=0, meanwhile=None):
        """A new bot on the same file. During the downtime a client that does nothing stands in."""
        store, seed = self.env.bot.store, self.env.bot.rng.random()
        if downtime or meanwhile:
            await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
            if meanwhile:
                meanwhile()
            await self.env.advance_time(downtime)
        await self.env.restart_bot(seeded_bot(self.path, seed))
        store.close()


@asynccontextmanager
async def open_world(language, path):
    locales = {}
    with member_locales(lambda user_id: locales.get(user_id, "ko" if language == "ko" else "en-US")):
        # Not simcord.run(), which must begin and end in one task; a fixture doesn't.
        env = simcord.Env(seeded_bot(path, 0), settle_timeout=200)
        await env.start()
        try:
            world = World(env, language, path, locales)
            await env.settle()
            yield world
        finally:
            await env.shutdown()
            env.bot.store.close()
    env.raise_errors()
    for request in env.http_requests:
        check_request(request.path, request.json)
