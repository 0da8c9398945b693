// A stand-in for the game, on the same network.js. It only writes down what happens.

import { createNetwork } from "./network.js";

const device = { links: {}, opened: [], closed: [], texts: [], progress: [], isReading: true };
Object.assign(device, { bindings: [], tunnels: [] });
// A busy machine may open a tunnel before the direct link, which would upset a count of links.
const ignored = new Set();

device.read = () => {
  for (const [kind, link, detail, binding, isTunnel] of device.network.takeEvents()) {
    if (isTunnel && !window.takesTunnels) ignored.add(link);
    if (ignored.has(link)) continue;
    if (kind === "received") device.texts.push(detail);
    else device[kind].push(link);
    if (kind === "opened") device.links[link] = detail;
    if (kind === "opened") device.bindings.push(binding);
    if (isTunnel) device.tunnels.push(link);
    if (kind === "closed") delete device.links[link];
  }
  const progress = device.network.progress();
  if (device.progress.at(-1) !== progress) device.progress.push(progress);
};
device.network = createNetwork(() => device.isReading && device.read());
device.say = (...texts) => {
  for (const link in device.links) texts.forEach((text) => device.network.send(link, text));
};
device.linkCount = () => Object.keys(device.links).length;

globalThis.device = device;
