// IndexedDB, with promises for Go to wait on. Each copy of the game has a database
// with one store, of text under keys. Package store decides what they mean.
/* exported connect, begin, itemsWith, otherFolders */

const DATABASE = "tictactoe:"; // and the folder
const STORE = "records";
const PAGE = 2000; // records

/** @type {Map<string, Promise<IDBDatabase>>} */
const connections = new Map();

/** @type {Set<IDBTransaction>} those that Go has not yet committed */
const unfinished = new Set();

// WebKit freezes a page that has been left, for Back, with its transactions' locks, and
// every other page of the game would wait for them. The inbox has what they would have written.
window.addEventListener("pagehide", () => {
  for (const transaction of unfinished) {
    try {
      transaction.abort();
    } catch {
      // It was ending by itself.
    }
  }
});

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Opens a folder's database, unless it is open. Some browsers never answer, and
 * the game must start all the same.
 * @param {string} path
 */
function connect(path) {
  const connection =
    connections.get(path) ??
    new Promise((resolve, reject) => {
      if (embedded) return reject(new Error("an embedded board stores nothing"));
      setTimeout(reject, 5000);
      const request = indexedDB.open(DATABASE + path, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      answerTo(request).then((database) => {
        database.onversionchange = () => database.close();
        resolve(database);
      }, reject);
    });
  connections.set(path, connection);
  connection.catch(() => {}); // begin meets it
  return connection;
}

/**
 * @param {string} path
 * @param {boolean} writes
 * @returns {Promise<Transaction>}
 */
async function begin(path, writes) {
  const attempt = async () => (await connect(path)).transaction(STORE, writes ? "readwrite" : "readonly");
  const transaction = await attempt().catch(() => {
    connections.delete(path); // It was closed or lost, or it never opened.
    return attempt();
  });
  const store = transaction.objectStore(STORE);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  // commit meets any failure. Go may hold the transaction until its next collection.
  ended.catch(() => {}).then(() => {
    transaction.oncomplete = transaction.onabort = null;
    unfinished.delete(transaction);
  });
  unfinished.add(transaction);
  let refused = false;
  /** @type {(start: string, after?: string) => IDBKeyRange} */
  const range = (start, after) => IDBKeyRange.bound(after || start, start + "\uffff", Boolean(after));

  return {
    get: async (key) => answerTo(store.get(key)),
    async page(start, after) {
      const [keys, texts] = await Promise.all([answerTo(store.getAllKeys(range(start, after), PAGE)), answerTo(store.getAll(range(start, after), PAGE))]);
      return { pairs: pack(keys, texts), more: keys.length === PAGE };
    },
    put(key, text) {
      try {
        if (text) store.put(text, key);
        else store.delete(key);
      } catch {
        refused = true;
      }
    },
    drop: async (start) => answerTo(store.delete(range(start))),
    async commit() {
      unfinished.delete(transaction);
      if (refused) transaction.abort();
      else transaction.commit();
      await ended;
    },
  };
}

/**
 * Makes one string of keys and their texts: a separator that none of them has, a
 * space, and then them all.
 * @param {unknown[]} keys
 * @param {unknown[]} texts
 */
function pack(keys, texts) {
  const separator = "\0" + Math.random();
  return separator + " " + keys.concat(texts).join(separator);
}

/**
 * Packs the items of localStorage whose keys start that way, without that start.
 * @param {string} start
 */
function itemsWith(start) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
  return pack(
    keys.map((key) => key.slice(start.length)),
    keys.map((key) => localStorage.getItem(key)),
  );
}

/** Lists the other folders that have a database or an earlier release's save, with spaces between. */
async function otherFolders() {
  const names = Object.keys(localStorage);
  try {
    names.push(...(await indexedDB.databases()).map(({ name }) => name + ":"));
  } catch {
    // It is blocked, or cannot list them.
  }
  const folders = new Set(names.map((name) => /^tictactoe:(\/|\/.*?\/):/.exec(name)?.[1] ?? folder));
  folders.delete(folder);
  return [...folders].join(" ");
}
