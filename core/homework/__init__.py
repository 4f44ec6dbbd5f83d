"""Homework: problems with a deadline, and how far each member is."""
