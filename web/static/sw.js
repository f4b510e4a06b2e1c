// The service worker. It keeps one whole, verified release in a cache and
// answers from there. The builder puts `const release = {...}` above this text,
// so every release has a different sw.js, which is how browsers notice it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
const page = "index.html";

// Caches are shared by the whole origin. Only those with this prefix are ours.
const prefix = `tictactoe:${scope.pathname}:`;
const cacheName = prefix + release.build;
const downloadCache = prefix + "download"; // The page leaves its wasm file here.

// If any file is missing or damaged the install fails and the old release
// stays. The browser tries again at the next visit.
worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const name = fileName(event.request.url);
  if (event.request.method === "GET" && name !== null) event.respondWith(respond(name, event.request));
});

worker.addEventListener("message", (event) => {
  const replied = reply(event.data.request, event.data.build);
  event.waitUntil(replied.then((value) => event.ports[0].postMessage(value)));
});

/**
 * Answers a page's request: see Replies in types.d.ts.
 * @param {keyof Replies} request
 * @param {string} pageBuild
 */
async function reply(request, pageBuild) {
  switch (request) {
    case "build":
      return release.build;
    case "check-cache": {
      const complete = await fillCache().then(() => true, () => false);
      if (complete && pageBuild === release.build && (await pageIsAlone())) await dropOldCaches();
      return complete;
    }
    case "take-over":
    case "take-over-if-alone": {
      const agreed = request === "take-over" || (await pageIsAlone());
      if (agreed) worker.skipWaiting();
      return agreed;
    }
  }
}

/**
 * Returns the file of the site that a URL means, whatever its query, or null.
 * @param {string} address
 */
function fileName(address) {
  const url = new URL(address);
  if (url.origin !== scope.origin || !url.pathname.startsWith(scope.pathname)) return null;
  const name = url.pathname.slice(scope.pathname.length) || page;
  return Object.hasOwn(release.files, name) || name.startsWith("assets/") ? name : null;
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function respond(name, request) {
  // A tab that is still on an older release finds its files in that one's cache.
  const names = Object.hasOwn(release.files, name) ? [cacheName] : await ourCaches();
  for (const candidate of names) {
    const response = await caches.match(name, { cacheName: candidate });
    if (response) return response;
  }
  return fetch(request);
}

/** Adds what the cache lacks, but only once all of it has been verified. */
async function fillCache() {
  const missing = [];
  for (const name of Object.keys(release.files)) {
    if (!(await caches.match(name, { cacheName }))) missing.push(name);
  }
  if (missing.length > 0) {
    const responses = await Promise.all(missing.map(obtain));
    const cache = await caches.open(cacheName);
    await Promise.all(missing.map((name, i) => cache.put(name, responses[i])));
  }
  await caches.delete(downloadCache);
}

/**
 * Finds a good copy of a file, from the cheapest source that has one: our
 * caches, the HTTP cache, the host, and last the host behind a stale CDN.
 * @param {string} name
 */
async function obtain(name) {
  const sources = [
    ...(await ourCaches()).map((candidate) => () => caches.match(name, { cacheName: candidate })),
    () => fetch(name),
    () => fetch(`${name}?build=${release.build}`, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    const body = response?.ok && (await response.arrayBuffer().catch(() => undefined));
    if (!response || !body || !(await isIntact(name, body))) continue;

    // A fresh response forgets a redirect, and mends a wrong type.
    const headers = new Headers(response.headers);
    for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
    headers.set("Content-Type", release.files[name].type);
    return new Response(body, { headers });
  }
  throw new Error(`${name} is missing or damaged on the host`);
}

/**
 * @param {string} name
 * @param {ArrayBuffer} body
 */
async function isIntact(name, body) {
  if (name === page) {
    // Some hosts rewrite HTML, so the page need only be this release's, and whole.
    const html = new TextDecoder().decode(body);
    return html.includes(release.build) && html.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...digest)) === release.files[name].sha256;
}

/** Lists our caches. A slash after the prefix means a copy in a deeper folder. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && !name.includes("/", prefix.length));
}

async function dropOldCaches() {
  const names = await ourCaches();
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(names.filter((name) => name !== cacheName).map((name) => caches.delete(name)));
}

/** Reports whether the game is open in one tab at most. */
async function pageIsAlone() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => fileName(tab.url) === page).length <= 1;
}
