// A file leaves as a download or through the share sheet, and comes back through a file field.
import type { Sharing } from "../host";
import { webShare } from "../web-share";

/** Safari reads the file only once the player has agreed to the download. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, type: string, contents: string | Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** Chrome shares only some types of file, and JSON is not one, whatever its `canShare` says. */
function toShare(name: string, text: string): ShareData {
  return { files: [new File([text], `${name}.txt`, { type: "text/plain" })] };
}

export function canShareFiles(): boolean {
  return navigator.canShare?.(toShare("menagerie", "{}")) ?? false;
}

export function shareFile(name: string, text: string): Promise<Sharing> {
  return webShare(toShare(name, text));
}

export async function pickTextFile(limit: number): Promise<string | null> {
  const file = await pickFile();
  return file ? textOf(file, limit) : null;
}

/** It has no type filter, because chat apps rename the files that pass through them. */
export function pickFile(): Promise<File | undefined> {
  const field = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari loses the choice if the field is not in the page.
  document.body.append(field);
  return new Promise<File | undefined>((resolve) => {
    const settle = () => resolve(field.files?.[0]);
    field.addEventListener("change", settle);
    field.addEventListener("cancel", settle);
    // Before Chrome 113 and Safari 16.4, the only sign of a cancel is that the page is used again.
    for (const use of ["pointerdown", "keydown"]) addEventListener(use, settle, { once: true });
    field.click();
  }).finally(() => field.remove());
}

/** Unlike `Blob.text`, a `FileReader` follows a byte-order mark. */
export function textOf(file: File, limit: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    // This much is enough for the core to refuse a file that is too large, even in UTF-16.
    reader.readAsText(file.slice(0, 2 * limit + 4));
  });
}
