import argparse
import sys
from pathlib import Path

from tools.site.project import NODE_MODULES, ROOT, BuildError
from tools.site.wheels import POLIB, wheel_path

parser = argparse.ArgumentParser(prog="python -m tools.site", description="Build the site.")
parser.add_argument("out", nargs="?", type=Path, default=ROOT / "_site", help="default: _site")
out = parser.parse_args().out
try:
    if not NODE_MODULES.is_dir():
        raise BuildError("the npm packages are missing. Run `npm ci`.")
    # This may be a bare Python, and importing the game compiles its catalogues.
    sys.path.append(str(wheel_path(POLIB)))
    from tools.site import preview, services
    from tools.site.build import build_site

    build_site(out, services.from_environment(), preview.url_from_environment())
except BuildError as error:
    sys.exit(f"Cannot build the site: {error}")
print(f"Built {out}")
