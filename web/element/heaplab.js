// Defines <heap-lab> for other people's pages. It only makes a frame of embed/
// and sizes it; docs/embedding.md lists the attributes.

const ROOT = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const OPTIONS = ["lesson", "step", "at", "views", "controls", "theme", "title", "play", "start"];
const DEFAULT_HEIGHT = 480;

class HeapLab extends HTMLElement {
  static observedAttributes = [...OPTIONS, "jdk", "flags", "share", "lang", "height"];

  #frame = document.createElement("iframe");
  #source = "";
  #wantedHeight = DEFAULT_HEIGHT;

  connectedCallback() {
    addEventListener("message", this.#hear);
    // While the page is being parsed, the source between the tags may not be there yet.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => this.#build());
    else this.#build();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
  }

  attributeChangedCallback() {
    if (this.contains(this.#frame)) this.#update();
  }

  #build() {
    if (this.contains(this.#frame)) return;
    this.style.display = "block";
    const stray = this.querySelector(":not(script, pre, code, textarea, span, iframe)");
    if (stray && !this.hasAttribute("lesson")) {
      this.textContent = `HeapLab: the browser took <${stray.localName}> in this Java source for HTML. ` +
        'Put the source inside <script type="text/plain">, or write each < as &lt;.';
      return;
    }
    this.#source = dedent(this.textContent ?? "");
    this.#frame.style.cssText = "display:block;box-sizing:border-box;width:100%;border:0";
    this.#update();
    this.replaceChildren(this.#frame);
  }

  #update() {
    this.#frame.title = this.title || "HeapLab";
    this.#resize();
    const address = this.#address();
    if (this.#frame.src === address) return;
    // A frame that is put back loads afresh, even if only the fragment differs, and adds nothing to the history.
    const shown = this.contains(this.#frame);
    this.#frame.remove();
    this.#frame.src = address;
    if (shown) this.append(this.#frame);
  }

  #resize() {
    this.#frame.style.height = `${parseInt(this.getAttribute("height") ?? "") || this.#wantedHeight}px`;
  }

  #address() {
    const chinese = /^zh\b/i.test(this.closest("[lang]")?.getAttribute("lang") ?? "");
    const address = new URL(chinese ? "zh/embed/" : "embed/", ROOT);
    address.search = String(this.#given(OPTIONS));
    const program = this.#given(this.#source ? ["jdk", "flags"] : ["share"]);
    if (this.#source) program.set("source", this.#source);
    if (!this.hasAttribute("lesson")) address.hash = String(program);
    return address.href;
  }

  /** @param {string[]} names */
  #given(names) {
    return new URLSearchParams(names.filter((name) => this.hasAttribute(name)).map((name) => [name, this.getAttribute(name) ?? ""]));
  }

  /** @param {MessageEvent} message */
  #hear = ({ source, origin, data }) => {
    if (source !== this.#frame.contentWindow || origin !== ROOT.origin || !data?.type) return;
    if (data.type === "heaplab:resize") {
      this.#wantedHeight = data.height;
      this.#resize();
    }
    this.dispatchEvent(new CustomEvent(data.type, { detail: data, bubbles: true }));
  };
}

/**
 * Drops the blank lines around a source, and the indentation that it has from the page.
 * @param {string} text
 */
function dedent(text) {
  const lines = text.replace(/^\s*\n/, "").trimEnd().split("\n");
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

if (!customElements.get("heap-lab")) customElements.define("heap-lab", HeapLab);
