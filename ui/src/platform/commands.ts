import { invoke } from "@tauri-apps/api/core";
import type { Reply, Request } from "../protocol";

let previous: Promise<unknown> = Promise.resolve();

/** Sends one request. The web view may reorder calls in flight, so each waits for the one before. */
export function send(request: Request): Promise<Reply> {
  const reply = previous.then(() => invoke<Reply>("request", { request }));
  previous = reply.catch(() => {});
  return reply;
}

/** Writes a backup where the player chooses. Null if they cancel. */
export function exportBackup(): Promise<Reply | null> {
  return invoke("export_backup");
}

/** Previews the backup that the player chooses. Null if they cancel. */
export function pickBackup(): Promise<Reply | null> {
  return invoke("pick_backup");
}
