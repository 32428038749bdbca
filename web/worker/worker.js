// The service worker keeps one whole release of the site, so that every page
// works offline after a visit to any of them.
//
// Releases never mix. A release is cached only if every file is the one its
// list names, and pages refer to scripts, styles and wasm by content hash.
//
// A new release waits until a learner accepts it, or until all tabs are closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Other apps, and other copies of HeapLab, may share the origin and its caches.
const prefix = `heaplab ${root} `;
const current = prefix + RELEASE.version;

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { type, release } = event.data;
  if (type === "take-over") event.waitUntil(worker.skipWaiting());
  if (type === "store") event.waitUntil(answer(/** @type {Client} */ (event.source), release).catch(console.info));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  if (request.method !== "GET" || !address.startsWith(root)) return;

  const path = decodeURI(address.slice(root.length)).replace(/(^|\/)index\.html$/, "$1");
  if (RELEASE.pages.includes(`${path}/`)) {
    event.respondWith(Response.redirect(`${address}/${url.search}`));
  } else if (RELEASE.pages.includes(path) || Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(serve(request, path, [current]));
  } else if (path.startsWith("assets/")) {
    event.respondWith(otherReleases().then((names) => serve(request, path, names)));
  }
});

/**
 * A page asks each time it opens, since something else may have emptied the cache.
 * @param {Client} page
 * @param {string} release the page's own
 */
async function answer(page, release) {
  await cacheRelease();
  if (release === RELEASE.version && await isLastReader(page)) {
    await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
  }
  page.postMessage({ stored: RELEASE.version });
}

/**
 * Any other open page may be of an older release and yet ask for its files, and so may another worker.
 * @param {Client} page
 */
async function isLastReader(page) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  return !installing && !waiting && pages.every(({ id, url }) => id === page.id || !url.startsWith(root));
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string[]} cacheNames
 */
async function serve(request, path, cacheNames) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(root + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

/** Stores whatever is missing from this release's cache. A new cache that cannot be filled is dropped. */
async function cacheRelease() {
  const isNew = !await caches.has(current);
  const cache = await caches.open(current);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...RELEASE.pages, ...Object.keys(RELEASE.files)].filter((path) => !stored.has(new URL(root + path).href));
  // Only a few at a time: the worker shares the page's process, which keeps the memory that it once needed.
  const lane = async () => {
    for (let path; (path = missing.pop()) !== undefined;) {
      await cache.put(root + path, await (RELEASE.pages.includes(path) ? fetchPage(path) : fetchFile(path)));
    }
  };
  try {
    await Promise.all(Array.from({ length: 6 }, lane));
  } catch (error) {
    missing.length = 0;
    if (isNew) await caches.delete(current);
    throw error;
  }
}

/**
 * The browser's cached copy is used if it is right, so the wasm is downloaded once.
 * @param {string} path
 */
function fetchFile(path) {
  const integrity = RELEASE.files[path];
  return fetch(root + path, { integrity, cache: "force-cache" })
    .catch(() => fetch(root + path, { integrity, cache: "reload" }));
}

/**
 * Some hosts add to HTML as they serve it, so a page is known by the version it names, and by its end.
 * @param {string} path
 */
async function fetchPage(path) {
  const response = await fetch(root + path, { cache: "reload" });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE.version) || !html.includes("</html>")) {
    throw new Error(`${response.url} is not a whole page of release ${RELEASE.version}`);
  }
  return new Response(html, response);
}

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
}
