"""What network programs save: GML, GraphML and Pajek. networkx is imported late, as it is slow to."""

import re
import warnings
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, ParseError, XMLParser

from solver.files.formats import Fit
from solver.puzzles.graph.draft import MOST_EDGES, MOST_VERTICES, Draft, too_deep, too_large
from solver.puzzles.graph.formats import matrix
from solver.puzzles.graph.formats.sheet import LONGEST_LINE, Row, Sheet, numbered
from solver.puzzles.graph.formats.vocabulary import role_of
from solver.runtime.pace import breathe, paced
from solver.text import BadInput, excerpt

_GRAPHML = "http://graphml.graphdrawing.org/xmlns"
_MOST_TAGS = 5 * MOST_EDGES
_CHUNK = 200_000
_GML_PIECE = re.compile(r'\s*(?:(?:"[^"]*"|#.*|[][]|[^][\s]+)\s*){1,20}')
_WORD = re.compile(r'"([^"]*)"|(\S+)')


def _unreadable(form: str, error: Exception) -> BadInput:
    why = "".join(letter if letter.isprintable() else " " for letter in str(error)[:120])
    return BadInput("bad-file", "This looks like {form}, but cannot be read: {why}", form=form, why=why)


def _check_counts(text: str, vertex: str, edge: str) -> None:
    for pattern, most in (vertex, MOST_VERTICES), (edge, MOST_EDGES):
        if sum(1 for _ in paced(re.finditer(pattern, text))) > most:
            raise too_large()


def _simple(data: Mapping[str, Any]) -> dict[str, str]:
    return {key: str(value) for key, value in data.items() if isinstance(value, str | int | float)}


def _add_vertex(name: object, data: Mapping[str, Any], draft: Draft) -> None:
    name = draft.vertex(str(name))
    for key, value in _simple(data).items():
        if role_of(key) == "estimate" and value:
            draft.estimate(name, value)
        elif key.lower() in ("label", "name") and value:
            draft.labels.setdefault(name, value)


def fit_gml(sheet: Sheet) -> Fit:
    return (
        Fit.PLAIN
        if re.search(r"^[ \t]*graph\s*\[", sheet.head, re.M) and re.search(r"\bid\s", sheet.head)
        else Fit.NO
    )


def _gml_lines(text: str) -> Iterator[str]:
    """The file as an attribute of an empty graph. So networkx parses it and builds nothing, which would
    lose the order of the edges, refuse parallel ones, and take a second without a breath."""
    opening = "graph [ file [ "
    for line in paced(re.finditer(r"(?m)^.*", text)):
        pieces = paced(_GML_PIECE.finditer(line[0])) if len(line[0]) > 200 else [line]
        for piece in pieces:
            yield opening + piece[0] or " "
            opening = ""
    yield "] ]"


def read_gml(sheet: Sheet, draft: Draft) -> None:
    import networkx as nx

    _check_counts(sheet.text, r"node\s*\[", r"edge\s*\[")
    try:
        file = nx.parse_gml(_gml_lines(sheet.text), label="id").graph["file"]
        graph = file["graph"]
        nodes, edges = (
            found if isinstance(found := graph.get(key, []), list) else [found] for key in ("node", "edge")
        )
        for node in paced(nodes):
            _add_vertex(node.pop("id"), node, draft)
        two_way = not (graph.get("directed", file.get("directed")) or draft.directed)  # OGDF says it outside.
        for edge in edges:
            draft.join(str(edge.pop("source")), str(edge.pop("target")), _simple(edge), two_way)
    except RecursionError:
        raise too_deep() from None
    except BadInput:
        raise
    except (nx.NetworkXError, LookupError, TypeError, AttributeError, ValueError) as error:
        raise _unreadable("GML", error) from None


def fit_graphml(sheet: Sheet) -> Fit:
    return Fit.PLAIN if sheet.head.lstrip().startswith("<") and "<graphml" in sheet.head else Fit.NO


def _xml(text: str) -> Element:
    if "<!ENTITY" in text:  # A few of them can grow into gigabytes.
        raise BadInput(
            "bad-file", "This XML defines entities, which Frontier does not expand. Save it without them."
        )
    _check_counts(text, r"<node\b", r"<edge\b")
    if text.count("<") > _MOST_TAGS:
        raise too_large()
    # Programs other than networkx leave out the namespace, or give an older one.
    opening = re.search(r"<graphml\b[^<>]{0,5000}>", text[:LONGEST_LINE])
    if opening:
        tag = re.sub(r"""\sxmlns=(["']).*?\1""", "", opening[0]).replace(
            "<graphml", f'<graphml xmlns="{_GRAPHML}"'
        )
        text = text.replace(opening[0], tag, 1)
    parser, text = XMLParser(), text.lstrip()
    for at in range(0, len(text), _CHUNK):
        breathe()
        parser.feed(text[at : at + _CHUNK])
    root: Element = parser.close()
    return root


def read_graphml(sheet: Sheet, draft: Draft) -> None:
    """networkx's reader decodes the keys and data. The graph that it would build cannot mix one-way and
    two-way edges, or leave room for a breath."""
    import networkx as nx
    from networkx.readwrite.graphml import GraphMLReader

    reader: Any = GraphMLReader()
    try:
        root = _xml(sheet.text)
        for key in root.iterfind(f"{{{_GRAPHML}}}key"):
            key.attrib.setdefault("attr.name", key.get("id", ""))
            key.set("attr.type", "string")  # So that a number stays as it was written.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            keys, defaults = reader.find_graphml_keys(ElementTree(root))
        usual = {
            kind: {
                keys[key]["name"]: value
                for key, value in defaults.items()
                if keys[key]["for"] in (kind, "all")
            }
            for kind in ("node", "edge")
        }
        graph, *others = root.findall(f"{{{_GRAPHML}}}graph")
        draft.leave_out(other.get("id", "graph") for other in others)
        usually = str(graph.get("edgedefault") == "directed").lower()
        for element in paced(graph.iter()):
            if (kind := element.tag.rpartition("}")[2]) == "hyperedge":
                raise nx.NetworkXError("hyperedge")
            if kind not in usual:
                continue
            data = usual[kind] | reader.decode_data_elements(keys, element)
            if kind == "node":
                _add_vertex(element.attrib["id"], data, draft)
            else:
                two_way = element.get("directed", usually) != "true" and not draft.directed
                data |= {key: value for key, value in element.items() if role_of(key) == "cost"}
                draft.join(element.attrib["source"], element.attrib["target"], _simple(data), two_way)
    except BadInput:
        raise
    except (nx.NetworkXError, ParseError, LookupError, ValueError) as error:
        raise _unreadable("GraphML", error) from None


def fit_pajek(sheet: Sheet) -> Fit:
    return Fit.PLAIN if re.search(r"^ *\*vertices[ \t]+[0-9]", sheet.head, re.I | re.M) else Fit.NO


def read_pajek(sheet: Sheet, draft: Draft) -> None:
    """Not by networkx, which takes *Edges after *Arcs as one-way, and drops most of an *Edgeslist."""
    section, square = "", []
    others: list[Row] = []
    for draft.line, line in numbered(sheet.text, LONGEST_LINE, comments=("%", "#")):
        words = [quoted or word for quoted, word in _WORD.findall(line)] if '"' in line else line.split()
        two_way = section.startswith("*edge") and not draft.directed
        if line.lstrip().startswith("*"):
            section = words[0].lower()
            if section == "*vertices" and others:  # Those of a partition.
                section = "*other"
            elif section == "*vertices" and "".join(words[1:2]).isdecimal():
                for number in range(int(words[1][:9])):
                    draft.vertex(str(number + 1))
            elif not section.startswith(("*network", "*arcs", "*edges", "*matrix")):
                others.append((draft.line, words))
        elif section == "*vertices":
            draft.labels[draft.vertex(words[0])] = words[:2][-1]
        elif section in ("*arcslist", "*edgeslist"):
            for head in words[1:]:
                draft.join(words[0], head, "", two_way)
        elif section in ("*arcs", "*edges"):
            if len(words) < 2:
                raise BadInput(
                    "bad-edge",
                    "“{typed}” is not an edge. It needs two names, and then a cost if it has one.",
                    typed=excerpt(line),
                )
            draft.join(
                words[0],
                words[1],
                {"weight": words[2]} if words[2:] and not words[2].isalpha() else "",
                two_way,
            )
        elif section == "*matrix":
            square.append((draft.line, words))
        elif len(others) < MOST_VERTICES:
            others.append((draft.line, words))
    if square:
        names = [str(number + 1) for number in range(len(square))]
        matrix.read_square(names, dict(zip(names, square, strict=True)), draft)
    draft.leave_out_lines(others)
