"""A text as a one-page PDF, which stands for a picture when a notebook is exported through LaTeX."""

import textwrap
import unicodedata

_COLUMNS = 100
_SIZE, _LETTER_WIDTH, _LEADING, _MARGIN = 8, 4.8, 10, 6  # in points
_SIGNS = str.maketrans({"→": "->", "−": "-", "≤": "<=", "≥": ">="})  # which Windows-1252 lacks


def text_pdf(text: str) -> bytes:
    """In Courier, which every reader has. A letter that is not in Windows-1252 becomes a question mark."""
    plain = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    lines = [part for line in plain.splitlines() for part in textwrap.wrap(line, _COLUMNS) or [""]]
    width, height = _COLUMNS * _LETTER_WIDTH + 2 * _MARGIN, len(lines) * _LEADING + 2 * _MARGIN
    shown = "".join(f"<{line.encode('cp1252', 'replace').hex()}> '\n" for line in lines)
    content = f"BT /F {_SIZE} Tf {_LEADING} TL {_MARGIN} {height - _MARGIN} Td\n{shown}ET"
    page = f"/MediaBox [0 0 {width:g} {height}] /Resources << /Font << /F 4 0 R >> >> /Contents 5 0 R"
    objects = (
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R {page} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
    )
    body, offsets, count = "%PDF-1.4\n", "0000000000 65535 f \n", len(objects) + 1
    for number, entry in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{entry}\nendobj\n"
    trailer = f"trailer\n<< /Size {count} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {count}\n{offsets}{trailer}".encode("ascii")
