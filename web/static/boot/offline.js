// The page's side of working offline and updating; sw.js is the other side.
/* exported keepOffline, applyUpdate */

/** Missing over plain http, and refused where cookies are blocked. */
const serviceWorkers = (() => {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
})();

/** How long Update waits for the new service worker to take over. */
const takeOverMillis = 1000;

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
 * Loads the newest release. Other tabs play on, and offer it in their turn.
 *
 * Either worker serves it, so a reload is enough as a rule. The take-over is for
 * a release that the old worker cannot find whole, or that did not announce itself.
 */
async function applyUpdate() {
  const update = await waitingUpdate();
  if (update) {
    ask(update, "take-over");
    await new Promise((resolve) => {
      update.addEventListener("statechange", resolve);
      setTimeout(resolve, takeOverMillis);
    });
  }
  location.reload();
}

/**
 * Sets up offline use, and looks for an update now and whenever the player or
 * the connection comes back: an installed app may stay open for weeks.
 * @param {Blob | null} wasm the page's download, so that it is not fetched twice
 */
async function keepOffline(wasm) {
  if (!serviceWorkers || embedded) return;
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
async function review(registration) {
  const { active, waiting } = registration;
  if (active?.state !== "activated") return;

  // The page may be newer than the worker that served it.
  const newest = waiting ?? active;
  const outdated = newest !== firstWorker && (await ask(newest, "build")) !== shell.build;
  setFlag("updateReady", outdated);

  const keeper = outdated ? active : newest;
  const complete = await ask(keeper, "check-cache");
  // Before Firefox 133, only a page can see that an update is on its way.
  const updating = registration.installing || registration.waiting;
  if (complete && !updating) await ask(active, "drop-old-caches");
  document.documentElement.toggleAttribute("data-offline-ready", complete);
  setFlag("offlineReady", complete);

  // Nothing waits for this: it only lets the old release go.
  if (waiting && !outdated) ask(waiting, "take-over");
}
