import sys

from tools.rig.namespace import run_inside

if len(sys.argv) < 2:
    sys.exit("Usage: python -m tools.rig COMMAND...   (runs it in a network of its own)")
run_inside(sys.argv[1:])
