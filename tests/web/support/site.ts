import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";

export const SITE = resolve(import.meta.dirname, "../../../dist-web");
/** Undefined until the site is built, since the benchmarks are loaded before that. */
export const VERSION = (existsSync(SITE) ? readdirSync(SITE) : []).find((name) =>
  /^[0-9a-f]{12}$/.test(name),
);

/** The files of the version, as the page names them. */
export function versionFiles() {
  return readdirSync(join(SITE, VERSION), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(SITE, join(entry.parentPath, entry.name)));
}
