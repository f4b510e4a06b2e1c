// The shell: what the boot script offers to the Go program, as globalThis.shell.
// The builder joins the files of this folder into one script, in one scope.
/* exported settings, embedded, isEmbed, folder, prefix, parsed, shell, setFlag, showNotice */

/** The names and sizes that the builder wrote on the script element. */
const settings = /** @type {Settings} */ (document.currentScript?.dataset);

/** The site's path. It keeps two copies of the game on one origin apart. */
const folder = location.pathname.replace(/[^/]*$/, "");

/** @param {string} fragment */
const isEmbed = (fragment) => /^#\/*embed\b/i.test(fragment);

/** The page is a board in someone else's, and so stores nothing. */
const embedded = isEmbed(location.hash);

/** What starts the names of this copy's caches and storage keys. */
const prefix = `tictactoe:${folder}:`;

/** Settles when the body is there: this script runs before it is parsed. */
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @type {Shell} */
const shell = {
  build: settings.build,
  folder,
  embedded,
  relay: isSecureContext && !embedded ? settings.relay : "",
  offlineReady: false,
  updateReady: false,
  canInstall: false,
  iosHint: needsIOSHint(),
  earlyCells: [],
  takeEarlyCells,
  begin,
  itemsWith,
  otherFolders,
  languages,
  language: { tag: "en", locale: "en", catalogue: "" },
  chooseLanguage,
  install,
  applyUpdate,
  startWorker,
  ready,
};
Object.assign(globalThis, { shell });

/**
 * Changes one of the shell's flags and tells Go.
 * @param {"offlineReady" | "updateReady" | "canInstall"} flag
 * @param {boolean} value
 */
function setFlag(flag, value) {
  if (shell[flag] === value) return;
  shell[flag] = value;
  shell.onchange?.();
}

/**
 * Shows one of the notices in index.html, in place of the progress bar.
 * @param {Notice | null} name null hides them all
 * @param {() => void} [action] what the notice's button does
 */
function showNotice(name, action) {
  document.documentElement.toggleAttribute("data-notice", name !== null);
  document.getElementById("shell-progress")?.toggleAttribute("hidden", name !== null);
  for (const notice of document.querySelectorAll(".shell-notice")) {
    notice.toggleAttribute("hidden", notice.id !== `shell-${name}`);
  }
  if (name !== null) window.scrollTo(0, 0);
  document.querySelector(`#shell-${name} a`)?.setAttribute("href", location.href); // An empty href drops the fragment.
  const button = document.querySelector(`#shell-${name} button`);
  if (action && button instanceof HTMLElement) {
    button.onclick = action;
    // Two people may be playing on while a download stalls.
    if (name !== "stalled") button.focus({ preventScroll: true });
  }
}
