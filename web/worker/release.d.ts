/** Written ahead of worker.js by the site generator. Paths are below the site's root. */
declare const RELEASE: {
  version: string;
  pages: string[];
  /** Each file's subresource integrity. */
  files: Record<string, string>;
};
