"""Homework: its commands, a member's panel, shared solutions, the leader's tools, and its posts."""
