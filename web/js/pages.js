// Fetches other pages of the site for the data that they carry.
import { releaseOf } from "./loader.js";

/** @param {string} address */
export async function fetchMarkup(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** @param {Document} page */
export const dataOf = (page) => page.getElementById("page-data")?.textContent ?? "";

/**
 * A page's data fits only the wasm of its own release, and the browser may have cached either from another.
 * @param {string} folder the page's address, relative to this one
 * @returns {Promise<string>} its JSON
 */
export async function heaplabPageData(folder) {
  const page = await fetchMarkup(`${folder}index.html?release=${releaseOf(document)}`);
  if (releaseOf(page) !== releaseOf(document)) throw new Error(`${folder} is from another release`);
  return dataOf(page);
}

Object.assign(globalThis, { heaplabPageData });
