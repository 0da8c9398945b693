"""Looking into a built site."""

import json
import re


def release_of(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search('id="release">(.*?)</script>', page)[1])


def pattern_for(site, path):
    """Matches the request by which a first visit gets this file."""
    packed = release_of(site)["packed"].get(path)
    return f"**/{packed['url'] if packed else path}*"
