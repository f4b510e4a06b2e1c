// Moves made on the prerendered board, before Go is there to play them.
//
// This knows no rules. The template #early, which app/internal/prerender makes
// with the engine, holds each cell with each mark, each status line, and a
// table of which status goes with which board.
/* exported listenForEarlyMoves */

/** The board as a number in base 3: cell 0 is the lowest digit, X is 1, O is 2. */
let earlyBoard = 0;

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
    if (cell) (resuming ? noteEarlyMove : drawEarlyMove)(cell, Number(cell.getAttribute("data-cell")));
  };

  document.addEventListener("click", (event) => choose(event.target), { signal });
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

/** Reports whether Go has stored anything besides what the boot script reads. */
function hasSave() {
  for (let i = 0; i < (shell.storage?.length ?? 0); i++) {
    const key = shell.storage?.key(i) ?? "";
    if (key.startsWith(prefix) && !["theme", "language"].includes(key.slice(prefix.length))) return true;
  }
  return false;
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

  shell.earlyCells.push(number);
  earlyBoard += (mark === "x" ? 1 : 2) * 3 ** number;
  const status = statusOf(earlyBoard);
  const turn = status.getAttribute("data-turn");
  copyInto(cell, marked, "data-mark", "aria-label");
  copyInto(document.querySelector('[role="status"]'), status.children[0], "class");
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
