"""Puts the cogs on Discord, or in the demo."""
