// Drives #loader in index.html, which also says where the site's files are.

const loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
const bar = /** @type {HTMLProgressElement} */ (loader.querySelector("progress"));
const cause = /** @type {HTMLElement} */ (loader.querySelector(".loader-cause"));
const root = new URL(loader.dataset.root ?? "", location.href);

export const site = {
  wasm: new URL(loader.dataset.wasm ?? "", root),
  editor: new URL(loader.dataset.editor ?? "", root),
  worker: new URL("worker.js", root),
};

/** @param {Document} page */
export const releaseOf = (page) => page.querySelector("meta[name=heaplab-release]")?.getAttribute("content");

// The link alone would drop the address's fragment.
loader.querySelector(".loader-retry")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

/**
 * @param {"loading" | "failed" | "crashed" | "ready"} state
 * @param {unknown} [error] the browser's own account of a failure
 */
export function report(state, error = "") {
  if (loader.dataset.state === "crashed") return;
  loader.dataset.state = state;
  cause.textContent = String(error);
}

/** @param {number} bytes how much of the unpacked wasm has arrived */
export function reportProgress(bytes) {
  report("loading");
  bar.value = bytes;
}
