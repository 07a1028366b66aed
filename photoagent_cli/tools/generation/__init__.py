"""Generating pictures and finding things through the configured endpoint."""
