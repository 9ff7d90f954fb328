"""Whole-process timings, side by side with peers. Run: python -m tests.bench"""
