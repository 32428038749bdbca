// A widget's messages to and from the page around it. What they mean is in app/ui/host.go.

const REQUESTS = ["heaplab:run", "heaplab:locate", "heaplab:draw"];

/** @type {string[]} requests that came before the wasm had started */
const early = [];
/** @type {(request: string) => void} */
let deliver = (request) => void early.push(request);

export const host = {
  /**
   * Any page may embed a widget, and hears only of what is done in it.
   * @param {object} message
   */
  tell: (message) => parent.postMessage(message, "*"),

  /** @param {(request: string) => void} listener takes each request as JSON */
  listen(listener) {
    deliver = listener;
    for (const request of early.splice(0)) listener(request);
  },
};

/** @param {() => void} onRequest */
export function hearHost(onRequest) {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || !REQUESTS.includes(data?.type)) return;
    deliver(JSON.stringify(data));
    onRequest();
  });
}

/** Asks for the height that widget.css wants at this width, now and whenever that changes. */
export function askForHeight() {
  let asked = 0;
  const ask = () => {
    const widget = document.querySelector(".widget");
    const height = widget && parseInt(getComputedStyle(widget).getPropertyValue("--wanted-height"));
    if (!height || height === asked) return;
    asked = height;
    host.tell({ type: "heaplab:resize", height });
    host.tell({ subject: "lti.frameResize", height });
  };
  addEventListener("resize", ask);
  new MutationObserver(ask).observe(document.body, { subtree: true, attributeFilter: ["data-shape"] });
  ask();
  return ask;
}
