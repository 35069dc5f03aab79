"""A figure as SVG. Its text stays text, and it needs no style sheet."""

from html import escape

from solver.explain.figures.shapes import Box, Figure, Label, Shape, drawable, short

_FILLS = {None: "none", "white": "#fff", "grey": "#ddd", "black": "#000"}


def _element(name: str, content: str = "", **attributes: str | float | None) -> str:
    spelled = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else short(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{spelled}>{content}</{name}>" if content else f"<{name}{spelled}/>"


def _shape(shape: Shape) -> str:
    if isinstance(shape, Label):
        at, weight = shape.baseline, "bold" if shape.bold else None
        text = escape(drawable(shape.text), quote=False)
        return _element("text", text, x=at.real, y=at.imag, font_size=shape.size, font_weight=weight)
    stroke = {"stroke": "#000", "stroke_width": short(shape.weight)} if shape.weight else {}
    if isinstance(shape, Box):
        corner, _ = shape.corners
        return _element(
            "rect",
            x=corner.real,
            y=corner.imag,
            width=shape.width,
            height=shape.height,
            rx=shape.radius or None,
            fill=_FILLS[shape.fill],
            stroke_dasharray="3 2" if shape.dashed else None,
            **stroke,
        )
    points = " ".join(f"{short(point.real)},{short(point.imag)}" for point in shape.points)
    name, fill = ("polygon", "#000") if shape.is_solid else ("polyline", "none")
    return _element(name, points=points, fill=fill, **stroke)


def svg(figure: Figure) -> str:
    frame = figure.frame
    corner, _ = frame.corners
    paper = Box(frame.middle, frame.width, frame.height, weight=0)
    title = _element("title", escape(drawable(figure.title)))
    whole = _element(
        "svg",
        "\n".join(["", title, *map(_shape, [paper, *figure.shapes]), ""]),
        xmlns="http://www.w3.org/2000/svg",
        width=f"{short(frame.width)}pt",
        height=f"{short(frame.height)}pt",
        viewBox=" ".join(map(short, (corner.real, corner.imag, frame.width, frame.height))),
        font_family="Helvetica, Arial, sans-serif",
        text_anchor="middle",
        stroke_linejoin="round",
    )
    return whole + "\n"
