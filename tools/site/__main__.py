import argparse
import sys
from pathlib import Path

from tools.site import services
from tools.site.build import build_site
from tools.site.project import ROOT, BuildError

parser = argparse.ArgumentParser(prog="python -m tools.site", description="Build the site.")
parser.add_argument("out", nargs="?", type=Path, default=ROOT / "_site", help="default: _site")
out = parser.parse_args().out
try:
    build_site(out, services.from_environment())
except BuildError as error:
    sys.exit(f"Cannot build the site: {error}")
print(f"Built {out}")
