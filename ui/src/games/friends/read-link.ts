import { t } from "../../i18n";
import type { LinkError } from "../../i18n/en/friends";
import type { LinkPreview } from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { clock } from "../../state/clock";

export type Reading =
  { preview: LinkPreview; fault?: undefined } | { preview?: undefined; fault: LinkError };

/** What Rust makes of a text that may hold a link. Nothing changes. */
export async function readLink(text: string): Promise<Reading> {
  try {
    return await ask({ type: "readLink", text, today: clock() }, "linkPreview");
  } catch (error) {
    return faultOf(error);
  }
}

/** Throws again any error that is not a link's fault. */
export function faultOf(error: unknown): Reading {
  const { code } = failureOf(error);
  if (code in t().friends.faults) return { fault: code as LinkError };
  throw error;
}
