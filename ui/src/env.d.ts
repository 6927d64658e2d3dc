/** package.json's version, filled in by Vite. */
declare const APP_VERSION: string;
