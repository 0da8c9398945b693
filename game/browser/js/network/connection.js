// The RTCPeerConnection that Trystero is given. Trystero connects it, and our texts use a second
// data channel: its own lets a short message overtake a long one, and cannot close one peer.

// Agreed in advance, and clear of Trystero's channel, which gets 0 or 1.
const TEXTS = { negotiated: true, id: 2 };

/** `connections` holds those not yet closed. `onOpen(channel, binding)` makes a Link. */
export function connectionClass(connections, onOpen) {
  return class extends RTCPeerConnection {
    link = null;

    constructor(configuration) {
      super(configuration);
      connections.add(this);
      // Any sooner, and the side that should answer would start an offer of its own.
      this.addEventListener("signalingstatechange", () => this.#addChannel(), { once: true });
    }

    close() {
      if (!connections.delete(this)) return;
      super.close();
      this.link?.abort();
      // Closing fires no event, and Trystero must forget this peer.
      this.dispatchEvent(new Event("connectionstatechange"));
    }

    #addChannel() {
      if (this.signalingState === "closed") return;
      const channel = this.createDataChannel("texts", TEXTS);
      channel.onopen = () => {
        if (this.link || !connections.has(this)) return;
        this.link = onOpen(channel, bindingOf(this));
        this.link.finished.then(() => this.close());
      };
    }
  };
}

/** Both ends' DTLS fingerprints, which differ at the two ends if anybody sits between them. */
export function bindingOf({ localDescription, remoteDescription }) {
  // Every one counts, or a decoy could stand in front of the one that the browser checks.
  const printsOf = ({ sdp }) => [...new Set(sdp.toLowerCase().match(/fingerprint:.*\S/g))].sort();
  return JSON.stringify([localDescription, remoteDescription].map(printsOf).sort());
}
