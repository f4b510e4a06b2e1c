// Fetching and compiling the Go program.
/* exported downloadProgram */

/**
 * Fetches the wasm file and compiles it while it arrives.
 * @param {RequestCache} cache "reload" passes over a bad copy in the HTTP cache
 * @returns {Promise<{module: WebAssembly.Module, bytes: Blob | null}>} bytes is
 *   the file itself, unless it came through the service worker
 */
async function downloadProgram(cache) {
  const cached = serviceWorkers?.controller?.scriptURL === new URL("sw.js", location.href).href;
  const response = (cached && (await storedProgram())) || (await fetch(settings.wasm, { cache }));
  if (!response.ok) throw new Error(`${settings.wasm}: HTTP status ${response.status}`);
  const [bytes, module] = await Promise.all([
    cached ? null : readWithProgress(response.clone()),
    compile(response),
  ]);
  return { module, bytes };
}

/** Reads the service worker's copy directly, which is quicker than asking it. */
function storedProgram() {
  return caches.match(settings.wasm, { cacheName: prefix + shell.build }).catch(() => undefined);
}

/**
 * Streaming is faster, but refuses a file served with the wrong type.
 * @param {Response} response
 */
async function compile(response) {
  if (response.headers.get("Content-Type") === "application/wasm") {
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Reads the body, moving the progress bar. The size comes from the builder,
 * because Content-Length counts compressed bytes, or is missing.
 * @param {Response} response
 */
async function readWithProgress(response) {
  const reader = /** @type {NonNullable<Response["body"]>} */ (response.body).getReader();
  const size = Number(settings.wasmSize);
  const chunks = [];
  await parsed;
  const bar = document.getElementById("shell-progress");
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received += part.value.length;
    bar?.setAttribute("value", String(received / size));
  }
  if (received !== size) throw new Error(`${settings.wasm}: got ${received} of ${size} bytes`);
  return new Blob(chunks);
}
