"""One task from instruction to version: its state machine, follow-ups, previews and memory."""
