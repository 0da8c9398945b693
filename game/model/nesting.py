"""In a browser, deeply nested JSON overflows the stack and kills Python before it can raise."""

import re
from itertools import accumulate


def nests_deeper_than(limit: int, json_text: str) -> bool:
    unescaped = json_text.replace("\\\\", "").replace('\\"', "")
    brackets = re.finditer(r"[][{}]", "".join(unescaped.split('"')[::2]))
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)
    # A parser stops at a bracket that closes nothing.
    return next((depth for depth in depths if not 0 <= depth <= limit), 0) > limit
