"""Engine-vs-engine tournaments. docs/tournaments.md is the manual; match.py is the entry point
for other scripts."""
