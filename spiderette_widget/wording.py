"""English that sentences in every layer need."""


def counted(number: int, noun: str) -> str:
    """Such as "1 move" or "5,000 moves"."""
    return f"{number:,} {noun}" + "s" * (number != 1)
