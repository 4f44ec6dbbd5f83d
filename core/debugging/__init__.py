"""Compare, shrink and diagnose, for any problem."""
