"""Runs a member's program against a problem, and works out where it goes wrong."""
