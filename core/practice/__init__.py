"""Choose, grade and score questions, for any problem."""
