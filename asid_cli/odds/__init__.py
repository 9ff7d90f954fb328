"""Exact odds and simulation of any rule."""
