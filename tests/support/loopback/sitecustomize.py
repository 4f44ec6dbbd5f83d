"""On PYTHONPATH, this points an unmodified bot at the fake Discord. Without it, the process must not run."""

import os

try:
    import discord.gateway
    import discord.http
    import yarl

    address = f"127.0.0.1:{int(os.environ['FAKE_DISCORD_PORT'])}"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
except BaseException as error:
    print(f"could not redirect to the fake Discord: {error!r}", flush=True)
    os._exit(97)
