// Loads the editor bundle on demand, for the Go package app/editor.
import { report, site } from "./loader.js";

/** @type {Promise<ReturnType<typeof import("../editor/editor.js").createEditor>>[]} */
const mounts = [];

/** @returns {Promise<typeof import("../editor/editor.js")>} */
const load = () => import(site.editor.href);

/** Fetches the bundle while Go starts, if the prerendered page shows an editor. */
export function preloadEditor() {
  if (document.querySelector(".editor")) load().catch(() => {}); // mountEditor reports it
}

/** Settles when every editor asked for so far is in the page. */
export const editorsMounted = () => Promise.all(mounts);

/** Makes every editor read-only. Its text can still be copied. */
export const freezeEditors = () => mounts.forEach((editor) => editor.then((commands) => commands.setReadOnly(true), () => {}));

/**
 * @param {string} id the element to mount in
 * @param {string} options JSON
 * @param {import("../editor/editor.js").Listener} listener
 * @returns {(command: string, argument: string) => void} takes JSON arguments
 */
export function mountEditor(id, options, listener) {
  const parent = document.getElementById(id);
  if (!parent) throw new Error("no such element");
  const editor = load().then((bundle) => bundle.createEditor(parent, JSON.parse(options), listener));
  editor.catch((error) => report("failed", error));
  mounts.push(editor);
  return (command, argument) => {
    editor.then((commands) => commands[command](JSON.parse(argument)), () => {});
  };
}
