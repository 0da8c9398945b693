"""Contrast, worked out here from WCAG's formula, of each theme and of many accents."""

import json
import re
import subprocess
from itertools import product

import pytest

from tools.site.project import ROOT

AA = 4.5
SURFACES = ("night", "haze", "panel", "stone", "raised", "chosen", "well")
WORDS = ("text", "dim", "faint", "alarm", "ember", "gold")
DRESS = """import { accentTokens } from "./game/browser/js/embed/colours.js";
console.log(JSON.stringify(JSON.parse(process.argv[1]).map(accentTokens)));"""


def themes():
    dark, light, _ = (ROOT / "styles/core/theme.css").read_text().split("}", 2)
    token = re.compile(r"--([\w-]+): (?:var\([\w-]+, )?(#\w+)")
    return {"dark": dict(token.findall(dark)), "light": dict(token.findall(light))}


def luminance(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    parts = (part / 255 for part in bytes.fromhex(digits))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", ["dark", "light"])
def test_every_colour_of_words_can_be_read_on_every_surface(name):
    theme = themes()[name]
    pairs = product(WORDS, SURFACES)
    assert [(a, b) for a, b in pairs if contrast(theme[a], theme[b]) < AA] == []


@pytest.mark.build
def test_any_accent_can_be_read_and_so_can_the_words_on_it():
    accents = list(product((0, 40, 80, 117, 160, 210, 255), repeat=3))
    command = ["node", "--input-type=module", "--eval", DRESS, json.dumps(accents)]
    dresses, surfaces = json.loads(subprocess.check_output(command, cwd=ROOT)), themes()
    for accent, tokens in zip(accents, dresses, strict=True):
        assert tokens["--fill"] == f"#{bytes(accent).hex()}"
        pairs = [(tokens["--on-fill"], tokens[fill]) for fill in ("--fill", "--fill-lit")]
        pairs += (
            (tokens[f"--accent-on-{name}"], surfaces[name][surface])
            for name, surface in product(surfaces, SURFACES)
        )
        assert min(contrast(*pair) for pair in pairs) >= AA, accent
