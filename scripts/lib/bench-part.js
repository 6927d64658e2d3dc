// Runs one part of the benchmarks for scripts/bench.js, which is sent each figure.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { importTypeScript } from "./release.js";
import { ROOT } from "./shell.js";

/** The files that set games up and play them, and measure nothing. */
const PLAYERS = /^(tests\/support\/|bench\/(cascades|window)\.ts)/;

const checkout = process.env.MENAGERIE_CHECKOUT;
const protocolOf = (folder) => readFileSync(join(folder, "ui/src/protocol.ts"), "utf8");

/** A commit with another protocol is measured by today's methods, but played by its own code. */
const ownPlayers = {
  name: "menagerie-own-players",
  enforce: "pre",
  // Two copies of it cannot share a process.
  config: () => ({ resolve: { dedupe: ["vitest"] } }),
  resolveId(source, importer) {
    if (!importer || !source.startsWith(".")) return null;
    const path = relative(ROOT, resolve(dirname(importer), source));
    const theirs = join(checkout, path);
    return PLAYERS.test(path) && existsSync(theirs) ? theirs : null;
  },
};

const isSameProtocol = protocolOf(checkout) === protocolOf(ROOT);
await importTypeScript("bench/measure.ts", isSameProtocol ? [] : [ownPlayers]);
