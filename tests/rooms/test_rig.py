import json
import subprocess

from tools.rig.namespace import ADDRESS


def test_the_rig_has_no_address_that_comes_into_use_late():
    listing = subprocess.run(["ip", "-json", "address"], capture_output=True, check=True)
    links = [link for link in json.loads(listing.stdout) if link["ifname"] != "lo"]
    assert [address["local"] for link in links for address in link["addr_info"]] == [ADDRESS]
