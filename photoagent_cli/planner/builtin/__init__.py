"""The offline planner: words to tokens, tokens to intents, intents to a plan."""

from photoagent_cli.planner.builtin.planning import plan_request, speaks_of_last_change, stated_preference
from photoagent_cli.planner.builtin.talk import asks_about_photos

__all__ = ["asks_about_photos", "plan_request", "speaks_of_last_change", "stated_preference"]
