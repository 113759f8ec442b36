"""From results to figures: Elo, the SPRT, ratings, and the running tally of a tournament."""
