"""What any feature needs of a group's problems: finding one, asking its solutions, saying what it lacks."""
