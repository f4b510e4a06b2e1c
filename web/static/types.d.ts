// What the scripts agree on with each other, with the builder and with Go.
// Only the type checker reads this file.

/** Go's runtime support, wasm_exec.js, which the builder puts in front. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Settles when the program exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What the Go program finds at globalThis.shell. */
interface Shell {
  /** A short hash of the site's content. */
  build: string;
  embedded: boolean;
  /** The site's path. */
  folder: string;
  /** The address of the relay, if the site has one and the page can seal messages for it. */
  relay: string;
  begin(folder: string, writes: boolean): Promise<Transaction>;
  itemsWith(start: string): string;
  otherFolders(): Promise<string>;
  takeEarlyCells(): number[];
  offlineReady: boolean;
  updateReady: boolean;
  canInstall: boolean;
  iosHint: boolean;
  /** Set by Go; called when one of the flags above changes. */
  onchange?: () => void;
  /** The cells played on the prerendered board, in order. */
  earlyCells: number[];
  languages: Language[];
  /** The language in use. English has no catalogue here: it is in the wasm. */
  language: { tag: string; locale: string; catalogue: string };
  /** Takes a tag, or "" for the browser's language. Calls onchange once that is in use. */
  chooseLanguage(tag: string): void;
  install(): void;
  applyUpdate(): void;
  /** The worker answers each string with a string, or raises an error event. */
  startWorker(): Worker;
  /** Go calls this after its first render. */
  ready(): void;
}

/** A transaction on a folder's database. A promise fails if the transaction has. */
interface Transaction {
  get(key: string): Promise<string | undefined>;
  /** The next records whose keys start that way, from the key after `after`. */
  page(start: string, after: string): Promise<{ pairs: string; more: boolean }>;
  /** With no text, it deletes. */
  put(key: string, text: string): void;
  drop(start: string): Promise<void>;
  commit(): Promise<void>;
}

/** The builder writes this at the top of the boot script, English first. */
declare const languages: Language[];

interface Language {
  tag: string;
  /** In the language itself. */
  name: string;
  direction: "ltr" | "rtl";
  /** The addresses of its files. */
  manifest: string;
  catalogue?: string;
  /** Every text of index.html, in the same order for each language. */
  opening: string[];
}

/** The notices in index.html that the boot script can show. */
type Notice = "old-browser" | "no-wasm" | "file" | "frame" | "failed" | "stalled" | "damaged" | "no-memory" | "crashed";

/** The data attributes of the boot script's element. */
type Settings = Record<"build" | "relay" | "wasm" | "wasmSize" | "worker", string>;

/** Chromium's beforeinstallprompt event. */
interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** The builder writes this at the top of sw.js. */
declare const release: Release;

/** Workers of earlier releases read this too: keep `build` and the keys of `files`. */
interface Release {
  build: string;
  files: Record<string, { type: string; sha256: string }>;
}

/** What a page can ask of a service worker, and what it gets back. */
interface Replies {
  /** The worker's build. */
  build: string;
  /** Whether every file is cached, after fetching any that was not. */
  "check-cache": boolean;
  /** True: other releases' caches are gone, unless a tab may still need them. */
  "drop-old-caches": boolean;
  /** True: the worker will stop waiting, once the one in charge is idle. */
  "take-over": boolean;
  "take-over-if-alone": boolean;
}
