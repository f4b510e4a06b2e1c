// Starting the Go program, on the page and in workers. This file comes last.
/* exported ready, takeEarlyCells, startWorker */

/** @type {Program} */
let program;

/** The id of the element that had the focus when Go replaced the page. */
let focusedID = "";

const beforeGo = new AbortController();

document.documentElement.toggleAttribute("data-scripted", true);
document.documentElement.toggleAttribute("data-embedded", embedded);
// Whether anything is stored is settled as the page loads.
window.addEventListener("popstate", (event) => {
  if (isEmbed(location.hash) === embedded) return;
  event.stopImmediatePropagation();
  location.reload();
});
openStorage("localStorage");
openStorage("sessionStorage");
followTheme();
watchInstallOffer();
const languageLoaded = startInLanguage();
if (location.protocol === "file:") {
  parsed.then(() => showNotice("file"));
} else if (!CSS.supports("(container-type: size) and (height: 1dvh) and selector(:has(*))")) {
  parsed.then(() => showNotice("old-browser"));
} else if (!canRunWasm()) {
  parsed.then(() => showNotice("no-wasm"));
} else {
  listenForEarlyMoves(beforeGo.signal);
  connect(folder); // while the wasm compiles
  start();
}

/** WebAssembly may be missing, or there but forbidden. This is the empty module. */
function canRunWasm() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

async function start() {
  const [failure] = await Promise.all([download("default"), languageLoaded, parsed]);
  if (failure) showNotice(failure, retry);
  else run();
}

/**
 * Resolves to the notice that says why the program did not arrive, or to null.
 * @param {RequestCache} cache
 * @returns {Promise<Notice | null>}
 */
async function download(cache) {
  try {
    program = await downloadProgram(cache);
    return null;
  } catch (error) {
    console.warn("The game did not download:", error);
    if (error instanceof DamagedFile || error instanceof WebAssembly.CompileError) return "damaged";
    if (error instanceof RangeError) return "no-memory";
    // A sandboxed frame has no origin, so it may not fetch from its own host.
    return window.origin === "null" ? "frame" : "failed";
  }
}

/** Downloads again in place, which keeps the early moves. */
async function retry() {
  showNotice(null);
  const [failure] = await Promise.all([download("reload"), loadLanguage(findLanguage(savedLanguage()))]);
  if (!failure) run();
  else if (await hostHasNewerPage()) location.reload();
  else showNotice(failure, retry);
}

/** A page from before a deploy may name files that the host no longer has. */
async function hostHasNewerPage() {
  try {
    const response = await fetch(location.pathname, { cache: "reload" });
    const build = (await response.text()).match(/data-build=\W?(\w+)/)?.[1];
    return build !== undefined && build !== shell.build;
  } catch {
    return false;
  }
}

/** Runs Go on the page. It is meant to run for ever, so any end is a crash. */
async function run() {
  // A trap, or a stack overflow, stops Go without its exiting.
  window.addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error?.stack?.includes("wasm-function")) crashed();
  });
  try {
    const go = new Go();
    const instance = await WebAssembly.instantiate(program.module, go.importObject);
    markLanguage(findLanguage(shell.language.tag)); // English, if the catalogue did not arrive.
    await go.run(instance);
  } catch (error) {
    console.error(error);
    if (error instanceof RangeError && !beforeGo.signal.aborted) return showNotice("no-memory", retry);
  }
  crashed();
}

/** Go calls this once it has read the save, and is about to replace the page. */
function takeEarlyCells() {
  beforeGo.abort();
  focusedID = document.activeElement?.id ?? "";
  return shell.earlyCells;
}

/** Go calls this once its first render is on the page. */
function ready() {
  document.getElementById("shell-progress")?.remove();
  for (const name of ["data-resuming", "data-early-end"]) document.documentElement.removeAttribute(name);
  if (focusedID && document.activeElement === document.body) {
    document.getElementById(focusedID)?.focus({ preventScroll: true });
  }
  document.documentElement.toggleAttribute("data-ready", true);
  setTimeout(pressWhatWaited); // Go is in the middle of a call.
  setTimeout(keepOffline, 0, program.bytes); // The game takes input first.
  program.bytes = null;
}

function crashed() {
  shell.onchange = undefined;
  // If this version cannot even start, the next one must still get through.
  if (!document.documentElement.hasAttribute("data-ready")) keepOffline(null);
  document.documentElement.removeAttribute("data-ready");
  // An open modal dialog would keep the notice out of reach.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.firstElementChild?.toggleAttribute("inert", true);
  showNotice("crashed", () => {
    // Without the fragment: a link may be what caused the crash.
    history.replaceState(null, "", location.pathname + location.search);
    applyUpdate();
  });
}

/** Starts a second Go program in a worker, from the module already compiled. */
function startWorker() {
  const worker = new Worker(settings.worker);
  worker.postMessage(program.module);
  return worker;
}
