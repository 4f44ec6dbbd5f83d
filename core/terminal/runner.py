"""A name from `core.running`, at its released address."""

from core.running.runner import Runner

__all__ = ["Runner"]
