"""The changes that are worth trying on a wrong program: the slips that learners make, undone."""
