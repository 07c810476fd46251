"""Football tournament forecasts."""
