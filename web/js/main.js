// Starts a page: downloads the wasm, runs it, and marks <html> with data-ready.
import "wasm_exec";
import "./canvas.js";
import "./files.js";
import "./focus.js";
import { runWatched } from "./crash.js";
import { download } from "./download.js";
import { editorsMounted, mountEditor, preloadEditor } from "./editors.js";
import { report, reportProgress, site } from "./loader.js";
import { keepOffline } from "./offline.js";
import { dataOf } from "./pages.js";
import { replaceDeniedStorage } from "./storage.js";
import { whenWanted } from "./widget.js";

async function start() {
  report("loading");
  JSON.parse(dataOf(document)); // it comes last, so this throws unless the whole page has arrived
  const go = new Go();
  const wasm = download(site.wasm, reportProgress, () => report("failed"), preloadEditor);
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  await runWatched(go, instance);
}

async function becomeReady() {
  // go-app would turn links and Back into client-side routing, but every page
  // here is a document that carries its own content.
  window.onclick = window.onpopstate = null;
  await editorsMounted();
  report("ready");
  document.documentElement.dataset.ready = "";
  performance.mark("heaplab-ready");
  // Only now, so that the worker finds the wasm in the browser's cache.
  await keepOffline().catch((error) => console.info("HeapLab will not work offline:", error));
}

/** @param {unknown} error */
const fail = (error) => report("failed", error);

// The loader is sent first, so that half a page has it too. But go-app takes the first element for its own.
document.body.append(...document.querySelectorAll("#loader"));
globalThis.heaplabMountEditor = mountEditor;
globalThis.heaplabMounted = () => void becomeReady().catch(fail);
replaceDeniedStorage();
whenWanted().then(start).catch(fail);
