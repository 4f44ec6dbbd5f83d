"""The names of `core.kind`, at their released address."""

from core.kind import CELL, INPUT, LEVELS, NUMBER, NUMBERS, WORD, Draft, Facts, Kind, spaced

__all__ = ["CELL", "INPUT", "LEVELS", "NUMBER", "NUMBERS", "WORD", "Draft", "Facts", "Kind", "spaced"]
