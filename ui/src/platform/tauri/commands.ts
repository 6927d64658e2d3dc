import { invoke } from "@tauri-apps/api/core";
import type { PlayerNumber, Reply, Request } from "../../protocol";
import { backupName } from "../backup-name";
import type { FileSaving } from "../host";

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

export function saveTextFile(name: string, text: string): Promise<FileSaving> {
  return invoke<boolean>("save_text_file", { name, text }).then(
    (isSaved) => (isSaved ? "saved" : undefined),
    () => "notSaved",
  );
}

export function pickTextFile(limit: number): Promise<string | null> {
  return invoke("pick_text_file", { limit });
}
