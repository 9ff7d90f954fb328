"""A designer's questions, answered by simulation."""
