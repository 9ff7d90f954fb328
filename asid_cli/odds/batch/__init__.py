"""Thousands of fights in step, by look-ups in tables that the real rules fill."""
