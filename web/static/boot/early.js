// Moves made on the prerendered board, before Go is there to play them.
//
// This knows no rules. The template #early, which app/internal/prerender makes
// with the engine, holds each cell with each mark, each status line, and a
// table of which status goes with which board.
/* exported listenForEarlyMoves, pressWhatWaited */

/** The board as a number in base 3: cell 0 is the lowest digit, X is 1, O is 2. */
let earlyBoard = 0;

/**
 * A button or link that only Go can answer, and perhaps a cell tapped after it.
 * @type {Element[]}
 */
let waitingTaps = [];

/**
 * Notes the cells chosen in shell.earlyCells.
 * @param {AbortSignal} signal ends the listening
 */
function listenForEarlyMoves(signal) {
  const resuming = location.hash.length > "#/".length || hasSave();
  document.documentElement.toggleAttribute("data-resuming", resuming);

  /** @param {EventTarget | null} target */
  const choose = (target) => {
    const cell = target instanceof Element ? target.closest("[data-cell]") : null;
    if (!cell) return;
    const number = Number(cell.getAttribute("data-cell"));
    if (resuming) noteEarlyMove(cell, number);
    else if (waitingTaps[0]?.closest(".opponents")) keepWaiting(waitingTaps[0], cell); // It is for the new opponent.
    else drawEarlyMove(cell, number);
  };

  if (!resuming) parsed.then(() => keptMoves().forEach((number) => choose(document.querySelector(`[data-cell="${number}"]`))));
  signal.addEventListener("abort", () => keepMoves([]));

  document.addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element && event.target.closest(".app :is(a, button):not([data-cell])");
      if (!control) return choose(event.target);
      event.preventDefault(); // A new address would have Go drop the moves.
      if (resuming || control.matches('[aria-disabled="true"]')) return;
      if (control.matches('.opponents [aria-pressed="true"]')) keepWaiting();
      else keepWaiting(control);
    },
    { signal },
  );
  document.addEventListener(
    "keydown",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // The key's place stands in where the layout writes its digits another way.
      const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
      if (event.key === "Enter" || event.key === " ") choose(event.target);
      else if (digit) choose(document.querySelector(`[data-cell="${digit}"]`));
    },
    { signal },
  );
}

/**
 * Shows these as pressed, in place of what was waiting.
 * @param {Element[]} taps
 */
function keepWaiting(...taps) {
  for (const element of waitingTaps) element.classList.remove("pressed");
  for (const element of taps) element.classList.add("pressed");
  waitingTaps = taps;
}

/** Repeats the waiting taps on the page that Go has drawn. */
function pressWhatWaited() {
  for (const tapped of waitingTaps) {
    const live = document.querySelector(tapped.id ? `#${tapped.id}` : `a[href="${tapped.getAttribute("href")}"]`);
    // The end of a game puts other controls under the board.
    const replaced = tapped.matches(".control") && tapped.textContent !== live?.textContent;
    if (live instanceof HTMLElement && !replaced) live.click();
  }
}

/** Returns the moves made in this tab before an impatient reload. */
function keptMoves() {
  return sessionStorage.getItem(prefix + "early")?.match(/\d/g) ?? [];
}

/** @param {number[]} cells */
function keepMoves(cells) {
  try {
    if (cells.length > 0) sessionStorage.setItem(prefix + "early", cells.join());
    else sessionStorage.removeItem(prefix + "early");
  } catch {
    // The storage is full. The moves still reach Go, unless the page is reloaded.
  }
}

/** Reports whether Go has noted that it has a game to resume, or an earlier release has left one. */
function hasSave() {
  return ["saved", "save"].some((key) => localStorage.getItem(prefix + key)) || Object.keys(localStorage).some((key) => key.startsWith(prefix + "game/"));
}

/**
 * Only Go can tell which game a link or a save opens, and whose turn it is. So
 * one tap is kept, and shown as no more than a press.
 * @param {Element} cell
 * @param {number} number
 */
function noteEarlyMove(cell, number) {
  if (shell.earlyCells.length > 0) return;
  shell.earlyCells.push(number);
  cell.classList.add("pressed");
}

/**
 * Draws a move of a first game, if the table has the board that it leads to.
 * @param {Element} cell
 * @param {number} number
 */
function drawEarlyMove(cell, number) {
  const template = document.getElementById("early");
  if (!(template instanceof HTMLTemplateElement) || cell.hasAttribute("data-mark")) return;
  /** @param {number} board */
  const statusOf = (board) => template.content.querySelectorAll("[data-turn]")[Number(template.dataset.statuses?.[board])];
  const mark = statusOf(earlyBoard).getAttribute("data-turn");
  const marked = template.content.querySelector(`[data-cell="${number}"][data-mark="${mark}"]`);
  if (!marked) return; // It is nobody's turn.

  keepWaiting(); // Whoever plays on has given up on the button.
  shell.earlyCells.push(number);
  keepMoves(shell.earlyCells);
  earlyBoard += (mark === "x" ? 1 : 2) * 3 ** number;
  const status = statusOf(earlyBoard);
  const turn = status.getAttribute("data-turn");
  copyInto(cell, marked, "data-mark", "aria-label");
  copyInto(document.querySelector('[role="status"]'), status.children[0], "class", "data-everyday");
  for (const player of ["x", "o"]) {
    document.querySelector(`.side.${player}`)?.classList.toggle("to-move", player === turn);
    document.querySelector(".board")?.classList.toggle(`turn-${player}`, player === turn);
  }
  document.documentElement.toggleAttribute("data-early-end", !turn); // Go will count the game.
}

/**
 * Gives an element another's content and some of its attributes. The element
 * itself stays, so it keeps the focus and a screen reader hears the change.
 * @param {Element | null} element
 * @param {Element} model
 * @param {string[]} attributes
 */
function copyInto(element, model, ...attributes) {
  for (const name of attributes) element?.setAttribute(name, model.getAttribute(name) ?? "");
  element?.replaceChildren(...model.cloneNode(true).childNodes);
}
