// The page's side of web/worker/worker.js.
import { site } from "./loader.js";

/** Has the site cached, and marks <html> with data-offline once all of it is. */
export async function keepOffline() {
  // A frame in someone else's page should leave nothing behind.
  if (window.top !== window) return;

  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => {
    if (data === "heaplab:cached") document.documentElement.dataset.offline = "";
  });
  const ask = () => workers.controller?.postMessage("heaplab:cache");
  workers.addEventListener("controllerchange", ask);
  // After a forced reload the worker is active but does not control the page.
  (await workers.getRegistration(site.worker))?.active?.postMessage("heaplab:cache");
  await workers.register(site.worker, { updateViaCache: "none" });
}
