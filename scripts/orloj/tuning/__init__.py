"""Tunes engine options by SPSA."""
