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
const takeOverMillis = 3000;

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
 * Registers the service worker and keeps offlineReady and updateReady true to
 * the facts. Where that is not possible the game just stays online-only.
 * @param {Blob | null} wasm the page's download, so that it is not fetched twice
 */
async function keepOffline(wasm) {
  if (!serviceWorkers) return;
  try {
    if (wasm) {
      const cache = await caches.open(`tictactoe:${folder}:download`);
      await cache.put(settings.wasm, new Response(wasm));
    }
    watch(await serviceWorkers.register("sw.js", { updateViaCache: "none" }));
  } catch (error) {
    console.warn("The game will not work offline:", error);
    // Most often the connection is down or sw.js is missing: try again later.
    window.addEventListener("online", () => keepOffline(null), { once: true });
  }
}

/**
 * Follows a registration, and looks for an update whenever the player or the
 * connection comes back: an installed app may stay open for weeks.
 * @param {ServiceWorkerRegistration} registration
 */
function watch(registration) {
  const review = () => reviewWorkers(registration);
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", review);
    }
  };
  registration.addEventListener("updatefound", follow);
  follow();
  review();

  const check = () => {
    if (document.hidden) return;
    if (!registration.active && !registration.installing) {
      // The first install failed, and the browser has dropped the registration.
      stop.abort();
      keepOffline(null);
      return;
    }
    registration.update().catch(() => {}); // Offline, most likely.
    review();
  };
  const stop = new AbortController();
  document.addEventListener("visibilitychange", check, { signal: stop.signal });
  window.addEventListener("online", check, { signal: stop.signal });
}

/** @param {ServiceWorkerRegistration} registration */
async function reviewWorkers(registration) {
  const { active, waiting, installing } = registration;
  if (active?.state !== "activated") return;

  const newest = waiting ?? active;
  const outdated = (await ask(newest, "build")) !== shell.build;
  // After a hard reload this page is the newer one, and its worker is on the way.
  if (!installing) setFlag("updateReady", outdated);
  if (waiting && !outdated) ask(waiting, "take-over");

  const complete = await ask(active, "check-cache");
  document.documentElement.toggleAttribute("data-offline-ready", complete);
  setFlag("offlineReady", complete);
}
