import type { Reply } from "../../protocol";
import { backupName } from "../backup-name";
import type { Sharing } from "../host";
import { withCore } from "./requests";
import { download, pickFile, shareFile, textOf } from "./text-files";

export function downloadBackup(text: string): void {
  download(`${backupName()}.json`, "application/json", text);
}

export function shareBackup(text: string): Promise<Sharing> {
  return shareFile(backupName(), text);
}

export async function pickBackup(): Promise<Reply | null> {
  const file = await pickFile();
  if (!file) return null;
  return withCore(async (core) => {
    const reply = await core.send({ type: "overview" });
    if (!("ok" in reply) || reply.ok.type !== "overview") return reply;
    return textOf(file, reply.ok.overview.limits.backupBytes).then(
      (text) => core.send({ type: "preview", text }),
      async (error) => (await core.call((session) => session.refuseFile(String(error)))).reply,
    );
  });
}
