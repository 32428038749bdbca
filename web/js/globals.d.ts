
/** Go's wasm_exec.js, which the site generator takes from the toolchain. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  /** Every call into a program that has started goes through this. */
  _resume(): void;
  exited: boolean;
}

/** The stand-in for a file system, which wasm_exec.js prints through. */
declare var fs: { writeSync(descriptor: number, bytes: Uint8Array): number };

/** For app/ui/failure.go: what ended the wasm before a reload, and the link to show if it dies now. */
declare var heaplabLastCrash: string;
declare var heaplabOnCrashOffer: (link: string) => void;

/** Called by wasm/main.go once the page's components are mounted. */
declare var heaplabMounted: () => void;

/** Called by the Go package app/editor. */
declare var heaplabMountEditor: typeof import("./editors.js").mountEditor;

/** A widget's line to the page around it, for app/ui/host.go. */
declare var heaplabHost: typeof import("./host.js").host;

/** The JSON of the lesson page that a widget shows, or "" if it could not be had. */
declare var heaplabLesson: string;
