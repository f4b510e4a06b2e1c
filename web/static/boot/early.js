// A move made on the prerendered board, before Go is there to play it.
/* exported listenForEarlyMove */

/**
 * Notes the first cell chosen in shell.earlyCell and marks it as pressed.
 * @param {AbortSignal} signal ends the listening
 */
function listenForEarlyMove(signal) {
  /** @param {EventTarget | null} target */
  const choose = (target) => {
    const cell = target instanceof Element ? target.closest("[data-cell]") : null;
    if (!cell || shell.earlyCell >= 0) return;
    shell.earlyCell = Number(cell.getAttribute("data-cell"));
    cell.classList.add("pressed");
  };

  document.addEventListener("click", (event) => choose(event.target), { signal });
  document.addEventListener(
    "keydown",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter" || event.key === " ") {
        choose(event.target);
      } else if (/^\d$/.test(event.key) && !(event.target instanceof HTMLInputElement)) {
        choose(document.querySelector(`[data-cell="${event.key}"]`));
      }
    },
    { signal },
  );
}
