// The page's side of web/worker/worker.js: has the site stored, and offers new releases.
import { releaseOf, site } from "./loader.js";

const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
const release = releaseOf(document);

/** Marks <html> with data-offline once all of the site is stored, and shows #update when a newer one is. */
export async function keepOffline() {
  // A frame in someone else's page should leave nothing behind.
  if (window.top !== window) return;

  // Not navigator.serviceWorker.controller: that may belong to another site, in a folder above this one.
  const registration = await navigator.serviceWorker.register(site.worker, { updateViaCache: "none" });
  const ask = () => {
    for (const worker of [registration.active, registration.waiting]) worker?.postMessage({ type: "store", release });
  };
  const follow = () => registration.installing?.addEventListener("statechange", ask);

  navigator.serviceWorker.addEventListener("message", ({ source, data }) => {
    if (source === registration.active) document.documentElement.dataset.offline = "";
    if (source !== (registration.waiting ?? registration.active)) return;
    // After a forced reload, this page may be ahead of the worker until the next one has installed.
    offer.hidden = data.stored === release || registration.installing !== null;
  });
  registration.addEventListener("updatefound", follow);
  follow();
  ask();

  // An installed app may stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {}); // being offline is no fault
  });
  document.getElementById("update-now")?.addEventListener("click", () => accept(registration.waiting));
  document.getElementById("update-later")?.addEventListener("click", () => offer.remove());
}

/**
 * Reloads this tab alone. Others keep their release until they are asked too, or open another page.
 * @param {ServiceWorker | null} waiting null if another tab has already accepted it
 */
function accept(waiting) {
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ type: "take-over" });
}
