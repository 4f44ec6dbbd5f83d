"""/problem: a member writes, imports, reads and removes their group's problems."""
