// A Trystero strategy that makes a star. Hubs announce on a topic that everybody hears, and spokes
// on one that only hubs hear. Trystero then trades the encrypted offers and answers.

import { createTopicStrategy, genId, libName, selfId, sha1 } from "@trystero-p2p/core";

const APP_ID = "yes-your-darkness";
// Trystero ignores a peer that it believes to be connected, and its id lasts as long as the page.
// So each stay adds a suffix, which keeps the order of ids that decides who makes the offer.
const ALIAS = /^[0-9A-Za-z]{20}-[0-9A-Za-z]{8}$/;
const MAX_KNOWN_PEERS = 1000;

/** Every message carries `key`, for a tunnel. `onHeard(peer, message)` gets those of others. */
export function joinStar({ channel, isHub, key, relays, config, isFull, onHeard, onLinked }) {
  const alias = `${selfId}-${genId(8)}`;
  // For a peer's id, this is the topic that Trystero writes to.
  const topicOf = (name) => sha1([libName, APP_ID, channel, name].join("@"));
  const known = new Set();
  let subscription = null;
  let isSilent = false;

  function publish(topic, message, details) {
    const text = JSON.stringify({ ...message, peerId: alias, key, isHub });
    relays.publish({ topic, text, ...details });
  }

  async function announce() {
    const topic = await topicOf(isHub ? "hubs" : "spokes");
    // A relay discards an event that it has seen.
    if (!isSilent) publish(topic, { nonce: genId(8) }, { name: alias });
  }

  /** Whether Trystero should have it too. */
  function hear(text, sender) {
    const message = parse(text);
    const peer = message?.peerId;
    if (!peer || peer.startsWith(selfId) || (isFull() && !known.has(peer))) return false;
    if (known.size >= MAX_KNOWN_PEERS) known.clear();
    known.add(peer);
    // Of two hubs, the one with the lower name calls.
    const isOursToCall = message.isHub === true && (!isHub || alias < peer);
    onHeard({ alias: peer, key: message.key, sender, isOursToCall }, message);
    return !message.tunnel;
  }

  const joinRoom = createTopicStrategy({
    // To Trystero all the relays are one, so a message is signed once and handled once.
    init: () => relays,
    // It handles its two topics alike, so one subscription serves for both.
    async subscribeTopic(_, topic, onMessage, { kind }) {
      if (kind === "root") {
        const names = isHub ? [alias, "hubs", "spokes"] : [alias, "hubs"];
        const topics = await Promise.all(names.map(topicOf));
        const onText = (text, sender) => hear(text, sender) && onMessage(topic, text);
        if (!isSilent) subscription = relays.subscribe({ topics, onText, onListening: announce });
      }
      return () => {};
    },
    publishTopic(_, topic, message, { kind }) {
      if (kind === "announce") return { stopAnnouncing: true }; // We keep our own schedule.
      if (!isSilent) publish(topic, JSON.parse(message), { name: topic + message });
    },
  });
  const room = joinRoom(
    // Trystero's own channel carries only its greetings, so it need not take anything large.
    { ...config, appId: APP_ID, maxReceiveBytes: 1024, relayConfig: { manualReconnection: true } },
    channel,
  );

  room.onPeerJoin = onLinked;

  return {
    announce,
    isDirect: (peer) => peer in room.getPeers(),
    async post(peer, fields, name) {
      publish(await (peer.topic ??= topicOf(peer.alias)), fields, { name, reader: peer.sender });
    },
    leave: room.leave,
    fallSilent() {
      isSilent = true;
      if (subscription) relays.unsubscribe(subscription);
    },
  };
}

function parse(text) {
  try {
    const message = JSON.parse(text);
    return typeof message.peerId === "string" && ALIAS.test(message.peerId) ? message : null;
  } catch {
    return null;
  }
}
