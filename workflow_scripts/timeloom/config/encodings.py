"""The names of text encodings. `--help` imports this, so it needs no library."""


def is_encoding(name: str) -> bool:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True
