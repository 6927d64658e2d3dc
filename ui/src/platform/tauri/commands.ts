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

function savingOf(reply: Promise<boolean>): Promise<FileSaving> {
  return reply.then(
    (isSaved) => (isSaved ? "saved" : undefined),
    () => "notSaved",
  );
}

export function saveTextFile(name: string, text: string): Promise<FileSaving> {
  return savingOf(invoke("save_text_file", { name, text }));
}

/** The bytes go as JSON, since Android's web view cannot send a raw body. */
export async function savePicture(picture: File): Promise<FileSaving> {
  const name = picture.name.replace(/\.png$/, "");
  const bytes = [...new Uint8Array(await picture.arrayBuffer())];
  return savingOf(invoke("save_picture", { name, bytes }));
}

export function pickTextFile(limit: number): Promise<string | null> {
  return invoke("pick_text_file", { limit });
}
