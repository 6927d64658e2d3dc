import { defineConfig } from "vite";
import packageJson from "./package.json" with { type: "json" };
import { art } from "./ui/art/plugin.ts";
import { preloadFont } from "./ui/preload-font.ts";
import { siteAddressOf } from "./ui/site-address.ts";
import { OLDEST_WEB_VIEWS } from "./ui/targets.ts";
import { traditional } from "./ui/traditional.ts";
import { bootInApp } from "./ui/web/boot-plugin.ts";

// Set by `tauri android dev` and `tauri ios dev`, so that a phone can reach the server.
const phoneHost = process.env.TAURI_DEV_HOST;

export default defineConfig({
  root: "ui",
  plugins: [art(), preloadFont(), traditional(), bootInApp()],
  clearScreen: false,
  define: {
    APP_VERSION: JSON.stringify(packageJson.version),
    SITE_ADDRESS: JSON.stringify(siteAddressOf(process.env.MENAGERIE_SITE)),
  },
  server: { port: 1420, strictPort: true, host: phoneHost ?? false },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: Object.entries(OLDEST_WEB_VIEWS).map(([engine, version]) => `${engine}${version}`),
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // What several screens share is one file. As twenty small ones it compressed worse.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"] },
            // Home shows a habitat too, and should not wait for all that the other screens share.
            { name: "habitat", test: /games[\\/]zoo[\\/](life|things)/ },
            { name: "shared", minShareCount: 2 },
          ],
        },
      },
    },
  },
});
