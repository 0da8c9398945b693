// An invite's name form while Python loads, and the link to its host, which is made meanwhile.
import { load } from "../load.js";
import { asked } from "./preferences.js";

const TURN = /^(turns?):([^:@]+):([^@]+)@(.+)$/;

let isLinking = false;

/** Not before the guest has shown that they mean to join, since the host learns their address. */
export async function linkToHost() {
  if (isLinking) return;
  isLinking = true;
  try {
    const settings = fetch("services.json").then((response) => response.json());
    const [site, network] = await Promise.all([settings, load("network")]);
    const wanted = tuning(asked("relay") || site.relay, asked("ice") || site.ice, asked("room"));
    new RTCPeerConnection(wanted.rtc).close(); // throws for a bad server
    network.linkEarly(JSON.stringify(wanted));
    (await load("signatures")).publicKey(""); // the first key takes far the longest
  } catch {
    // Python will try again, and say what is wrong.
  }
}

/** As game/browser/network.py writes it. If the two differed, Python would only start afresh. */
function tuning(relay, ice, secret) {
  const items = (setting) => setting.split(/[\s,]+/).filter((item) => item && item !== "none");
  const rtc = { iceTransportPolicy: items(ice).includes("turn-only") ? "relay" : "all" };
  if (ice) rtc.iceServers = items(ice).filter((item) => item !== "turn-only").map(iceServer);
  return { relays: relay ? items(relay) : null, rtc, channels: [[`secret-${secret}`, "spoke"]] };
}

function iceServer(item) {
  const [, scheme, user = "", password = "", host] = item.match(TURN) ?? [];
  const [username, credential] = [user, password].map(decodeURIComponent);
  return { urls: scheme ? `${scheme}:${host}` : item, username, credential };
}
