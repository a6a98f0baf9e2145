"""The names of text encodings. `--help` imports this, so it needs no library."""


def is_encoding(name: str) -> bool:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def known_encoding(name: str) -> str:
    if not is_encoding(name):
        raise ValueError("name an encoding that Python knows, such as windows-1250")
    return name
