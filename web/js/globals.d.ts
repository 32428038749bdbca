
/** Go's wasm_exec.js, which the site generator takes from the toolchain. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Called by wasm/main.go once the page's components are mounted. */
declare var heaplabMounted: () => void;

/** Called by the Go package app/editor. */
declare var heaplabMountEditor: typeof import("./editors.js").mountEditor;
