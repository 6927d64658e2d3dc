// What wasm-bindgen writes for `crates/web`. It is declared here so that checking types needs no
// WebAssembly build.

declare module "#wasm/core.js" {
  export function initSync(from: { module: WebAssembly.Module }): void;

  /** Every method gives an `Answer` as JSON. */
  export class Session {
    static open(): Session;
    status(): string;
    request(json: string, isPrepared: boolean): string;
    refuseFile(why: string): string;
    load(json: string): string;
    beginSaves(): string;
    endSaves(isStored: boolean): string;
    noteProgress(job: number, done: number, total: number): string;
    noteResult(job: number, json: string): string;
  }
}

declare module "#wasm/thinker.js" {
  export function initSync(from: { module: WebAssembly.Module }): void;
  export function think(
    work: string,
    host: { now(): number; progress(done: number, total: number): void },
  ): string;
}
