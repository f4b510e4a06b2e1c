// The worker loader. Its first message is the page's compiled module, which it
// runs; every later one is a request, which Go's answer function replies to.

/** @typedef {(request: string) => string} Answer */

/** @type {Promise<Answer>} Settles when Go's main sets globalThis.answer. */
const answering = new Promise((resolve) => {
  Object.defineProperty(self, "answer", { set: resolve });
});

self.onmessage = ({ data: module }) => {
  self.onmessage = ({ data: request }) => reply(request).catch(fail);
  run(module).catch(fail);
};
self.onmessageerror = () => fail(new Error("the worker could not read a message"));

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the Go program in the worker has exited");
}

/** @param {string} request */
async function reply(request) {
  const text = (await answering)(request);
  // There is no text if Go panicked, and run reports that.
  if (typeof text === "string") self.postMessage(text);
}

/**
 * Raises an error event on the page's Worker, which a rejected promise does not.
 * @param {unknown} error
 */
function fail(error) {
  setTimeout(() => {
    throw error;
  });
}
