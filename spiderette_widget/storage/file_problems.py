"""Every reason why a file cannot be read or written, in English. The table translates them."""

from ..errors import SaveFileError

REASONS = {
    "missing": "there is no such file",
    "unreadable": "the file cannot be read: {cause}",
    "too_large": "the file is larger than the limit of {megabytes} MB",
    "not_text": "the file is not text",
    "empty": "the file is empty",
    "not_json": "the file is damaged, or is not JSON: {cause} at line {line}, column {column}",
    "too_deep": "the file nests brackets too deeply",
    "too_long": "the file holds more than the limit of {count:,} moves",
    "not_a_game": "the file is not a saved game of Spiderette",
    "newer": "the file has format version {version}; update spiderette-widget to read it",
    "bad_field": "{field} is wrong: {cause}",
    "wrong_start": "the start is not deal {deal} with suits={suits}; one of them was edited",
    "illegal_move": "move {number} ({move}) is illegal: {cause}",
    "disk_full": "the file cannot be written: the disk is full",
    "read_only": "the file cannot be written: the file or its folder is read-only",
    "busy": "the file cannot be written: another program is holding it",
    "unwritable": "the file cannot be written: {cause}",
    "forked": "this game was also changed elsewhere, so it goes on as a separate saved game",
    "moved": "this game's file stays out of reach, so it goes on as a separate saved game",
}


def problem(reason: str, **details: object) -> SaveFileError:
    """The error for one of `REASONS`. A `file` among the details leads the message."""
    message = REASONS[reason].format(**details)
    lead = f"{details['file']}: " if "file" in details else ""
    return SaveFileError(lead + message, reason, details)


def in_file(error: SaveFileError, file: object) -> SaveFileError:
    """The same problem, with the name of the file that has it."""
    return problem(error.reason, **(error.details | {"file": str(file)}))
