"""One extension for each command or group. They know Discord and no rules."""
