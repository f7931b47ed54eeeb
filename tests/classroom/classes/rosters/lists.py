"""Class lists for tests: the samples, whose pupils are invented, and workbooks made on the spot."""

import zipfile
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape

SAMPLES = Path(__file__).with_name("samples")
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def cells(text):
    """« Nom;Prénom » on each line, as the cells of a sheet."""
    return {
        f"{chr(ord('A') + column)}{line}": cell
        for line, row in enumerate(text.splitlines(), 1)
        for column, cell in enumerate(row.split(";"))
        if cell
    }


def workbook(sheets, hidden=(), merged=()):
    """An xlsx file, from {sheet's name: {"A1": text}}."""
    members, listed, relations = {}, "", ""
    merges = "".join(f'<mergeCell ref="{span}"/>' for span in merged)
    for number, (name, content) in enumerate(sheets.items(), 1):
        data = "".join(
            f'<row><c r="{at}" t="inlineStr"><is><t>{escape(text)}</t></is></c></row>'
            for at, text in content.items()
        )
        members[f"xl/worksheets/{number}.xml"] = (
            f"<worksheet {MAIN}><sheetData>{data}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
        )
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        relations += (
            f'<Relationship Id="r{number}" Type="{RELATION}/worksheet" Target="worksheets/{number}.xml"/>'
        )
    members["xl/workbook.xml"] = f'<workbook {MAIN} xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>'
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{relations}</Relationships>"
    book = f'<Relationship Id="r" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped({**members, "_rels/.rels": f"<Relationships>{book}</Relationships>"})


def brief(entries):
    """« Léa/M/PS », for each entry."""
    return ", ".join(
        "/".join([e.first_name, e.initial, e.section, e.class_name]).rstrip("/") for e in entries
    )
