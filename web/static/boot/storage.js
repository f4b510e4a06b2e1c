// Storage that may be blocked, and the theme that is kept in it.
/* exported openStorage, followTheme */

/**
 * Puts a stand-in where the browser's storage is blocked or must not be used.
 * go-app reads storage as it starts, and would panic.
 * @param {"localStorage" | "sessionStorage"} name
 */
function openStorage(name) {
  try {
    window[name].getItem("");
    if (!embedded) return;
  } catch {
    // It is blocked.
  }
  Object.defineProperty(window, name, { value: memoryStorage(), configurable: true });
}

/** @returns {Storage} */
function memoryStorage() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/**
 * Applies the saved theme before the first paint, and keeps the colour of the
 * browser's own bars in step with data-theme from then on.
 */
function followTheme() {
  const root = document.documentElement;
  const [light, dark] = document.querySelectorAll('meta[name="theme-color"]');
  const colours = { light: light.getAttribute("content"), dark: dark.getAttribute("content") };
  new MutationObserver(() => {
    const theme = root.dataset.theme;
    light.setAttribute("content", String(theme === "dark" ? colours.dark : colours.light));
    dark.setAttribute("content", String(theme === "light" ? colours.light : colours.dark));
  }).observe(root, { attributeFilter: ["data-theme"] });

  const saved = localStorage.getItem(prefix + "theme");
  if (saved === "light" || saved === "dark") root.dataset.theme = saved;
}
