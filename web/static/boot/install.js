// Installing the game as an app.
/* exported watchInstallOffer, install, needsIOSHint */

/** @type {InstallPromptEvent | null} */
let installOffer = null;

/** Keeps the browser's offer to install for the game's own quiet button. */
function watchInstallOffer() {
  window.addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    keepInstallOffer(/** @type {InstallPromptEvent} */ (event));
  });
  window.addEventListener("appinstalled", () => keepInstallOffer(null));
}

/** @param {InstallPromptEvent | null} offer */
function keepInstallOffer(offer) {
  installOffer = offer;
  setFlag("canInstall", offer !== null);
}

/** Opens the browser's install dialog. An offer can be used only once. */
function install() {
  const offer = installOffer;
  offer?.prompt().finally(() => {
    if (installOffer === offer) keepInstallOffer(null);
  });
}

/** iOS makes no offer: people must be told about "Add to Home Screen". */
function needsIOSHint() {
  const agent = navigator.userAgent;
  const iPadPosingAsMac = agent.includes("Macintosh") && navigator.maxTouchPoints > 1;
  const installed = "standalone" in navigator && navigator.standalone === true;
  return (/iPhone|iPad|iPod/.test(agent) || iPadPosingAsMac) && !installed;
}
