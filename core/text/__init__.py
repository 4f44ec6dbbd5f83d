"""Words out, in two languages, and pasted text in."""
