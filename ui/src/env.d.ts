/** package.json's version, filled in by Vite. */
declare const APP_VERSION: string;

/** The site that the app's links lead to, filled in by Vite: see `ui/site-address.ts`. */
declare const SITE_ADDRESS: string | null;

/** The Simplified catalogue, as `ui/traditional.ts` converts it. */
declare module "*?traditional" {
  export const zh: import("./i18n/en").Catalogue;
  export const home: import("./i18n/en/home").HomeText;
}
