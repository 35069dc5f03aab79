"""A page's table as CSV, Markdown and LaTeX."""

import csv
import json
import re
import shutil
import subprocess
import unicodedata

import pytest


@pytest.fixture
def write(client):
    def write(extension, **table):
        sent = client.post(
            f"/table/{extension}", data=json.dumps(table), content_type="application/octet-stream"
        )
        return sent.json.get("text") or sent.json["error"]["code"]

    return write


def holding(name):
    return [["n", "name"], [-1, name]]


@pytest.mark.parametrize("extension", ["csv", "md", "tex"])
def test_every_format_says_what_was_left_out(write, extension):
    assert "Only the first 500" in write(extension, rows=holding(None), cut="Only the first 500")


@pytest.mark.parametrize(
    "table", [{"rows": [[{}]]}, {"rows": []}, {"rows": [[1]], "notes": 1}, {"rows": [[1]], "cut": 1}]
)
def test_what_is_no_table_is_refused(write, table):
    assert write("tex", **table) == "bad-message"


def test_a_name_stays_text_in_a_spreadsheet(write):
    guarded, plain = ["=1+1", "@SUM(A1)", "-A", " +A", "007", "3-4"], ['a, "b"', "北京"]
    rows = csv.reader(write("csv", rows=[["n"], [-1, *guarded, *plain]]).splitlines())
    assert list(rows) == [["\ufeffn"], ["-1", *(f"'{name}" for name in guarded), *plain]]


def test_a_name_stays_text_in_markdown(write):
    text = write("md", rows=holding("a|b *c* <i> [d](e) `f` $g$ &amp; \\ www.h.org :x:"))
    assert r"| a\|b \*c\* \<i\> \[d\](e) \`f\` \$g\$ \&amp; \\ www\.h\.org \:x: |" in text


def test_a_name_stays_text_in_latex(write):
    text = write("tex", rows=holding(r"\input{a} 5% & #b_c $ ~^ x--y"))
    assert (
        r"\textbackslash{}input\{a\} 5\% \& \#b\_c \$ \textasciitilde{}\textasciicircum{} x-{}-y \\" in text
    )


@pytest.mark.skipif(not (shutil.which("lualatex") and shutil.which("pdftotext")), reason="needs TeX")
@pytest.mark.parametrize(("name", "program"), [("Zürich 5% −2", "pdflatex"), ("北京 Київ", "lualatex")])
def test_tex_sets_a_table_in_any_script(write, tmp_path, name, program):
    written = write("tex", rows=holding(name), title="A trace", notes=["A note."])
    assert re.match(r"% !TeX program = (\w+)", written)[1] == program
    (tmp_path / "table.tex").write_text(written, "utf-8")
    run = {"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", "errors": "replace"}
    done = subprocess.run([program, "-interaction=nonstopmode", "-halt-on-error", "table.tex"], **run)
    assert done.returncode == 0, done.stdout[-2000:]
    assert name in unicodedata.normalize("NFC", subprocess.run(["pdftotext", "table.pdf", "-"], **run).stdout)
