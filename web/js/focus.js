// Keeps the keyboard's place when what has the focus is removed or hidden: by a render, or by
// the wasm, which replaces the whole prerendered page. Otherwise the focus would fall to the body.

/** What has the focus, and then its ancestors. @type {HTMLElement[]} */
let trail = [];

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/** The same control as rendered afresh, or else the first one nearby. */
function successor() {
  const [lost, ...ancestors] = trail;
  const address = lost.getAttribute("href");
  const twin = document.getElementById(lost.id) ?? [...document.links].find((link) => link.getAttribute("href") === address);
  const nearby = ancestors.flatMap((ancestor) => [...ancestor.querySelectorAll("button:not([tabindex='-1']), a[href], select, [tabindex='0']")]);
  return /** @type {HTMLElement | undefined} */ ([twin, ...nearby].find((element) => element && isShown(element)));
}

const watcher = new MutationObserver(() => {
  const [lost] = trail;
  const gone = !lost.isConnected || lost.closest("[hidden]");
  if (gone && document.hasFocus() && [lost, document.body].includes(/** @type {HTMLElement} */ (document.activeElement))) {
    successor()?.focus({ preventScroll: true });
  }
});

addEventListener("focusin", (event) => {
  watcher.disconnect();
  trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  for (const element of trail) watcher.observe(element, { childList: true, attributeFilter: ["hidden"] });
});

// A click on something that takes no focus lets go of it on purpose.
addEventListener("pointerdown", () => watcher.disconnect(), { capture: true });
