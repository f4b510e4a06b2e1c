// Fetching and compiling the Go program.
/* exported downloadProgram, storedFile, DamagedFile */

/** How long a download may stand still before the page says so. */
const stallMillis = 10_000;

/** The host answered, but not with the whole file. */
class DamagedFile extends Error {}

/** @typedef {{module: WebAssembly.Module, bytes: Blob | null}} Program bytes is the file, if it was downloaded */

/**
 * Reads the wasm file from the offline copy, or else from the host.
 * @param {RequestCache} cache "reload" passes over a bad copy in any cache
 * @returns {Promise<Program>}
 */
async function downloadProgram(cache) {
  const stored = cache === "reload" ? undefined : await storedFile(settings.wasm);
  if (stored) return { module: await compile(stored), bytes: null };

  const attempt = new AbortController();
  const watchdog = watchForStall(() => attempt.abort());
  try {
    const response = await fetch(settings.wasm, { cache, signal: attempt.signal });
    if (!response.ok) throw new DamagedFile(`${settings.wasm}: HTTP status ${response.status}`);
    const reading = readWithProgress(response.clone(), watchdog.moved).finally(watchdog.stop);
    const compiling = compile(response);
    compiling.catch(() => {}); // If both fail, the reading knows why.
    return { bytes: await reading, module: await compiling };
  } catch (error) {
    watchdog.stop();
    if (attempt.signal.aborted) return downloadProgram("reload");
    throw error;
  }
}

/**
 * Reads the service worker's copy directly, which is quicker than asking it.
 * @param {string} file
 */
async function storedFile(file) {
  try {
    return await caches.match(file);
  } catch {
    return undefined; // There are no caches over plain http, and they can break.
  }
}

/**
 * Shows a notice for as long as the download stands still.
 * @param {() => void} restart what the notice's button does
 */
function watchForStall(restart) {
  let timer = 0;
  let shown = false;
  const stop = () => {
    clearTimeout(timer);
    if (shown) showNotice(null);
    shown = false;
  };
  const moved = () => {
    stop();
    timer = setTimeout(() => {
      shown = true;
      showNotice("stalled", restart);
    }, stallMillis);
  };
  moved();
  return { moved, stop };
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
 * @param {() => void} moved called whenever more has arrived
 */
async function readWithProgress(response, moved) {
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
    moved();
  }
  if (received !== size) throw new DamagedFile(`${settings.wasm}: got ${received} of ${size} bytes`);
  return new Blob(chunks, { type: "application/wasm" });
}
