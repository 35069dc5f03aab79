"""How a class finds a room: a link, and the same as a QR code."""

import segno

from webapp.core.network import class_address, class_addresses


def to_room(code: str, chosen: str) -> dict[str, object]:
    """The QR code is rows of 0 and 1, for the page to draw. On loopback there is nothing to scan."""
    address = class_address(chosen)
    if not address:
        return {"link": None, "qr": None, "addresses": []}
    link = f"{address}join/{code}"
    rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix_iter()]
    return {"link": link, "qr": rows, "addresses": class_addresses()}
