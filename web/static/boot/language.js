// Choosing the language, fetching its catalogue for Go, and putting the opening
// page into it. The builder declares `languages` above: see types.d.ts.
/* exported startInLanguage, chooseLanguage, loadLanguage, savedLanguage */

/** How long a catalogue may take before the game goes on without it. */
const catalogueMillis = 30_000;

/** The language asked for last. Its catalogue may still be on its way. */
let wantedLanguage = languages[0];

function savedLanguage() {
  return localStorage.getItem(prefix + "language") ?? "";
}

/**
 * Returns the saved language, or else the first of the browser's that we have.
 * @param {string} saved a tag, or ""
 */
function findLanguage(saved) {
  for (const tag of [saved, ...navigator.languages]) {
    const found =
      languages.find((language) => language.tag.toLowerCase() === tag.toLowerCase()) ??
      languages.find((language) => sameLanguage(language.tag, tag));
    if (found) return found;
  }
  return languages[0];
}

/**
 * Reports whether two tags differ at most in region or script, as es and es-MX do.
 * @param {string} a
 * @param {string} b
 */
function sameLanguage(a, b) {
  return a.split("-")[0].toLowerCase() === b.split("-")[0].toLowerCase();
}

/**
 * Puts the opening page into the player's language before it is first painted.
 * Resolves when Go can have the catalogue.
 */
function startInLanguage() {
  const language = findLanguage(savedLanguage());
  if (language !== languages[0]) {
    const root = document.documentElement;
    const dictionary = new Map(languages[0].opening.map((english, i) => [english, language.opening[i]]));
    translate(document.head, dictionary);
    root.toggleAttribute("data-translating", true);
    markLanguage(language);
    parsed.then(() => {
      translate(document.body, dictionary);
      markLanguage(language); // The manifest's link is there by now.
      root.removeAttribute("data-translating");
    });
  }
  return location.protocol === "file:" ? Promise.resolve() : loadLanguage(language);
}

/**
 * Replaces the texts under a node that the dictionary has.
 * @param {Node} node
 * @param {Map<string, string>} dictionary
 */
function translate(node, dictionary) {
  if (node instanceof HTMLStyleElement) return; // The browser would read it all again.
  if (node instanceof Text) node.data = dictionary.get(node.data) ?? node.data;
  if (node instanceof HTMLTemplateElement) translate(node.content, dictionary);
  if (node instanceof Element) {
    for (const name of ["aria-label", "title", "content", "data-everyday"]) {
      const translated = dictionary.get(node.getAttribute(name) ?? "");
      if (translated) node.setAttribute(name, translated);
    }
  }
  for (const child of node.childNodes) translate(child, dictionary);
}

/** @param {Language} language */
function markLanguage({ tag, direction, manifest }) {
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  const link = document.querySelector('link[rel="manifest"]');
  if (link && link.getAttribute("href") !== manifest) link.setAttribute("href", manifest);
}

/**
 * Changes the language while the game runs.
 * @param {string} tag "" follows the browser
 */
async function chooseLanguage(tag) {
  window.ononline = () => chooseLanguage(tag); // In case the catalogue does not arrive.
  const language = findLanguage(tag);
  if (language === wantedLanguage) return;
  const before = shell.language.tag;
  await loadLanguage(language);
  // The catalogue may have failed, or been overtaken by a later choice.
  if (shell.language.tag !== language.tag || language.tag === before) return;
  markLanguage(language);
  const from = findLanguage(before).opening;
  const dictionary = new Map(from.map((text, i) => [text, language.opening[i]]));
  for (const part of document.querySelectorAll("head, #shell")) translate(part, dictionary);
  shell.onchange?.();
}

/**
 * Fetches a catalogue into shell.language. If that fails the game keeps the
 * language that it has, which at the start is English.
 * @param {Language} language
 */
async function loadLanguage(language) {
  wantedLanguage = language;
  try {
    const catalogue = language.catalogue ? await fetchCatalogue(language.catalogue) : "";
    if (language !== wantedLanguage) return;
    // The browser's own form of the language, such as de-CH, writes numbers and dates.
    const locale = navigator.languages.find((tag) => sameLanguage(tag, language.tag)) ?? language.tag;
    shell.language = { tag: language.tag, locale, catalogue };
  } catch (error) {
    console.warn("The language did not download:", error);
    if (language !== wantedLanguage) return;
    wantedLanguage = findLanguage(shell.language.tag);
  }
}

/** @param {string} file */
async function fetchCatalogue(file) {
  const response = (await storedFile(file)) ?? (await fetch(file, { signal: AbortSignal.timeout(catalogueMillis) }));
  if (!response.ok) throw new Error(`${file}: HTTP status ${response.status}`);
  return response.text();
}
