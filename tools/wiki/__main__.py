"""`python -m tools.wiki` fetches MediaWiki and PHP if they are missing."""

import sys

from tools.wiki.package import install

if not install():
    sys.exit("The wiki tests need Debian's packages of PHP and MediaWiki, and so apt.")
