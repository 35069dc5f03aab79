"""Reading a link that is to be exported."""

from urllib.parse import parse_qsl, urlsplit

from solver.text import BadInput, excerpt


def read_address(typed: str) -> dict[str, str]:
    """A link as the browser shows it, with or without what comes before the puzzle's name."""
    try:
        parts = urlsplit(typed.strip())
    except ValueError:
        raise BadInput("bad-address", "“{typed}” is not an address.", typed=excerpt(typed)) from None
    pairs = parse_qsl(parts.query) + parse_qsl(parts.fragment)
    return dict(pairs) | {"puzzle": parts.path.rstrip("/").rpartition("/")[2]}
