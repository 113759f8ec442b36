"""Builds endgame tablebases on a cluster, a task for each material."""
