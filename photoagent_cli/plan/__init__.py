"""The plan, recipes and order rules."""
