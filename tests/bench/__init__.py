"""Whole-process timings, each beside a peer. Run: python -m tests.bench [PART...]

A part is a module here with a function `measure`, which yields a `timing.Row` for each comparison.
It runs in a temporary folder that holds a copy of docs/examples. A part that sets
`BY_DEFAULT = False` runs only when it is named.
"""
