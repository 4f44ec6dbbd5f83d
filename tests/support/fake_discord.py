"""A small Discord on loopback, for what simcord can't show: real processes, concurrency and retries."""

import asyncio
import itertools
import json
import os
import re
import sys
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from aiohttp import web

from cogs.ui.confirm import is_too_soon
from core.sandbox.launcher import family
from tests.support import payloads
from tests.support.limits import check_request

ROOT = Path(__file__).parents[2]
TOKEN = "fake.token.never-to-be-logged"
PATIENCE = 120  # seconds until a test gives up; not a speed limit


def answer(body, status=200, **headers):
    # discord.py wants exactly this Content-Type, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


@dataclass
class Exchange:
    """One interaction and the bot's first response."""

    message: dict | None  # what was clicked, then what was sent
    answered: asyncio.Future = field(default_factory=asyncio.Future)
    sent_at: float = field(default_factory=time.perf_counter)
    latency: float = 0
    form: dict | None = None
    follow_up: dict | None = None

    @property
    def text(self):
        return self.message["content"]

    async def outcome(self):
        """The message that answers it. One that is slow in coming is an edit or a follow-up."""
        # A placeholder of the wrong privacy is edited to "…" on its way out.
        await until(lambda: self.follow_up or self.text not in ("", "…"))
        return self.follow_up or self.message


class FakeDiscord:
    def __init__(self, folder, checking):
        self.folder, self.checking, self.python = folder, checking, [sys.executable]
        self.ids = itertools.count(1 << 60)
        self.exchanges, self.messages, self.files, self.sockets = {}, {}, {}, {}
        self.syncs, self.faults, self.violations, self.handshakes = [], [], [], []
        self.commands, self.gateway_faults, self.sent = {}, [], []
        self.rate, self.throttled = None, 0  # a global limit on channel requests a second
        self.shards, self.sequence, self.process, self.port = 1, 0, None, 0

    # The bot's process

    async def launch(self, script=ROOT / "bot.py", **settings):
        self.log_path = self.folder / f"bot-{next(self.ids)}.log"
        names = ("GUILD_ID", "DATABASE_PATH", "LOG_LEVEL", "RUN_CODE", "TRUSTED_GUILDS")
        environment = {name: value for name, value in os.environ.items() if name not in names} | {
            "PYTHONPATH": str(Path(__file__).parent / "loopback"),
            "FAKE_DISCORD_PORT": str(self.port),
            "DISCORD_TOKEN": TOKEN,
            **settings,
        }
        with self.log_path.open("wb") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.python, script, cwd=self.folder, env=environment, stdout=log, stderr=log
            )

    async def start(self, *args, **settings):
        self.sockets.clear()
        await self.launch(*args, **settings)
        await until(lambda: len(self.sockets) == self.shards or self.process.returncode is not None)
        assert self.process.returncode is None, self.log

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    async def kill(self):
        if self.process and self.process.returncode is None:
            for each in family(self.process):  # a contained bot is a wrapper's child
                with suppress(psutil.Error):
                    each.kill()
            await self.process.wait()

    @property
    def log(self):
        return self.log_path.read_text("utf-8")

    # What members do

    async def begin(self, kind, data, user=1, message=None, **overrides):
        interaction_id = next(self.ids)
        payload = payloads.interaction(interaction_id, kind, user, data) | overrides
        if payload["guild_id"] is None:
            payload["user"] = payload.pop("member")["user"]
        if message:
            payload["message"] = message
        exchange = Exchange(message and self.messages.get(message["id"], message))
        self.exchanges[payload["token"]] = exchange
        await self.emit("INTERACTION_CREATE", payload)
        return exchange

    async def interact(self, *args, **kwargs):
        exchange = await self.begin(*args, **kwargs)
        await asyncio.wait_for(exchange.answered, PATIENCE)
        return exchange

    async def slash(self, path, user=1, **options):
        return await self.interact(2, payloads.command(path, options), user)

    async def click(self, message, label, user=1):
        await until(lambda: message["components"])  # it may only have been acknowledged so far
        pressed = self.button(message, label)
        await until(lambda: not is_too_soon(pressed["custom_id"], int(time.time() * 1000)))
        return await self.interact(3, pressed, user, message)

    async def submit(self, opened, user=1, **texts):
        return await self.interact(5, payloads.form(opened.form["custom_id"], texts), user, opened.message)

    @staticmethod
    def button(message, label):
        found = (
            each for row in message["components"] for each in row["components"] if each["label"] == label
        )
        return {"component_type": 2, "custom_id": next(found)["custom_id"]}

    def attachment(self, data, delay=0, name="input.txt"):
        file_id = str(next(self.ids))
        self.files[file_id] = data, delay
        url = f"http://127.0.0.1:{self.port}/files/{file_id}"
        return {"id": file_id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def fail(self, method, pattern, status, code=0, times=1, retry_after=0.05):
        self.faults += [(method, pattern, status, code, retry_after)] * times

    # The gateway

    async def emit(self, event, data, shard=None):
        self.sequence += 1
        socket = self.sockets[(payloads.GUILD >> 22) % self.shards if shard is None else shard]
        await socket.send_str(json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data}))

    async def gateway(self, request):
        fault = self.gateway_faults.pop(0) if self.gateway_faults else None  # a status, or a close code
        if fault and fault < 1000:
            return web.Response(status=fault)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if fault:
            await socket.close(code=fault)
            return socket
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            packet = frame.json()
            if packet["op"] == 1:
                await socket.send_json({"op": 11})
            elif packet["op"] == 6:
                self.handshakes.append(packet)
                self.sockets[shard := int(packet["d"]["session_id"])] = socket
                await self.emit("RESUMED", {}, shard)
            elif packet["op"] == 2:
                self.handshakes.append(packet)
                await self.welcome(socket, packet["d"].get("shard", [0, 1]))
        return socket

    async def welcome(self, socket, shard):
        self.sockets[shard[0]] = socket
        guilds = [payloads.guild()] if shard[0] == (payloads.GUILD >> 22) % self.shards else []
        ready = {
            "user": payloads.user(payloads.APP),
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": str(shard[0]),
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
            "shard": shard,
            "application": {"id": str(payloads.APP), "flags": 0},
        }
        await self.emit("READY", ready, shard[0])
        for guild in guilds:
            await self.emit("GUILD_CREATE", guild | {"unavailable": False}, shard[0])

    # The REST API

    async def handle(self, request):
        method, path = request.method, request.path.removeprefix("/api/v10")
        if path.startswith("/gateway") and path != "/gateway/bot":
            return await self.gateway(request)
        body = await self.read_body(request)
        if self.checking:
            try:
                check_request(path, body)
            except AssertionError as error:
                self.violations.append(error)
        for fault in self.faults:
            if fault[0] == method and re.search(fault[1], path):
                self.faults.remove(fault)
                return answer(
                    {"message": "fault", "code": fault[3], "retry_after": fault[4]}, fault[2], Via="fake"
                )
        if self.rate and path.startswith("/channels/"):
            if len(self.sent) >= self.rate and time.monotonic() - self.sent[-self.rate] < 1:
                self.throttled += 1
                return answer({"message": "slow down", "retry_after": 1, "global": True}, 429, Via="fake")
            self.sent.append(time.monotonic())
        match path.split("/")[1:]:
            case ["interactions", _, token, "callback"]:
                return self.callback(self.exchanges[token], body)
            case ["webhooks", _, token, "messages", "@original"] if method == "DELETE":
                del self.messages[self.exchanges[token].message["id"]]
                return web.Response(status=204)
            case ["webhooks", _, token, "messages", "@original"]:
                return answer(self.edit(self.exchanges[token].message, body))
            case ["webhooks", _, token]:
                self.exchanges[token].follow_up = self.post(body)
                return answer(self.exchanges[token].follow_up)
            case ["channels", _, "messages"]:
                return answer(self.post(body))
            case ["channels", _, "messages", message_id] if message_id in self.messages:
                return answer(self.edit(self.messages[message_id], body))
            case ["files", file_id]:
                await asyncio.sleep(self.files[file_id][1])
                return web.Response(body=self.files[file_id][0])
        return self.start_up(request, path, body)

    def start_up(self, request, path, body):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return answer({"message": "401: Unauthorized", "code": 0}, 401)
        if path == "/users/@me":
            return answer(payloads.user(payloads.APP))
        if path == "/oauth2/applications/@me":
            return answer(payloads.application())
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://127.0.0.1:{self.port}/gateway"
            return answer({"url": url, "shards": self.shards, "session_start_limit": limit})
        if path.endswith("/commands") and request.method == "GET":
            return answer(self.commands.get(path, []))
        if path.endswith("/commands"):
            self.syncs.append((path, body))
            self.commands[path] = body
            return answer([])
        return answer({"message": "Unknown Message", "code": 10008}, 404)

    @staticmethod
    async def read_body(request):
        if not request.content_type.startswith("multipart"):
            return await request.json() if request.can_read_body else None
        # Splitting the whole body is many times faster than aiohttp's reader, which would skew the benchmark.
        boundary = request.headers["Content-Type"].split("boundary=")[1].strip('"').encode()
        parts = [
            part.split(b"\r\n\r\n", 1)[1][:-2]
            for part in (await request.read()).split(b"--" + boundary)[1:-1]
        ]
        body = json.loads(parts[0])
        for file, data in zip(body.get("data", body).get("attachments", []), parts[1:], strict=True):
            file.update(size=len(data), url="", proxy_url="")
        return body

    def callback(self, exchange, body):
        if exchange.latency:
            return answer({"message": "Interaction has already been acknowledged.", "code": 40060}, 400)
        exchange.latency, kind = time.perf_counter() - exchange.sent_at, body["type"]
        if kind in (4, 5):
            exchange.message = self.post(body.get("data", {}))
        elif kind == 7:
            self.edit(exchange.message, body["data"])
        elif kind == 9:
            exchange.form = body["data"]
        if not exchange.answered.done():
            exchange.answered.set_result(kind)
        message_id = exchange.message and exchange.message["id"]
        resource = {"type": kind, "message": exchange.message} if kind in (4, 7) else {"type": kind}
        return answer(
            {"interaction": {"id": "1", "type": 2, "response_message_id": message_id}, "resource": resource}
        )

    def post(self, data):
        message = payloads.message(next(self.ids))
        self.messages[message["id"]] = message
        return self.edit(message, data)

    @staticmethod
    def edit(message, data):
        kept = ("content", "embeds", "components", "attachments", "flags")
        message.update({key: data[key] for key in kept if data.get(key) is not None})
        return message


@asynccontextmanager
async def running_fake(folder, checking=True):
    fake = FakeDiscord(folder, checking)
    app = web.Application(client_max_size=32 << 20)
    app.router.add_route("*", "/{path:.*}", fake.handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    fake.port = runner.addresses[0][1]
    try:
        yield fake
    finally:
        await fake.kill()
        await runner.cleanup()
    assert fake.violations == []
    assert all(TOKEN not in log.read_text("utf-8") for log in folder.glob("bot-*.log"))
