
/** Go's wasm_exec.js, which the site generator takes from the toolchain. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Called by wasm/main.go once the page's components are mounted. */
declare var heaplabMounted: () => void;

/** Called by the Go package app/editor. */
declare var heaplabMountEditor: typeof import("./editors.js").mountEditor;

/** A widget's line to the page around it, for app/ui/host.go. */
declare var heaplabHost: typeof import("./host.js").host;

/** The JSON of the lesson page that a widget shows, or "" if it could not be had. */
declare var heaplabLesson: string;
