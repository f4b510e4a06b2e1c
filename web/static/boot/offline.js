// The page's side of working offline and updating; sw.js is the other side.
/* exported takeWaitingUpdate, keepOffline, applyUpdate */

/** Missing over plain http, and refused where cookies are blocked. */
const serviceWorkers = (() => {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
})();

/** How long a service worker gets to take over before the page goes on. */
const takeOverMillis = 10_000;

/** The worker that was in charge when this page was loaded, if any. */
let firstWorker = serviceWorkers?.controller;

/**
 * Sends a service worker a request and resolves to its reply.
 * @template {keyof Replies} Request
 * @param {ServiceWorker} worker
 * @param {Request} request
 * @returns {Promise<Replies[Request]>}
 */
function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ request, build: shell.build }, [port2]);
  return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
}

/** Resolves to the update that is downloaded and not yet in use, if any. */
async function waitingUpdate() {
  const registration = await serviceWorkers?.getRegistration().catch(() => undefined);
  // A registration further up the path belongs to some other app.
  return registration?.scope === location.origin + folder ? registration.waiting : null;
}

/**
 * Asks a waiting worker to take over, and resolves to whether it has.
 * @param {ServiceWorker} worker
 * @param {"take-over" | "take-over-if-alone"} request
 * @returns {Promise<boolean>}
 */
function takeOver(worker, request) {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => resolve(true));
    ask(worker, request).then((agreed) => agreed || resolve(false));
    setTimeout(resolve, takeOverMillis, false);
  });
}

/**
 * Applies a downloaded update at the start, unless the game is open in another
 * tab. Resolves to true if the page must be loaded again.
 */
async function takeWaitingUpdate() {
  const update = serviceWorkers?.controller && (await waitingUpdate());
  return update ? takeOver(update, "take-over-if-alone") : false;
}

/** Applies the update now. Other tabs play on, and offer it in their turn. */
async function applyUpdate() {
  const update = await waitingUpdate();
  if (update) await takeOver(update, "take-over");
  location.reload();
}

/**
 * Sets up offline use, and looks for an update now and whenever the player or
 * the connection comes back: an installed app may stay open for weeks.
 * @param {Blob | null} wasm the page's download, so that it is not fetched twice
 */
async function keepOffline(wasm) {
  if (!serviceWorkers) return;
  const check = () =>
    register(serviceWorkers).catch((error) => console.warn("Offline use was not set up:", error));
  if (wasm) {
    await caches
      .open(prefix + "download")
      .then((cache) => cache.put(settings.wasm, new Response(wasm)))
      .catch(() => {}); // The service worker can fetch it again.
  }
  document.addEventListener("visibilitychange", () => document.hidden || check());
  window.addEventListener("online", check);
  check();
}

/**
 * Registers each time, because browsers drop a registration whose first install
 * failed. Otherwise it changes nothing.
 * @param {ServiceWorkerContainer} container
 */
async function register(container) {
  const registration = await container.register("sw.js", { updateViaCache: "none" });
  firstWorker ??= registration.active;
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = () => review(registration);
    }
  };
  registration.onupdatefound = follow;
  follow();
  review(registration);
  if (!registration.installing) registration.update().catch(() => {}); // Offline, most likely.
}

/**
 * Brings updateReady and offlineReady into line with the facts.
 * @param {ServiceWorkerRegistration} registration
 */
async function review({ active, waiting }) {
  if (active?.state !== "activated") return;

  // After a hard reload it is the first worker that is out of date, not the page.
  const newest = waiting ?? active;
  const outdated = newest !== firstWorker && (await ask(newest, "build")) !== shell.build;
  setFlag("updateReady", outdated);

  const complete = await ask(active, "check-cache");
  document.documentElement.toggleAttribute("data-offline-ready", complete);
  setFlag("offlineReady", complete);

  // This comes last: the browser puts off a change while the old worker is busy.
  if (waiting && !outdated) ask(waiting, "take-over");
}
