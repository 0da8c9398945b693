// A Trystero strategy that makes a star. Hubs announce on a topic that everybody hears, and spokes
// on one that only hubs hear. Trystero then trades the encrypted offers and answers.

import { createTopicStrategy, genId, libName, selfId, sha1 } from "@trystero-p2p/core";

export const APP_ID = "yes-your-darkness";
// Trystero ignores a peer that it believes to be connected, and its id lasts as long as the page.
// So each stay adds a suffix, which keeps the order of ids that decides who makes the offer.
const ALIAS = /^[0-9A-Za-z]{20}-[0-9A-Za-z]{8}$/;
const MAX_KNOWN_PEERS = 1000;

export function joinStar({ channel, isHub, relays, config, isFull, onHeard }) {
  const alias = `${selfId}-${genId(8)}`;
  // For a peer's id, this is the topic that Trystero writes to.
  const topicOf = (name) => sha1([libName, APP_ID, channel, name].join("@"));
  const known = new Set();
  let subscription = null;
  let isSilent = false;

  function publish(topic, message, relay) {
    if (!isSilent) relays.publish(topic, JSON.stringify({ ...message, peerId: alias }), relay);
  }

  async function announce(relay) {
    // A relay discards an event that it has seen.
    publish(await topicOf(isHub ? "hubs" : "spokes"), { nonce: genId(8) }, relay);
  }

  function admits(text) {
    const peer = senderOf(text);
    if (!peer || peer.startsWith(selfId) || (isFull() && !known.has(peer))) return false;
    if (known.size >= MAX_KNOWN_PEERS) known.clear();
    known.add(peer);
    onHeard();
    return true;
  }

  const joinRoom = createTopicStrategy({
    // To Trystero all the relays are one, so a message is signed once and handled once.
    init: () => relays,
    // It handles its two topics alike, so one subscription serves for both.
    async subscribeTopic(_, topic, onMessage, { kind }) {
      if (kind === "root") {
        const names = isHub ? [alias, "hubs", "spokes"] : [alias, "hubs"];
        const topics = await Promise.all(names.map(topicOf));
        const onText = (text) => admits(text) && onMessage(topic, text);
        if (!isSilent) subscription = relays.subscribe({ topics, onText, onListening: announce });
      }
      return () => {};
    },
    publishTopic(_, topic, message, { kind }) {
      if (kind === "announce") return { stopAnnouncing: true }; // We keep our own schedule.
      publish(topic, JSON.parse(message));
    },
  });
  const room = joinRoom(
    // Trystero's own channel carries only its greetings, so it need not take anything large.
    { ...config, appId: APP_ID, maxReceiveBytes: 1024, relayConfig: { manualReconnection: true } },
    channel,
  );

  return {
    announce,
    leave: room.leave,
    fallSilent() {
      isSilent = true;
      if (subscription) relays.unsubscribe(subscription);
    },
  };
}

function senderOf(text) {
  try {
    const { peerId } = JSON.parse(text);
    return typeof peerId === "string" && ALIAS.test(peerId) ? peerId : null;
  } catch {
    return null;
  }
}
