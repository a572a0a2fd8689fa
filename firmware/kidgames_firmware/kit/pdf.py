"""Sheets as a PDF, each centred on the paper at its true size."""

import io
import re
from collections.abc import Sequence
from functools import cache

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from kidgames_firmware import locales
from kidgames_firmware.art.drawing import Drawing, Mark, Moved, Words
from kidgames_firmware.kit.sheet import FONTS, HEIGHT, WIDTH, Sheet, page

PAPERS = {"a4": A4, "letter": LETTER}
# PDF's numbers for round line ends, and for the way that SVG fills a path.
_ROUND = 1
_NON_ZERO = 1


def pdf_of(sheets: Sequence[Sheet], paper: str) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, PAPERS[paper], invariant=True)
    canvas.setTitle(locales.words("kit-title"))
    canvas.setAuthor("kidgames")
    # Asks the print dialogue not to shrink the page to fit.
    canvas.setViewerPreference("PrintScaling", "None")
    for number, sheet in enumerate(sheets, 1):
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(sheet.title, str(number))
        _start_page(canvas, *PAPERS[paper])
        _paint(canvas, page(sheet, number, len(sheets)))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _start_page(canvas: Canvas, width: float, height: float) -> None:
    """Millimetres from the frame's top left corner."""
    canvas.transform(mm, 0, 0, -mm, (width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)


def _paint(canvas: Canvas, drawing: Drawing) -> None:
    match drawing:
        case Mark():
            _paint_mark(canvas, drawing)
        case Words():
            _paint_words(canvas, drawing)
        case Moved(inner, matrix):
            canvas.saveState()
            canvas.transform(*matrix)
            _paint(canvas, inner)
            canvas.restoreState()
        case _:
            for each in drawing:
                _paint(canvas, each)


def _paint_mark(canvas: Canvas, mark: Mark) -> None:
    if mark.fill:
        canvas.setFillColor(mark.fill)
    if mark.stroke:
        canvas.setStrokeColor(mark.stroke)
        canvas.setLineWidth(mark.width)
        canvas.setDash(list(mark.dash))
    canvas.drawPath(_path(mark.path), bool(mark.stroke), bool(mark.fill), _NON_ZERO)


def _paint_words(canvas: Canvas, words: Words) -> None:
    draw = {
        "start": canvas.drawString,
        "middle": canvas.drawCentredString,
        "end": canvas.drawRightString,
    }[words.anchor]
    canvas.saveState()
    canvas.transform(1, 0, 0, -1, words.x, words.y)
    canvas.setFont(FONTS[words.bold], words.size)
    canvas.setFillColor(words.colour)
    draw(0, 0, words.text)
    canvas.restoreState()


@cache
def _path(text: str) -> PDFPathObject:
    path = PDFPathObject()
    pen: list[float] = []
    for letter, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", text):
        points = [float(number) for number in numbers.split()]
        match letter:
            case "M":
                path.moveTo(*points)
            case "L":
                path.lineTo(*points)
            case "C":
                path.curveTo(*points)
            case "Q":
                path.curveTo(*_cubic(*pen, *points))
            case "Z":
                path.close()
            case _:
                raise ValueError(f'A drawing may use only M, L, Q, C and Z, not "{letter}".')
        pen = points[-2:]
    return path


def _cubic(x0: float, y0: float, cx: float, cy: float, x: float, y: float) -> tuple[float, ...]:
    """PDF has no quadratic curve; this cubic is the same line."""
    return (x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y
