"""Ways to see, and to force, how a page connects."""

from tools.rig.turn import PASSWORD, USER

SPY = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(options) { super(options); connections.push(this); }
};
"""
ROUTES = """connections.at(-1).getStats().then((stats) => [...stats.values()]
  .filter(({ type, nominated }) => type === "candidate-pair" && nominated)
  .map(({ localCandidateId }) => stats.get(localCandidateId).candidateType))"""


def through(turn, password=PASSWORD):
    server = {"urls": f"turn:{turn.host}:{turn.port}", "username": USER, "credential": password}
    return {"iceServers": [server], "iceTransportPolicy": "relay"}
