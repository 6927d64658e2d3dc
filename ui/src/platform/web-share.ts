import type { Sharing } from "./host";

/** Opens the browser's share sheet. Call it from a tap. */
export function webShare(data: ShareData): Promise<Sharing> {
  return navigator.share(data).then(
    () => "shared",
    (error) => (error.name === "AbortError" ? undefined : "notShared"),
  );
}

/**
 * Null where there is no share sheet. A link goes inside the text: given as a `url` beside it, one
 * of the two is dropped by some apps, and `menagerie://` may be refused.
 */
export const webShareText: ((text: string) => Promise<Sharing>) | null =
  "share" in (globalThis.navigator ?? {}) ? (text) => webShare({ text }) : null;

/** Null where no share sheet takes a picture. Beside a text or a title, iOS may drop the file. */
export const webSharePicture: ((picture: File) => Promise<Sharing>) | null =
  globalThis.navigator?.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] })
    ? (picture) => webShare({ files: [picture] })
    : null;
