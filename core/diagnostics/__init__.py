"""Checks of a model against matches: residuals, expected counts, tests of fit, and what they come to."""
