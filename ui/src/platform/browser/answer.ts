// What the core tells the page. `crates/web/src/core.rs` is the other end.
import type { Remote } from "comlink";
import type { Session } from "#wasm/core.js";
import type { Reply } from "../../protocol";

/** Calls one method of the core. */
export type CallCore = (
  method: (session: Remote<Session>, core: Remote<Loader>) => Promise<string>,
) => Promise<Answer>;

export interface Loader {
  /** Gives the core those of the stored saves that it has yet to read. Null if none could be read. */
  load(stored: Stored | null): string;
}

export interface Stored {
  /** Of all that is in the store. */
  names: string[];
  /** Those that have been read. */
  saves: Record<string, string>;
}

export interface Write {
  name: string;
  text: string;
  /** The saves to move aside first. */
  damaged: string[];
  /** The saves to delete. */
  erased: string[];
}

export interface Answer {
  reply: Reply | null;
  writes: Write[];
  /** To be run for `runningJob`. */
  work: string | null;
  runningJob: number | null;
  unread: string[];
  needsSaving: boolean;
  shouldRetry: boolean;
}
