"""From results to figures: Elo, the SPRT and ratings."""
