"""scripts/benchmark: the speed of this engine and of another, measured in one run."""
