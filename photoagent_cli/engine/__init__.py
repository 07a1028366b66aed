"""A plan and files to outputs, as a stream of events."""
