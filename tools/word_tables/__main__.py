import argparse
import json
from typing import Any

import numpy as np

from game.bots.word_table import BITS, FOLDER
from game.decks.text import plain_words
from game.locales import INDEX
from tools.site.pyodide_tasks import CACHE
from tools.word_tables.pairs import pairs

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WORDS = 40_000
# Between no whitening (0), where a few broad directions decide every bit, and all of it (1).
WHITENING = 0.5
ROTATIONS = 30
NEIGHBOURS = 200


def vocabulary(language: str) -> dict[str, str]:
    """The commonest words, each under its spelling with no accents."""
    from wordfreq import top_n_list

    words: dict[str, str] = {}
    for word in top_n_list(language, 2 * WORDS):
        if word.isalpha() and len(word) > 2 and (plain := plain_words(word)[0]).isascii():
            words.setdefault(plain, word)
    return dict(list(words.items())[:WORDS])


def embedded(language: str, words: list[str]) -> Any:
    if not (kept := CACHE / f"embeddings-{language}-{WORDS}.npy").exists():
        from sentence_transformers import SentenceTransformer

        CACHE.mkdir(exist_ok=True)
        np.save(kept, SentenceTransformer(MODEL).encode(words, batch_size=256))
    return np.load(kept)


def signs(vectors: Any) -> Any:
    """Iterative quantisation (Gong and Lazebnik): turn the axes so that signs lose least."""
    vectors = vectors - vectors.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(vectors.T))
    # The model's last layer leaves one direction with no variance at all.
    scales = np.maximum(variances, np.median(variances) / 10) ** (-WHITENING / 2)
    vectors = (vectors @ (axes * scales)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(BITS, BITS)))[0]
    for _ in range(ROTATIONS):
        left, _, right = np.linalg.svd(vectors.T @ np.sign(vectors @ rotation.astype(np.float32)))
        rotation = left @ right
    return vectors @ rotation > 0


def crowding(bits: Any) -> Any:
    codes = 2 * bits.astype(np.float32) - 1
    means = []
    for start in range(0, len(codes), 2000):
        shared = codes[start : start + 2000] @ codes.T / 2
        means.append(np.partition(shared, -NEIGHBOURS, axis=1)[:, -NEIGHBOURS:].mean(axis=1))
    return np.concatenate(means).round().astype(np.uint8)


def write_table(language: str) -> None:
    words = vocabulary(language)
    bits = signs(embedded(language, list(words.values())))
    rows = np.column_stack((np.packbits(bits, axis=1), crowding(bits)))
    header = json.dumps({"model": MODEL, "pairs": pairs(language)}, separators=(",", ":"))
    FOLDER.mkdir(exist_ok=True)
    path = FOLDER / f"{language}.words"
    path.write_bytes(f"{header}\n{' '.join(words)}\n".encode() + rows.tobytes())
    print(f"{path.name}: {len(words):,} words, {path.stat().st_size:,} bytes")


parser = argparse.ArgumentParser(prog="python -m tools.word_tables")
parser.add_argument("languages", nargs="*", help=f"default: {' '.join(INDEX)}")
for code in parser.parse_args().languages or INDEX:
    write_table(code)
