"""The `darkness` command."""

import argparse
import shutil
import sys
import webbrowser
from contextlib import nullcontext, suppress
from pathlib import Path
from threading import Thread

from game.decks.corrections import PROMPTS, REPEATS, ROLES, Choices
from game.decks.drafts import Part
from game.decks.limits import MAX_FILE_BYTES
from game.decks.problems import Problem, Refused, likeliest_first
from game.decks.reading import read
from game.decks.writing import to_json
from game.server import SiteServer, find_site, is_site
from game.ui.decks.wording import describe, remedy_words

# Browsers keep saved games per port, so the default never changes by itself.
DEFAULT_PORT = 8000
HIGHEST_PORT = 65535

_CORRECTIONS = {
    "use": ("BLOCK", "read this sheet, table or list"),
    "skip": ("BLOCK", "leave it out"),
    "title": ("[BLOCK=]COLUMN", "the column of titles, by its heading or number"),
    "text": ("[BLOCK=]COLUMN", "the column of text, or - for none"),
    "type": ("[BLOCK=]COLUMN", "the column of types, or - for none"),
    "drop": ("TITLE", "leave this card out"),
    "choices": ("TEXT", "all of these, as a link or a snippet carries them"),
}


def main() -> None:
    options = parser().parse_args()
    if options.command == "deck":
        print_deck(options.file, chosen(options), listing=options.blocks)
        return
    site = find_site() or sys.exit("darkness: the site has not been built. Run `make site`.")
    if options.command == "serve":
        serve(site, options.port, open_browser=not options.no_open)
    else:
        export(site, options.folder)


def parser() -> argparse.ArgumentParser:
    darkness = argparse.ArgumentParser(prog="darkness", description="Yes, Your Darkness!")
    commands = darkness.add_subparsers(dest="command", required=True)

    serving = commands.add_parser("serve", help="play on this computer")
    serving.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help="default: %(default)s; 0 takes any free port",
    )
    serving.add_argument("--no-open", action="store_true", help="do not open a browser")

    exporting = commands.add_parser("export", help="copy the site to a folder, to host anywhere")
    exporting.add_argument("folder", type=Path, metavar="DIR")

    reading = commands.add_parser("deck", help="check a deck and print it as JSON")
    reading.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="JSON, CSV, TSV, xlsx, ods, HTML, a plain list or wikitext; - reads standard input",
    )
    reading.add_argument("--blocks", action="store_true", help="list its blocks and their columns")
    for flag, (value, about) in _CORRECTIONS.items():
        reading.add_argument(f"--{flag}", action="append", default=[], metavar=value, help=about)
    reading.add_argument(
        "--edit",
        action="append",
        default=[],
        nargs=3,
        metavar=("TITLE", "PART", "WORDS"),
        help="change a card's title, text or type",
    )
    for kept in (REPEATS, PROMPTS):
        reading.add_argument(f"--keep-{kept}", action="store_true", help=f"do not take {kept} out")
    return darkness


def chosen(options: argparse.Namespace) -> str:
    """The flags, as the text that a link's `choices` would hold."""
    flags = vars(options)
    columns = {
        (block, role): column
        for role in ROLES
        for block, _, column in (value.rpartition("=") for value in flags[role])
    }
    choices = Choices(
        dict.fromkeys(options.use, True) | dict.fromkeys(options.skip, False),
        columns,
        tuple(options.drop),
        {(title, role): words for title, role, words in options.edit},
        tuple(kept for kept in (REPEATS, PROMPTS) if flags[f"keep_{kept}"]),
    )
    return ",".join([*options.choices, choices.text])


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"must be a number from 0 to {HIGHEST_PORT}")
    return int(text)


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    try:
        server = SiteServer(site, port)
    except OSError as error:
        sys.exit(f"darkness: cannot use port {port} ({error.strerror}). Choose one with --port.")
    with server, suppress(KeyboardInterrupt):
        print(f"Playing at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def export(site: Path, folder: Path) -> None:
    """Copy the site over an earlier export or beside other files, but never over them."""
    if folder.resolve().is_relative_to(site):
        sys.exit(f"darkness: {folder} is inside the site itself. Choose another folder.")
    taken = sorted(path.name for path in site.iterdir() if (folder / path.name).exists())
    if taken and not is_site(folder):
        sys.exit(f"darkness: {folder} already has {', '.join(taken)}. Choose another folder.")
    try:
        shutil.copytree(site, folder, dirs_exist_ok=True)
    except OSError as error:
        sys.exit(f"darkness: cannot write to {folder} ({error}).")
    print(f"Exported the site to {folder}")


def print_deck(file: Path, choices: str = "", *, listing: bool = False) -> None:
    is_piped = str(file) == "-"
    try:
        with nullcontext(sys.stdin.buffer) if is_piped else file.open("rb") as source:
            content = source.read(MAX_FILE_BYTES + 1)
        reading = read(content, "" if is_piped else file.name, Choices.parse(choices))
    except OSError as error:
        sys.exit(f"darkness: cannot read {file} ({error.strerror}).")
    except Refused as refused:
        sys.exit(f"darkness: {file}: {describe(refused.problem)}")
    for problem in likeliest_first(reading.problems):
        print(f"darkness: {file}: {describe(problem)}{_advice(problem)}", file=sys.stderr)
    output = "".join(map(_listed, reading.parts)) if listing else to_json(reading.deck)
    # Bytes, since JSON is UTF-8 whatever the terminal's encoding. `head` may close the pipe early.
    with suppress(BrokenPipeError):
        sys.stdout.buffer.write(output.encode())
        sys.stdout.buffer.flush()


def _advice(problem: Problem) -> str:
    return "".join(f" [{remedy_words(one)}: --choices {one.choices}]" for one in problem.remedies)


def _listed(part: Part) -> str:
    roles = {key: f" ({role})" for role, key in part.roles.items()}
    state = "used" if part.used else "left out"
    columns = (f"  {one.key}{roles.get(one.key, '')}: {one.sample}\n" for one in part.columns)
    head = f"{part.key}: {part.shape} of {part.count}, {state}: {', '.join(part.sample)}\n"
    return head + "".join(columns)


if __name__ == "__main__":
    main()
