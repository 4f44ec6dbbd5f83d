"""Makes sense of a run that was watched line by line. Problems use it to find where a program goes wrong."""
