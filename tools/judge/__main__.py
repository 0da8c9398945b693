import argparse
import json
import sys
from pathlib import Path

from tools.judge.judging import marking_of

parser = argparse.ArgumentParser(
    prog="python -m tools.judge",
    description="Print how the default bot Overlord takes each: praised, neutral or faulted.",
)
parser.add_argument(
    "file", type=Path, help='a JSON list of {"card": ID or "plea": true, "text": …}'
)
path = parser.parse_args().file
try:
    items = json.loads(path.read_bytes())
except (OSError, ValueError) as error:
    sys.exit(f"{path} cannot be read as JSON: {error}")
if not isinstance(items, list):
    sys.exit(f"{path} is not a JSON list.")
grades = []
for number, item in enumerate(items, 1):
    try:
        grades.append(marking_of(item).grade)
    except ValueError as error:
        sys.exit(f"Item {number}: {error}.")
print(json.dumps(grades))
