"""A member's source as statements and variables, in any language; probes for it, and changes to it."""
