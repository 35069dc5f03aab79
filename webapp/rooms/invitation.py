"""How a class finds a room: a link, and the same as a QR code."""

import segno

from webapp.hosting.network import class_address


def to_room(code: str) -> dict[str, object]:
    """The QR code is rows of 0 and 1, for the page to draw. On loopback there is nothing to scan."""
    address = class_address()
    if not address:
        return {"link": None, "qr": None}
    link = f"{address}join/{code}"
    return {"link": link, "qr": ["".join(map(str, row)) for row in segno.make_qr(link).matrix_iter()]}
