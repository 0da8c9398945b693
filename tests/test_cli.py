import json
import os
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from queue import Queue
from threading import Thread

import pytest

from game import cli
from game.server import SiteServer
from tests.decks.test_choices import PARTY


@pytest.fixture
def darkness(monkeypatch, tmp_path):
    """Runs the command on a tiny stand-in for the site."""
    site = tmp_path / "site"
    (site / "pyodide").mkdir(parents=True)
    for name in ("index.html", "app.zip", "pyscript.toml", "pyodide/a.wasm", "pyodide/a.mjs"):
        (site / name).write_text(f"our {name}")
    monkeypatch.setattr(cli, "find_site", lambda: site)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["darkness", *map(str, arguments)])
        cli.main()

    return run


@pytest.fixture
def serving(darkness, monkeypatch):
    """Runs `darkness serve` in a thread, and gives its server."""
    servers = Queue()

    def announce(*arguments):
        server = SiteServer(*arguments)
        servers.put(server)
        return server

    @contextmanager
    def serve(*options):
        thread = Thread(target=darkness, args=["serve", "--port", 0, *options], daemon=True)
        thread.start()
        server = servers.get(timeout=60)
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()

    monkeypatch.setattr(cli, "SiteServer", announce)
    return serve


def get(server, path):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path)
        with connection.getresponse() as response:
            return response.headers, response.read().decode()


def test_serve_offers_the_site_to_this_computer_only(serving, capsys):
    with serving("--no-open") as server:
        headers, body = get(server, "/?players=Ana,Bo,Cy")
    assert body == "our index.html"
    assert headers["Cache-Control"] == "no-cache"
    assert server.server_address[0] == "127.0.0.1"
    assert server.url in capsys.readouterr().out


def test_serve_gives_the_types_that_browsers_insist_on(serving):
    with serving("--no-open") as server:
        assert get(server, "/pyodide/a.wasm")[0]["Content-Type"] == "application/wasm"
        assert get(server, "/pyodide/a.mjs")[0]["Content-Type"] == "text/javascript"


def test_serve_opens_a_browser_unless_told_not_to(serving, monkeypatch):
    opened = Queue()
    monkeypatch.setattr(cli.webbrowser, "open", opened.put)
    with serving("--no-open"), serving() as second:
        assert opened.get(timeout=60) == second.url
    assert opened.empty()


def test_a_port_in_use_gets_advice(darkness):
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(SystemExit, match="--port"):
        darkness("serve", "--no-open", "--port", other.getsockname()[1])


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_an_impossible_port_is_refused(darkness, port, capsys):
    with pytest.raises(SystemExit):
        darkness("serve", "--port", port)
    assert "from 0 to 65535" in capsys.readouterr().err


def test_a_checkout_with_no_site_says_how_to_build_it(darkness, monkeypatch):
    monkeypatch.setattr(cli, "find_site", lambda: None)
    with pytest.raises(SystemExit, match="make site"):
        darkness("serve")


def test_export_copies_the_site_into_a_new_folder(darkness, tmp_path):
    darkness("export", tmp_path / "www" / "game")
    assert (tmp_path / "www/game/pyodide/a.wasm").read_text() == "our pyodide/a.wasm"


def test_export_updates_an_earlier_export_and_keeps_other_files(darkness, tmp_path):
    darkness("export", tmp_path / "www")
    (tmp_path / "www/index.html").write_text("last year's")
    (tmp_path / "www/CNAME").write_text("mine")
    darkness("export", tmp_path / "www")
    assert (tmp_path / "www/index.html").read_text() == "our index.html"
    assert (tmp_path / "www/CNAME").read_text() == "mine"


def test_export_does_not_overwrite_another_site(darkness, tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(SystemExit, match=r"already has index\.html"):
        darkness("export", tmp_path)
    assert (tmp_path / "index.html").read_text() == "my blog"


def test_export_does_not_copy_the_site_into_itself(darkness, tmp_path):
    with pytest.raises(SystemExit, match="inside the site"):
        darkness("export", tmp_path / "site" / "copy")


def test_export_to_a_file_gets_a_plain_message(darkness, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="cannot write"):
        darkness("export", tmp_path / "notes")


def test_deck_prints_json_and_warns_apart_from_it_with_no_site(
    darkness, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(cli, "find_site", lambda: None)
    (tmp_path / "ours.csv").write_bytes("Título;Tipo\nÑu;Monstruo\n;lugar\n".encode("cp1252"))
    darkness("deck", tmp_path / "ours.csv")
    out, err = capsys.readouterr()
    [card] = json.loads(out)["excuses"]
    assert (card["title"], card["type"]) == ({"en": "Ñu", "es": "Ñu"}, "monster")
    assert "ours.csv: Row 3: “lugar” has no title" in err


def test_deck_takes_the_previews_choices_as_flags(darkness, tmp_path, capsys):
    (file := tmp_path / "ours.xlsx").write_bytes(PARTY)
    darkness("deck", file, "--blocks")
    out, err = capsys.readouterr()
    assert "  in-joke: The goose\n" in out
    assert "about-pete: sheet of 2, left out: His van, His hat\n" in out
    assert "--choices title:jokes:in-joke,text:jokes:why]" in err.splitlines()[0]
    flags = ("--use", "About Pete", "--title", "Jokes=In-joke", "--text", "Why", "--drop", "Soup")
    darkness(
        "deck", file, *flags, "--edit", "His van", "title", "A van", "--choices", "drop:His hat"
    )
    out, err = capsys.readouterr()
    cards = [(card["title"]["en"], card["text"]["en"]) for card in json.loads(out)["excuses"]]
    assert (cards, err) == ([("The goose", "It bit."), ("A van", "")], "")


def test_deck_reads_a_pipe_and_writes_utf_8_to_any_terminal():
    command = [sys.executable, "-m", "game.cli", "deck", "-"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        command, input="Ñu\nÑu".encode(), capture_output=True, env=environment, check=True
    )
    assert json.loads(done.stdout)["excuses"][0]["title"]["es"] == "Ñu"


@pytest.mark.parametrize(
    ("name", "reason"),
    [("missing.csv", "cannot read"), (".", "cannot read"), ("empty.csv", "no cards")],
)
def test_deck_exits_with_the_reason(darkness, tmp_path, capsys, name, reason):
    (tmp_path / "empty.csv").touch()
    with pytest.raises(SystemExit, match=reason):
        darkness("deck", tmp_path / name)
    assert not capsys.readouterr().out
