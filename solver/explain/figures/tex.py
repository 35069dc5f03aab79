"""Text for LaTeX, in a figure or a table: it stays text, and has a font in any script."""

import re
import unicodedata

from solver.explain.figures.shapes import drawable

_SIGNS = {sign: "\\" + sign for sign in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    '"': r"\textquotedbl{}",
    "−": r"\textminus{}",
}
_BEYOND_PDFTEX = re.compile(
    "[^\n -~\xa0-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017eȘșȚț–—‘’“”…]"
)

# Fonts of Overleaf, Windows, macOS and Linux. The first that is installed is used.
_GENERAL = "Liberation Sans", "Arial", "FreeSans", "DejaVu Sans"
_CHINESE = "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "WenQuanYi Micro Hei", "FandolHei"
_JAPANESE = "japanese", ("Noto Sans CJK JP", "Yu Gothic", "Hiragino Sans", *_CHINESE)
_SCRIPTS = {
    "CJK": ("chinese", _CHINESE),
    "IDEOGRAPHIC": ("chinese", _CHINESE),
    "FULLWIDTH": ("chinese", _CHINESE),
    "HIRAGANA": _JAPANESE,
    "KATAKANA": _JAPANESE,
    "HANGUL": ("korean", ("Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo", *_CHINESE)),
} | {
    script.upper(): (language, (f"Noto Sans {script}", "FreeSerif", "Nirmala UI", "Arial", "DejaVu Sans"))
    for script, language in {
        "Arabic": "arabic",
        "Hebrew": "hebrew",
        "Devanagari": "hindi",
        "Bengali": "bengali",
        "Tamil": "tamil",
        "Thai": "thai",
    }.items()
}
"""By the first word of a letter's Unicode name: a language of babel's, and fonts for it."""


def escape(text: str) -> str:
    """Braces keep TeX from joining -- into a dash, or << into a quotation mark."""
    escaped = "".join(_SIGNS.get(letter, letter) for letter in drawable(text))
    return re.sub(r"([-<>,])(?=\1)", r"\1{}", escaped)


def _first_font(command: str, fonts: tuple[str, ...]) -> str:
    tries = (rf"\IfFontExistsTF{{{font}}}{{{command}{{{font}}}}}{{" for font in fonts)
    return "".join(tries) + "}" * len(fonts)


def fonts_for(body: str) -> tuple[str, list[str]]:
    """The program that can set this text, and what it must load to do so in sans serif."""
    if not (rare := set(_BEYOND_PDFTEX.findall(body))):
        return "pdflatex", [r"\usepackage[T1]{fontenc}", r"\usepackage{lmodern}"]
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in rare}
    lines = [r"\usepackage{fontspec}", r"\usepackage[english,bidi=basic,provide=*]{babel}"]
    if scripts - _SCRIPTS.keys():
        lines.append(_first_font(r"\babelfont{sf}", _GENERAL))
    for language, fonts in dict(_SCRIPTS[script] for script in _SCRIPTS if script in scripts).items():
        lines.append(rf"\babelprovide[import,onchar=ids fonts]{{{language}}}")
        lines.append(_first_font(rf"\babelfont[{language}]{{sf}}[Renderer=HarfBuzz]", fonts))
    return "lualatex", lines
