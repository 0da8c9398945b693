// Nostr events (NIP-01) shaped as Trystero's are, but fit for a device whose clock is wrong.

import { strToNum } from "@trystero-p2p/core";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";

const CLOCK_TOLERANCE_MS = 10_000;
const CLOCK_CHECK_PAUSE_MS = 60_000;

const secretKey = generateSecretKey();
let clockErrorMs = 0;
let nextClockCheck = 0;

// Kinds from 20000 to 29999 are ephemeral: a relay passes them on and need not keep them.
const kindOf = (topic) => 20_000 + strToNum(topic, 10_000);
const BATCH_KIND = kindOf("yes-your-darkness batch");

/** It has no `since`, which would hide everything from a device whose clock is behind ours. */
export function filterFor(topics) {
  return { kinds: [...new Set([...topics.map(kindOf), BATCH_KIND])], "#x": topics, limit: 1 };
}

/** A lone part is written as Trystero would, so that an older release can still be met. */
export function signedEvent(parts) {
  const created_at = Math.floor((Date.now() - clockErrorMs) / 1000);
  const tags = [...new Set(parts.map(({ topic }) => topic))].map((topic) => ["x", topic]);
  const [kind, content] =
    parts.length === 1
      ? [kindOf(parts[0].topic), parts[0].text]
      : [BATCH_KIND, JSON.stringify(parts.map(({ topic, text }) => [topic, text]))];
  return finalizeEvent({ created_at, kind, tags, content }, secretKey);
}

/** Its [topic, text] pairs. An event that is not shaped as ours has none. */
export function partsOf({ kind, tags, content }) {
  try {
    const isBatch = kind === BATCH_KIND && content.startsWith("[");
    const parts = isBatch ? JSON.parse(content) : [[tags[0][1], content]];
    return parts.filter(([, text]) => typeof text === "string");
  } catch {
    return [];
  }
}

/** Relays may refuse an event dated wrongly. Take our own site's time, and say if it differs. */
export async function correctClock() {
  if (performance.now() < nextClockCheck) return false;
  nextClockCheck = performance.now() + CLOCK_CHECK_PAUSE_MS;
  const request = fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  const response = await request.catch(() => null);
  const error = Date.now() - Date.parse(response?.headers.get("Date"));
  const differs = Math.abs(error - clockErrorMs) > CLOCK_TOLERANCE_MS;
  if (differs) clockErrorMs = error;
  return differs;
}
