// The service worker, which keeps a whole version of the site for offline play.
//
// A version has a folder and a cache of its own, so two versions cannot mix. A new version is
// therefore free to take over at once: an open page goes on with its own files, and the next
// visit gets the new page.
import type { Plugin } from "vite";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";

const VERSION_FOLDER = /\/[0-9a-f]{12}\//;

export function offlinePlugin(version: string, manifest: Partial<ManifestOptions>): Plugin[] {
  return VitePWA({
    manifest,
    // Installed copies look for updates under these two names.
    manifestFilename: "manifest.json",
    filename: "service-worker.js",
    // The page registers it once Home is showing.
    injectRegister: false,
    workbox: {
      cacheId: `menagerie-${version}`,
      globPatterns: [`${version}/**`, "index.html", "icon-192.png"],
      dontCacheBustURLsMatching: new RegExp(`^${version}/`),
      maximumFileSizeToCacheInBytes: 8_000_000,
      // A server's cache may still hold the last version's index.html, but not this copy.
      directoryIndex: `${version}/page.html`,
      ignoreURLParametersMatching: [/./],
      skipWaiting: true,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // These two would also take the pages and caches of other sites in folders below ours.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      // An open page of an older version finds its files in the older cache.
      runtimeCaching: [
        {
          urlPattern: VERSION_FOLDER,
          handler: async ({ request }) =>
            (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
        },
      ],
    },
  });
}
