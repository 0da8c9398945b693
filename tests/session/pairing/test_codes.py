import re
from binascii import b2a_base64
from contextlib import suppress
from ipaddress import ip_address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.session.codec import Malformed
from game.session.pairing.codes import Offer, Reply, read_code, tag, write_code
from game.session.pairing.failures import BadCode, PairingFailure
from game.session.pairing.sdp import (
    MAX_ADDRESSES,
    PASSWORD,
    USER,
    Description,
    Endpoint,
    read_sdp,
    write_sdp,
)

FINGERPRINT = ":".join(["0A", "F3"] * 16)
HIDDEN = "0b5c6a1e-93d2-4c1f-8e7a-55aa01b2c3d4.local"
# In Firefox's order, with the fingerprint before the media and the transport in capitals.
SDP = f"""v=0
a=fingerprint:sha-256 {FINGERPRINT}
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
a=candidate:0 1 UDP 2122252543 2001:db8::7 50001 typ host
a=candidate:1 1 UDP 2122187007 100.70.1.2 50002 typ host
a=candidate:2 1 TCP 2105524479 192.168.1.7 9 typ host tcptype active
a=candidate:3 1 udp 2122121471 {HIDDEN} 50003 typ host generation 0 network-cost 999
a=candidate:4 1 udp 1686052607 203.0.113.9 50004 typ srflx raddr 0.0.0.0 rport 0
a=candidate:5 1 udp 2122055935 2001:db8::8 50005 typ host
a=candidate:6 1 udp 2121990399 192.168.1.7 50006 typ host
a=ice-pwd:0123456789abcdef0123456789abcdef
a=ice-ufrag:1a2b3c4d
""".replace("\n", "\r\n")

hosts = st.ip_addresses() | st.binary(min_size=16, max_size=16)
descriptions = st.builds(
    Description,
    st.from_regex(USER, fullmatch=True),
    st.from_regex(PASSWORD, fullmatch=True),
    st.binary(min_size=32, max_size=32),
    st.lists(st.builds(Endpoint, hosts, st.integers(0, 65535)), max_size=MAX_ADDRESSES).map(tuple),
)
tags = st.binary(min_size=3, max_size=3)
codes = st.builds(Offer, descriptions) | st.builds(Reply, descriptions, tags, tags)


def sealed(kind, data):
    """Any bytes, under a check that holds."""
    body = b2a_base64(data).decode().translate(str.maketrans("+/", "-_", "=\n"))
    return f"YYD1{kind}{body}{tag(kind + body).hex()}"


def snag_of(text):
    with pytest.raises(BadCode) as raised:
        read_code(text)
    return raised.value.failure


def test_the_addresses_most_likely_to_be_on_the_wifi_are_kept():
    ports = [endpoint.port for endpoint in read_sdp(SDP).endpoints]
    assert ports == [50006, 50003, 50002, 50001]
    assert f" {HIDDEN} 50003 " in write_sdp(read_sdp(SDP), offer=True)


@pytest.mark.parametrize("lost", ["ice-pwd", "ice-ufrag", "fingerprint"])
def test_a_description_with_a_part_missing_is_refused(lost):
    with pytest.raises(Malformed, match=lost):
        read_sdp(SDP.replace(lost, "other"))


def test_a_code_of_the_first_format_still_reads():
    code = (
        "YYD1RVzDZB9ZrBFlvdDQYMEYvSlVyOGd5eS9aZzFkVGMwNE5UQWdUCtRZfOKygYi60G9XvL6BmSZznUt8SyxD"
        "_fqMUeNX6kUECk0AAc-R68c1b9"
    )
    reply = read_code(code)
    assert reply.description.endpoints == (Endpoint(ip_address("10.77.0.1"), 53137),)
    assert write_code(reply) == code


@given(codes)
def test_a_code_survives_a_chat_message(code):
    text = write_code(code)
    assert re.fullmatch(r"[\w-]+[0-9a-f]", text)
    assert read_code(f"Mine: «{text}».\nHurry") == code


@given(descriptions, st.booleans())
def test_a_description_survives_being_written_out(description, offer):
    again = read_sdp(write_sdp(description, offer=offer))
    assert (again.user, again.password) == (description.user, description.password)
    assert again.fingerprint == description.fingerprint
    assert set(again.endpoints) == set(description.endpoints)


@given(codes, st.data())
def test_a_code_cut_short_or_with_a_letter_changed_is_damaged(code, data):
    text = write_code(code)
    place = data.draw(st.integers(len("YYD1O"), len(text) - 1))
    other = "A" if text[place] != "A" else "B"
    assert snag_of(text[:place]) is PairingFailure.DAMAGED
    assert snag_of(text[:place] + other + text[place + 1 :]) is PairingFailure.DAMAGED


@given(st.sampled_from("OR"), st.binary(max_size=120), st.booleans())
def test_no_code_can_add_a_line_to_an_sdp(kind, data, plausible):
    start = b"\4user\x16" + b"p" * 22 + bytes(32) if plausible else b""
    with suppress(BadCode):
        description = read_code(sealed(kind, start + data)).description
        lines = write_sdp(description, offer=True).splitlines()
        assert len(lines) == 13 + len(description.endpoints)


@pytest.mark.parametrize(
    "data",
    [
        b"\x0cuser\r\na=evil\x16" + b"p" * 22 + bytes(32),
        b"\4user\x16" + b"p" * 22 + bytes(32) + (b"\4" + bytes(6)) * (MAX_ADDRESSES + 1),
        b"\4user\x16" + b"p" * 22 + bytes(32) + b"\5" + bytes(7),
    ],
)
def test_a_well_sealed_code_with_bad_contents_is_damaged(data):
    assert snag_of(sealed("O", data)) is PairingFailure.DAMAGED
