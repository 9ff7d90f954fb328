"""Searches that answer a designer's questions. Each is handed a way to simulate."""
