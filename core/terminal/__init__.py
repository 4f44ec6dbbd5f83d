"""The `snailstone` command."""
