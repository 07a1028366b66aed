"""What is kept on disk: the cache, the version log and traces."""
