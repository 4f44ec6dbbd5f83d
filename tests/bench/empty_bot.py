"""The limit for any bot on discord.py: the same dispatch, and a constant reply."""

import os

import discord
from discord import app_commands

client = discord.Client(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)
stones = app_commands.Group(name="stones", description="stones")
tree.add_command(stones)


@tree.command()
async def snake(interaction: discord.Interaction, example: int):
    await interaction.response.send_message("13")


@tree.command()
async def spiral(interaction: discord.Interaction, size: int, find: int):
    await interaction.response.send_message("13")


@stones.command()
async def solve(interaction: discord.Interaction, count: int):
    await interaction.response.send_message("13")


@stones.command()
async def play(interaction: discord.Interaction, count: int):
    await interaction.response.send_message("13")


@client.event
async def on_interaction(interaction):
    if interaction.type is discord.InteractionType.component:
        await interaction.response.edit_message(content="13")


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])
