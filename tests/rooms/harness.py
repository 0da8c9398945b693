"""Runs a test's own Python in the built site, in place of the game."""

import re
import shutil
from contextlib import contextmanager

from tests.browser.conftest import serving
from tools.rig.devices import PATIENCE_MS

# `py(code)` in the page gives the value of an expression, through JSON.
SCRIPT = """<script type="py" config="pyscript.toml">
import json, sys, js
from pyodide.ffi import create_proxy
sys.path.insert(0, "app.zip")
js.runPython = create_proxy(lambda code: exec(code, globals()))
js.py = create_proxy(lambda code: json.dumps(eval(code, globals()), default=repr))
js.darkness.handOver()
js.darkness.started()
js.document.documentElement.setAttribute("data-ready", "")
</script>"""


@contextmanager
def serve_without_the_game(site, folder):
    shutil.copytree(site, folder, dirs_exist_ok=True)
    index = folder / "index.html"
    page = re.sub(r'(?s)<script type="py".*?</script>', SCRIPT, index.read_text(encoding="utf-8"))
    index.write_text(page, encoding="utf-8")
    with serving(folder) as server:
        yield server.url


class Interpreter:
    def __init__(self, page, url):
        self.page = page
        self.requests = []
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(url)
        page.wait_for_selector("html[data-ready]", timeout=PATIENCE_MS)

    def run(self, code):
        self.page.evaluate("(code) => runPython(code)", code)

    def value(self, expression):
        return self.page.evaluate("(code) => JSON.parse(py(code))", expression)

    def until(self, expression):
        # Not `wait_for_function`, which needs the eval that the page's policy forbids.
        for _ in range(PATIENCE_MS // 50):
            if self.value(expression):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Never true: {expression}")
