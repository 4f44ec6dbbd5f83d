"""A cog for each command or group. They know Discord and no rules."""
