"""What a link carries, and what it refuses."""

import pytest

HUB_LIMIT, SPOKE_LIMIT = 64 * 1024, 8 * 1024 * 1024
KEEP_CHANNEL = """{
  const create = RTCPeerConnection.prototype.createDataChannel;
  RTCPeerConnection.prototype.createDataChannel = function (label, options) {
    return (window[label] = create.call(this, label, options));
  };
}"""
LENGTHS = "device.texts.map((text) => text.length)"


@pytest.fixture
def pair(new_device):
    hub = new_device().tune(room="hub")
    spoke = new_device(init_script=KEEP_CHANNEL).tune(room="spoke")
    hub.until_links(1)
    spoke.until_links(1)
    return hub, spoke


def test_long_and_short_texts_arrive_whole_and_in_order(pair):
    hub, spoke = pair
    texts = f"['a', 'x'.repeat({SPOKE_LIMIT}), '', '\\ufeffñ' + '😈'.repeat(50000), 'end']"
    hub.run(f"device.say(...{texts})")
    spoke.until("device.texts.includes('end')")
    assert spoke.run(f"JSON.stringify(device.texts) === JSON.stringify({texts})")


def test_a_hub_discards_what_is_too_long_and_keeps_the_link(pair):
    hub, spoke = pair
    too_long = f"'x'.repeat({HUB_LIMIT + 1}), 'ñ'.repeat({HUB_LIMIT // 2 + 1}), 'x'.repeat(1e6)"
    spoke.run(f"device.say('x'.repeat({HUB_LIMIT}), {too_long}, 'end')")
    hub.until("device.texts.includes('end')")
    assert hub.run(LENGTHS) == [HUB_LIMIT, 3]


def test_only_text_passes(pair):
    hub, spoke = pair
    spoke.run("['no frame', Uint8Array.of(), Uint8Array.of(1, 255)].forEach((m) => texts.send(m))")
    spoke.run("device.say('end')")
    hub.until("device.texts.includes('end')")
    assert hub.run("device.texts") == ["end"]


@pytest.mark.parametrize(("length", "kept"), [(1, 1000), (HUB_LIMIT, 16)])
def test_a_link_that_fills_the_queue_is_closed(pair, length, kept):
    hub, spoke = pair
    hub.run("device.isReading = false")
    spoke.run(f"device.say(...Array({kept + 50}).fill('x'.repeat({length})))")
    spoke.until("device.closed.length > 0")
    hub.run("device.read()")
    assert hub.run(LENGTHS) == [length] * kept
    assert hub.run("device.closed") == ["link-1"]


@pytest.mark.parametrize(
    "leave",
    ["drop(device.opened[0])", "tune(JSON.stringify({ relays: [], rtc: {}, channels: [] }))"],
)
def test_last_words_go_before_the_link_closes(pair, leave):
    hub, spoke = pair
    hub.run(f"device.say('x'.repeat(1e6), 'bye'); device.network.{leave}; device.say('too late')")
    spoke.until("device.closed.length > 0")
    assert spoke.run(LENGTHS) == [1_000_000, 3]
