// The service worker. It keeps one whole, verified release in a cache and
// answers from there. The builder puts `const release = {...}` above this text,
// so every release has a different sw.js, which is how browsers notice it.
//
// A browser replaces a worker only once it is idle, which can take minutes. So
// no start waits for that: until then, the old worker serves the new release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
const page = "index.html";

// Caches are shared by the whole origin. Only those with this prefix are ours.
const prefix = `tictactoe:${scope.pathname}:`;
const cacheName = prefix + release.build;
const newestCache = prefix + "newest"; // The worker installed last leaves its `release` here.
const downloadCache = prefix + "download"; // The page leaves its wasm file here.
const damagedCache = prefix + "damaged"; // Notes of what the host sent damaged.

/** How long a damaged file that looks unchanged on the host is left alone. */
const damagedMillis = 60 * 60_000;

// If any file is missing or damaged the install fails and the old release
// stays. The browser tries again at the next visit.
worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(announce)));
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
    case "check-cache":
      return fillCache().then(() => true, () => false);
    case "drop-old-caches":
      if (pageBuild === release.build && (await pageIsAlone())) await dropOldCaches();
      return true;
    case "take-over":
    case "take-over-if-alone": // A page of 1.0 or 1.1 asks so at its start, and would never get the update.
      worker.skipWaiting();
      return true;
  }
}

/** Tells the worker in charge that this release is whole, and what is in it. */
async function announce() {
  const cache = await caches.open(newestCache);
  await cache.put("release", new Response(JSON.stringify(release)));
}

/**
 * Returns the release announced last, if all of it is cached, or else this one.
 * @returns {Promise<Release>}
 */
async function newestRelease() {
  const note = await caches.match("release", { cacheName: newestCache });
  const next = note ? await note.json() : release;
  if (next.build === release.build) return release;
  return (await missingFiles(next)).length === 0 ? next : release;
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
  // Where the browser's caches are broken, the host still works.
  const served = await newestRelease().catch(() => release);
  const [kept, missing] = await Promise.all([
    keptCopy(name, served).catch(() => undefined),
    name === page ? missingFiles(served).catch(() => []) : [],
  ]);
  if (!kept) return fetch(request);
  if (missing.length === 0) return kept;

  // The browser has thrown away a part of this release, which the host may no
  // longer have. The host's own page names files that it does have.
  const fresh = await fetch(new Request(request, { cache: "no-cache" })).catch(() => undefined);
  return fresh && fresh.status < 400 ? fresh : kept;
}

/**
 * @param {string} name
 * @param {Release} served
 */
async function keptCopy(name, { build, files }) {
  // A tab that is still on an older release finds its files in that one's cache.
  for (const candidate of Object.hasOwn(files, name) ? [prefix + build] : await ourCaches()) {
    const response = await caches.match(name, { cacheName: candidate });
    if (response) return response;
  }
  return undefined;
}

/** @param {Release} wanted */
async function missingFiles({ build, files }) {
  const requests = (await caches.has(prefix + build)) ? await (await caches.open(prefix + build)).keys() : [];
  const kept = requests.map((request) => request.url);
  return Object.keys(files).filter((name) => !kept.includes(new URL(name, scope).href));
}

/** Adds what the cache lacks, but only once all of it has been verified. */
async function fillCache() {
  const missing = await missingFiles(release);
  if (missing.length > 0) {
    // The wasm comes last, so that a fault in a small file costs no large download.
    const obtained = await Promise.all(missing.filter((name) => !isLarge(name)).map(obtain));
    obtained.push(...(await Promise.all(missing.filter(isLarge).map(obtain))));
    const cache = await caches.open(cacheName);
    await Promise.all(obtained.map(({ name, response }) => cache.put(name, response)));
    await caches.delete(damagedCache);
  }
  await caches.delete(downloadCache);
}

/** @param {string} name */
function isLarge(name) {
  return name.endsWith(".wasm");
}

/**
 * Finds a good copy of a file, from the cheapest source that has one: our
 * caches, the HTTP cache, the host, and last the host behind a stale CDN.
 * @param {string} name
 */
async function obtain(name) {
  const pastCDN = `${name}?build=${release.build}`;
  const sources = (await ourCaches()).map((candidate) => () => caches.match(name, { cacheName: candidate }));
  const fromHost = !(await isStillDamaged(pastCDN));
  if (fromHost) sources.push(() => fetch(name), () => fetch(pastCDN, { cache: "reload" }));

  let arrivedDamaged = false;
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    const body = response?.ok && (await response.arrayBuffer().catch(() => undefined));
    arrivedDamaged = body ? !(await isIntact(name, body)) : false;
    if (!response || !body || arrivedDamaged) continue;

    // A fresh response forgets a redirect, and mends a wrong type.
    const headers = new Headers(response.headers);
    for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
    headers.set("Content-Type", release.files[name].type);
    return { name, response: new Response(body, { headers }) };
  }
  if (fromHost && arrivedDamaged && isLarge(name)) await noteDamaged(pastCDN);
  throw new Error(`${name} is missing or damaged on the host`);
}

/** @param {string} address */
async function noteDamaged(address) {
  const note = { looks: await looks(address), until: Date.now() + damagedMillis };
  await (await caches.open(damagedCache)).put(address, new Response(JSON.stringify(note)));
}

/** @param {string} address */
async function isStillDamaged(address) {
  const note = await (await caches.match(address, { cacheName: damagedCache }))?.json();
  return Date.now() < note?.until && note.looks === (await looks(address));
}

/**
 * Returns what the host says of a file without sending it.
 * @param {string} address
 */
async function looks(address) {
  const { headers } = await fetch(address, { method: "HEAD", cache: "no-store" });
  return ["ETag", "Last-Modified", "Content-Length"].map((header) => headers.get(header)).join();
}

/**
 * @param {string} name
 * @param {ArrayBuffer} body
 */
async function isIntact(name, body) {
  if (name !== page) return (await digest(body)) === release.files[name].sha256;

  // Some hosts rewrite HTML, so the page need only be this release's, whole, and
  // have the script and the stylesheet that its own policy lets the browser use.
  const html = new TextDecoder().decode(body).replaceAll("\r", "");
  const inline = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
  const found = await Promise.all(inline.map((match) => digest(new TextEncoder().encode(match[2]))));
  const allowed = [...html.replaceAll("&#43;", "+").matchAll(/sha256-([\w+/=]{44})/g)].map((match) => match[1]);
  return html.includes(release.build) && html.includes("</html>") && allowed.every((sum) => found.includes(sum));
}

/** @param {BufferSource} bytes */
async function digest(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/** Lists our caches. A slash after the prefix means a copy in a deeper folder. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && !name.includes("/", prefix.length));
}

async function dropOldCaches() {
  const names = await ourCaches();
  if (worker.registration.installing || worker.registration.waiting) return;
  const old = names.filter((name) => name !== cacheName && name !== damagedCache);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** Reports whether the game is open in one tab at most. */
async function pageIsAlone() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => fileName(tab.url) === page).length <= 1;
}
