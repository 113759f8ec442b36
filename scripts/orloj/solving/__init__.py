"""Splits a long proof into tasks on Dask, and joins their proofs into one."""
