"""What an action takes out of a fighter's turn."""

from typing import Any


class Cost:
    """This one is free. A game's subclasses charge its own points or actions."""

    def text(self, fighter: Any) -> str:
        return "free"

    def obstacle(self, fighter: Any) -> str:
        """Why the fighter cannot pay it, if they cannot."""
        return ""

    def pay(self, fighter: Any) -> None:
        """Take it from what the fighter has left."""

    def times(self, count: int) -> "Cost":
        """The cost of so many such actions at once, where `Fighter.actions_left` can be more than 1."""
        return self


FREE = Cost()
