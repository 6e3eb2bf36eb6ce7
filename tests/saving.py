"""One short text, saved in every format that kwic reads."""

import csv
import gzip
import io
import json
import lzma
import tarfile
import textwrap
import unicodedata
import zipfile

import docx
from fpdf import FPDF
from openpyxl import Workbook

HEADLINE = "Suben los aranceles"
BODY = [
    "El Gobierno anunció ayer que la importación de acero será más cara para las empresas de "
    "España y de América Latina durante todo el año.",
    "¿Quién pagará la diferencia? Los pequeños fabricantes temen perder sus pedidos.",
]
PARAGRAPHS = [HEADLINE, *BODY]
TEXT = HEADLINE + "\n" + "\n\n".join(BODY) + "\n"
MARKUP = f"<h1>{HEADLINE}</h1>" + "".join(f"<p>{p}</p>" for p in BODY).replace(
    "acero", "<b>ace</b>ro"
)


def wrapped(width):
    return HEADLINE + "\n" + "\n\n".join(textwrap.fill(p, width) for p in BODY)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def pdf(*pages, password=None):
    """A page is a list of lines. The headline is set larger."""
    file = FPDF()
    if password:
        file.set_encryption(password, password)
    for lines in pages:
        file.add_page()
        for line in lines:
            file.set_font("Helvetica", size=18 if line == HEADLINE else 11)
            file.cell(text=line, new_x="LMARGIN", new_y="NEXT")
    return bytes(file.output())


def _pdf():
    first = ["El Gobierno anunció ayer que la impor-", "tación de acero será más cara para las"]
    second = ["empresas de España y de América", "Latina durante todo el año."]
    third = [
        "¿Quién pagará la diferencia? Los pe-",
        "queños fabricantes temen perder sus",
        "pedidos.",
    ]
    return pdf(["Boletín", HEADLINE, *first, "1"], ["Boletín", *second, *third, "Página 2 de 2"])


def _docx():
    file = docx.Document()
    file.add_heading(HEADLINE)
    file.add_paragraph(BODY[0][:20]).add_run(BODY[0][20:]).bold = True
    file.add_table(1, 1).cell(0, 0).text = BODY[1]
    file.sections[0].header.paragraphs[0].text = "Boletín"
    file.save(data := io.BytesIO())
    return data.getvalue()


def epub(extra=None):
    item = '<item id="{0}" href="{0}.xhtml" media-type="application/xhtml+xml"/>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/p.opf"/></container>',
            "book/p.opf": f"<package><metadata><title>Acero</title></metadata><manifest>"
            f'{item.format("a")}{item.format("b")}</manifest><spine><itemref idref="b"/>'
            '<itemref idref="a"/></spine></package>',
            "book/a.xhtml": f"<html><head><title/></head><body><p>{BODY[1]}</p></body></html>",
            "book/b.xhtml": f'<html><body><h1>{HEADLINE}</h1><p>{BODY[0]}<a epub:type="noteref">1'
            '</a></p><aside epub:type="footnote">Nota.</aside></body></html>',
        }
        | (extra or {})
    )


def _xlsx():
    book = Workbook()
    for row in (["Noticias"], [], ["año", "tema", "texto"], [2024, "acero", TEXT]):
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def _csv(delimiter):
    rows = [["Noticias"], [], ["año", "tema", "noticia"], ["", "", ""], [2024, "acero", TEXT]]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def _cues(separator):
    lines = [HEADLINE, *(line for p in BODY for line in textwrap.wrap(p, 28))]
    starts = [0, *range(10, 60)]
    return "".join(
        f"{i}\n00:00:{start:02}{separator}000 --> 00:00:{start:02}{separator}900\n<i>{line}</i>\n\n"
        for i, (start, line) in enumerate(zip(starts, lines, strict=False), 1)
    )


TEXT_FILES = {
    "a.txt": TEXT,
    "wrapped.txt": wrapped(40),
    "a.md": f"---\ntitle: Acero\n---\n# {HEADLINE}\n{BODY[0].replace('acero', '[*acero*](x)')}"
    f"\n\n```\ncode\n```\n\n- {BODY[1]}",
    "a.html": '<html><head><title>Acero</title><script>x()</script></head><body><div id="top">'
    f'<ul><li><a href="/">Inicio</a></li></ul></div><div class="wrap">{MARKUP}</div>'
    '<div class="cookie-banner">Usamos cookies.</div><footer>Aviso legal</footer></body></html>',
    "article.html": f"<!DOCTYPE html><nav>Inicio</nav><p>Suscríbete</p><article>{MARKUP}"
    "<aside>Lee también</aside></article>",
    "tei.xml": '<?xml version="1.0" encoding="UTF-8"?>\n<TEI xmlns="http://www.tei-c.org/ns/1.0">'
    "<teiHeader><fileDesc><titleStmt><title>Acero</title></titleStmt></fileDesc></teiHeader>"
    f"<text><body><head>{HEADLINE}</head><p>"
    + BODY[0].replace("importación", 'impor-\n<lb break="no"/>tación<note>Nota.</note>')
    + "</p><p>"
    + BODY[1].replace("temen", "<choice><sic>tmen</sic><corr>temen</corr></choice>")
    + "</p></body></text></TEI>",
    "other.xml": f'<?xml version="1.0"?><noticia><titular>{HEADLINE}</titular><cuerpo>'
    f"{BODY[0].replace('España', '<lugar>España</lugar>')}</cuerpo><fin>{BODY[1]}</fin></noticia>",
    "a.srt": _cues(","),
    "a.vtt": "WEBVTT\n\n" + _cues(".").replace("\n\n2\n", "\n\nNOTE una nota\n\nsegunda\n"),
    "commas.csv": _csv(","),
    "semicolons.csv": _csv(";"),
    "a.tsv": _csv("\t"),
    "a.jsonl": json.dumps({"id": 1, "text": TEXT}, ensure_ascii=False) + "\n",
}
SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "bom": lambda text: text.replace("\r", "").replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("\r", "").replace("\n", "\r").encode("cp1252", "ignore"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}
BINARY_FILES = {
    "a.pdf": _pdf(),
    "a.docx": _docx(),
    "a.epub": epub(),
    "a.xlsx": _xlsx(),
    "a.txt.gz": gzip.compress(TEXT.encode()),
    "a.docx.xz": lzma.compress(_docx()),
    "a.zip": zipped({"__MACOSX/._a.txt": "\0", "../../a.txt": TEXT}),
    "a.tgz": tarred({"./inner.zip": zipped({"a.epub": epub()})}),
}
VERTICAL = (
    '<text id="a" year="2024" title="R&amp;D">\n<p>\n<s>\n¿\t¿\tPUNCT\nSube\tsubir\tVERB\n'
    '<name>\nAT&amp;T\t<unknown>\tPROPN\n</name>\n?\t?\tPUNCT\n</s>\n<s n="2">\n"\t"\tPUNCT\n'
    'Sí\tsí\tINTJ\n"\t"\tPUNCT\n,\t,\tPUNCT\n<\t<\tSYM\n3\t3\tNUM\n</s>\n</p>\n</text>\n'
    '<text id="b">\n<s>\nEl\tel\tDET\nex\tex\tX\n<g/>\nministro\tministro\tNOUN\n.\t.\tPUNCT\n'
    "</s>\n</text>\n"
)
CONLLU = (
    "# newdoc id = a\n1\tViene\tvenir\tVERB\t_\tNumber=Sing\t0\troot\t_\t_\n"
    "2-3\tdel\t_\t_\t_\t_\t_\t_\t_\t_\n2\tde\tde\tADP\t_\t_\t4\tcase\t_\t_\n"
    "3\tel\tel\tDET\t_\t_\t4\tdet\t_\t_\n4\tmar\tmar\tNOUN\t_\t_\t1\tobl\t_\tSpaceAfter=No\n"
    "4.1\tx\tx\tX\t_\t_\t_\t_\t_\t_\n5\t.\t.\tPUNCT\t_\t_\t1\tpunct\t_\t_\n"
)
ANNOTATED_TEI = (
    '<TEI><text><s><w lemma="venir" msd="UPosTag=VERB|Number=Sing">Viene</w><note>Nota</note>'
    '<w>del<w lemma="de" pos="ADP"/><w lemma="el" pos="DET"/></w>'
    '<name><w lemma="mar" pos="NOUN" join="right">mar</w></name><pc pos="PUNCT">.</pc></s>'
    "</text></TEI>"
)
