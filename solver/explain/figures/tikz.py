"""A figure as a LaTeX document of one page, which is just the size of its tikzpicture."""

from solver.explain.figures.shapes import Box, Figure, Label, Point, Shape, drawable, short
from solver.explain.figures.tex import escape, fonts_for

_LONGEST_SIDE = 14_000  # A PDF's page ends at 14,400 points, and TeX's lengths soon after.
_POINTS_IN_CM = 72 / 2.54
_FILLS = {"white": "white", "grey": "black!13", "black": "black"}


def _shape(shape: Shape, origin: Point, scale: float) -> str:
    def at(point: Point) -> str:
        place = (point - origin) * scale / _POINTS_IN_CM
        return f"({short(place.real, 3)},{short(-place.imag, 3)})"

    def length(points: float) -> str:
        return f"{short(points * scale)}bp"

    if isinstance(shape, Label):
        font = rf"\fontsize{{{length(shape.size)}}}{{0}}\sffamily" + r"\bfseries" * shape.bold
        return rf"\node[font={font}] at {at(shape.baseline)} {{{escape(shape.text)}}};"
    options = [f"draw, line width={length(shape.weight)}"] if shape.weight else []
    if isinstance(shape, Box):
        options += [f"fill={_FILLS[shape.fill]}"] if shape.fill else []
        options += [f"rounded corners={length(shape.radius)}"] * bool(shape.radius) + [
            "dashed"
        ] * shape.dashed
        path = " rectangle ".join(map(at, shape.corners))
    else:
        options += ["fill"] * shape.is_solid
        path = " -- ".join([*map(at, shape.points), *["cycle"] * shape.is_solid])
    return rf"\path[{', '.join(options)}] {path};"


def tikz(figure: Figure) -> str:
    frame = figure.frame
    scale = min(1, _LONGEST_SIDE / max(frame.width, frame.height))
    width, height = frame.width * scale, frame.height * scale
    body = "\n".join(f"  {_shape(shape, frame.corners[0], scale)}" for shape in figure.shapes)
    program, fonts = fonts_for(body)
    lines = [
        f"% !TeX program = {program}",
        f"% {drawable(figure.title)}",
        r"\documentclass{article}",
        rf"\usepackage[papersize={{{short(width)}bp,{short(height + 1)}bp}}, margin=0pt]{{geometry}}",
        r"\usepackage{tikz}",
        *fonts,
        r"\tracinglostchars=3 % A letter that no font has is an error, and not a gap.",
        r"\pagestyle{empty}",
        r"\setlength{\topskip}{0pt}",
        r"\begin{document}",
        r"\noindent",
        r"% To fit it to a page of your own: \resizebox{\linewidth}{!}{ the tikzpicture }",
        r"\begin{tikzpicture}[line join=round, every node/.style={anchor=base, inner sep=0pt}]",
        rf"  \useasboundingbox (0,0) rectangle ({short(width - 0.1)}bp,-{short(height)}bp);",
        body,
        r"\end{tikzpicture}",
        r"\end{document}",
    ]
    return "\n".join(lines) + "\n"
