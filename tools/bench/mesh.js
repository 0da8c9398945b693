// Stock Trystero, behind as much of tools/rig/device.js as joining.py uses.

import { joinRoom } from "@trystero-p2p/nostr";

let room = null;

function tune(json) {
  const { relays, rtc, channels } = JSON.parse(json);
  const [[name]] = channels;
  room = joinRoom({ appId: "bench", relayConfig: { urls: relays }, rtcConfig: rtc }, name);
}

const linkCount = () => Object.keys(room?.getPeers() ?? {}).length;

globalThis.device = { network: { tune }, linkCount };
