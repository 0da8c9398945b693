// The page's side of the service worker: keeping the game offline, and changing release.

import { keepSnapshot } from "../snapshots.js";

const LOOK_EVERY_MS = 15 * 60_000;
const RETRY_MS = 30_000;
const ANSWER_MS = 60_000;
const HAND_OVER_MS = 2_000;
const workers = navigator.serviceWorker;

/** `report` is told "saving", "ready" or "failed", and whether a newer release is all here. */
export function keepOffline(report) {
  let timer;
  let isLooking = false;
  const look = async () => {
    if (isLooking) return;
    isLooking = true;
    const { state, isOutdated = false } = await examine(report).catch(() => ({ state: "none" }));
    report(state, isOutdated);
    isLooking = false;
    clearTimeout(timer);
    timer = setTimeout(look, state === "failed" ? RETRY_MS : LOOK_EVERY_MS);
  };
  addEventListener("online", look);
  workers.addEventListener("controllerchange", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}

async function examine(report) {
  let registration = await ourRegistration();
  if (registration?.active) {
    const known = await standing(registration);
    report(known.state, known.isOutdated);
    await fetchNewer(registration);
  } else {
    registration = await workers.register("sw.js").catch(rethrowUnlessNetwork);
    if (registration) report("saving", false);
    else return { state: registration === null ? "failed" : "none" };
    await settled(registration.installing ?? registration.waiting, "activated");
  }
  return standing(registration);
}

// Where storage is blocked the error is a SecurityError, and trying again would not help.
function rethrowUnlessNetwork(error) {
  if (error instanceof TypeError) return null;
  throw error;
}

// A project higher up on this origin may have a worker that covers us too.
async function ourRegistration() {
  const registration = await workers.getRegistration();
  return registration?.scope === new URL(".", location.href).href ? registration : null;
}

async function standing(registration) {
  if (!registration.active) return { state: "failed" };
  // A question to the old worker could start it again just as it makes way for the new one.
  const { release, isWhole } = await check(registration.waiting ?? registration.active);
  // A reload is sure to bring the worker's release only if that is whole.
  const isOutdated = isWhole && release !== darkness.release.id;
  if (isWhole && !isOutdated) await keepSnapshot().catch(() => {}); // Storage may be full.
  return { state: isWhole ? "ready" : "failed", isOutdated };
}

/** A browser may stop a worker at any moment, and no event says that its answer is lost. */
function check(worker) {
  return Promise.race([
    ask(worker, "check"),
    settled(worker, "redundant").then(() => ({ isWhole: false })),
    sleep(ANSWER_MS).then(() => ({ isWhole: false })),
  ]);
}

function ask(worker, what) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ ask: what, release: darkness.release.id }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function fetchNewer(registration) {
  await registration.update().catch(() => {}); // Being offline is no fault.
  await settled(registration.installing, "installed");
}

function settled(worker, goal) {
  return new Promise((resolve) => {
    const see = () => [goal, "redundant"].includes(worker?.state ?? goal) && resolve();
    worker?.addEventListener("statechange", see);
    see();
  });
}

/** Put the newest release in charge, fetching it first if need be. A reload then runs it. */
export async function takeNewest() {
  const registration = await ourRegistration();
  if (!registration) return;
  if (!registration.waiting) await fetchNewer(registration);
  const { waiting } = registration;
  if (!waiting) return;
  // Once it has answered, either worker serves its release. A quiet moment lets the old one stop.
  const appointed = ask(waiting, "take over").then(() => sleep(HAND_OVER_MS));
  await Promise.race([appointed, settled(waiting, "activated")]);
}
