"""An input's description, and the four things that it gives: a reader, a checker, a generator, a shrinker."""
