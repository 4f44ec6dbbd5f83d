"""Names from `core.running`, at their released address."""

from core.running.build import from_command, from_source
from core.running.runner import Program

__all__ = ["Program", "from_command", "from_source"]
