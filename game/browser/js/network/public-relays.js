// The relays used when nobody has set any. A later group joins in only if the search is widened.
export const PUBLIC_RELAYS = [
  // Three that Nostr clients have had as defaults for years, then the five of protocol 2 and older.
  [
    "nos.lol",
    "relay.damus.io",
    "relay.primal.net",
    "relay.nostr.dev.br",
    "relay.aarpia.com",
    "relay.agentry.com",
    "nostr.christiansass.de",
    "nostrcity-club.fly.dev",
  ],
  ["relay.snort.social", "offchain.pub", "nostr.oxtr.dev", "cdn.satellite.earth"],
  ["nostr.robosats.org", "nostr.stakey.net", "relay.layer.systems", "relay.routstr.com"],
].map((hosts) => hosts.map((host) => `wss://${host}`));
