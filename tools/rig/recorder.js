// Runs before a page's own scripts, and keeps every frame that arrives on any data channel.

window.received = [];
{
  const record = (channel) =>
    channel.addEventListener("message", ({ data }) => {
      const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
      window.received.push([channel.label, new Uint8Array(bytes)]);
    });

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) {
      super(options);
      this.addEventListener("datachannel", ({ channel }) => record(channel));
    }

    createDataChannel(...details) {
      const channel = super.createDataChannel(...details);
      record(channel);
      return channel;
    }
  };
}
