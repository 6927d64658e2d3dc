import { invoke } from "@tauri-apps/api/core";
import type { PlayerNumber, Reply, Request } from "../../protocol";
import { backupName } from "../backup-name";

let previous: Promise<unknown> = Promise.resolve();

/** The web view may reorder calls in flight, so each waits for the one before. */
export function send(request: Request): Promise<Reply> {
  const reply = previous.then(() => invoke<Reply>("request", { request }));
  previous = reply.catch(() => {});
  return reply;
}

export function exportBackup(players: PlayerNumber[]): Promise<Reply | null> {
  return invoke("export_backup", { name: backupName(), players });
}

export function pickBackup(): Promise<Reply | null> {
  return invoke("pick_backup");
}
