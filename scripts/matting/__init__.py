"""Train the network that mattes a cut-out's edge."""
