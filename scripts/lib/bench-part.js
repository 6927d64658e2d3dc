// Runs one part of the benchmarks for scripts/bench.js, which is sent each figure.
import { importTypeScript } from "./release.js";

await importTypeScript("bench/measure.ts");
