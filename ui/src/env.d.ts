/** package.json's version, filled in by Vite. */
declare const APP_VERSION: string;

/** The Simplified catalogue, as `ui/traditional.ts` converts it. */
declare module "*?traditional" {
  export const zh: import("./i18n/en").Catalogue;
  export const home: import("./i18n/en/home").HomeText;
}
