"""What a passage `needs` when it is one side of an arcanum's card."""

from deathsdoor.core.book_text import name_key


def front_of(title: str) -> str:
    return f"holds {name_key(title)}"


def back_of(title: str) -> str:
    return f"has unlocked {name_key(title)}"
