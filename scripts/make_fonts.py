#!/usr/bin/env python3
"""Rebuilds assets/fonts from Debian's fonts-inter and fonts-noto-cjk packages.

Needs: pip install fonttools numpy pillow scipy
"""

from pathlib import Path

import numpy as np
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont
from scipy.ndimage import distance_transform_edt

ASSETS = Path(__file__).resolve().parent.parent / "assets"
FONTS = ASSETS / "fonts"
INTER = Path("/usr/share/fonts/opentype/inter")
NOTO = Path("/usr/share/fonts/opentype/noto")
SIMPLIFIED_CHINESE_FACE = 2

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)]))
# For players' names: more accents, Cyrillic, and Vietnamese.
NAME_LETTERS = "".join(
    map(chr, [*range(0x180, 0x250), *range(0x400, 0x500), *range(0x1EA0, 0x1EFA)])
)
SYMBOLS = "–—‘’“”…•·←↑→↓↔−±×≈≤≥²³½°✓✗★☆▲▼◀▶●○■□Δωπ√₁₂"
CHINESE_PUNCTUATION = "，。、：；？！（）《》「」【】～％"

# The ball shader reads a distance field, so that numbers stay sharp at any size.
ATLAS_CELLS = 4
CELL_PIXELS = 64
OVERSAMPLING = 8
FIELD_RANGE_PIXELS = 8


def translated_text() -> str:
    files = sorted(ASSETS.glob("locales/*/*.ftl"))
    return "".join(file.read_text(encoding="utf-8") for file in files)


def common_hanzi() -> str:
    """Level 1 of GB 2312, so that players' own drills and file names can be read."""
    codes = [(row, cell) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF)]
    return "".join(bytes(code).decode("gb2312", "ignore") for code in codes)


def name_hanzi() -> str:
    """The rest of GB 2312, and the common traditional characters of Big5."""
    simple = [(row, cell) for row in range(0xD8, 0xF8) for cell in range(0xA1, 0xFF)]
    cells = [*range(0x40, 0x7F), *range(0xA1, 0xFF)]
    traditional = [(row, cell) for row in range(0xA4, 0xC6) for cell in cells]
    return "".join(
        bytes(code).decode(encoding, "ignore")
        for codes, encoding in [(simple, "gb2312"), (traditional, "big5")]
        for code in codes
    )


def write_subset(source: Path, face: int, text: str, name: str) -> None:
    font = TTFont(source, fontNumber=face, recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    font.save(FONTS / name)


def write_missing_letter() -> None:
    """A font with one glyph: the box that egui draws for a letter that no font has."""
    box = TTGlyphPen(None)
    outside = [(80, 0), (80, 700), (560, 700), (560, 0)]
    inside = [(140, 60), (500, 60), (500, 640), (140, 640)]
    for first, *others in outside, inside:
        box.moveTo(first)
        for corner in others:
            box.lineTo(corner)
        box.closePath()
    glyphs = dict.fromkeys([".notdef", "box"], box.glyph())
    font = FontBuilder(1000, isTTF=True)
    font.updateHead(created=0, modified=0)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("◻"): "box"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (640, 80)))
    font.setupHorizontalHeader(ascent=970, descent=-240)
    font.setupNameTable({"familyName": "Missing Letter", "styleName": "Regular"})
    font.setupPost()
    font.save(FONTS / "MissingLetter.ttf")


def number_field(number: int) -> Image.Image:
    size = CELL_PIXELS * OVERSAMPLING
    image = Image.new("L", (size, size))
    draw = ImageDraw.Draw(image)
    em = size * (0.78 if number < 10 else 0.62)
    font = ImageFont.truetype(INTER / "Inter-Bold.otf", em)
    left, top, right, bottom = draw.textbbox((0, 0), str(number), font)
    x, y = (size - left - right) / 2, (size - top - bottom) / 2
    draw.text((x, y), str(number), 255, font)
    if number in (6, 9):
        bar_top = y + bottom + 0.04 * size
        draw.rectangle((x + left, bar_top, x + right, bar_top + 0.055 * size), 255)
    ink = np.asarray(image) > 127
    distance = distance_transform_edt(ink) - distance_transform_edt(~ink)
    field = np.clip(0.5 + distance / (2 * FIELD_RANGE_PIXELS * OVERSAMPLING), 0, 1)
    return Image.fromarray((field * 255).astype(np.uint8)).reduce(OVERSAMPLING)


def write_number_atlas() -> None:
    atlas = Image.new("L", (ATLAS_CELLS * CELL_PIXELS,) * 2)
    for number in range(1, ATLAS_CELLS**2):
        row, column = divmod(number, ATLAS_CELLS)
        atlas.paste(number_field(number), (column * CELL_PIXELS, row * CELL_PIXELS))
    atlas.save(FONTS / "ball-numbers.png", optimize=True)


def main() -> None:
    used = translated_text()
    for weight in ("Regular", "SemiBold"):
        name = f"Inter-{weight}.otf"
        write_subset(INTER / name, 0, LATIN + NAME_LETTERS + SYMBOLS + used, name)
    chinese = common_hanzi() + CHINESE_PUNCTUATION + SYMBOLS + used
    for weight in ("Regular", "Bold"):
        source, name = NOTO / f"NotoSansCJK-{weight}.ttc", f"NotoSansSC-{weight}.otf"
        # Names are set in the regular weight only.
        names = name_hanzi() if weight == "Regular" else ""
        write_subset(source, SIMPLIFIED_CHINESE_FACE, chinese + names, name)
    write_missing_letter()
    write_number_atlas()


if __name__ == "__main__":
    main()
