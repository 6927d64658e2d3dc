import type { Plugin } from "vite";

/** Otherwise the font is asked for only once Home has been laid out, and its words paint late. */
export function preloadFont(): Plugin {
  return {
    name: "menagerie-preload-font",
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => file.endsWith(".woff2"))
        .map((file) => ({
          injectTo: "head",
          tag: "link",
          attrs: { rel: "preload", as: "font", crossorigin: true, href: `/${file}` },
        })),
  };
}
