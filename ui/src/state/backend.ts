import { signal } from "@preact/signals";
import { send } from "../platform";
import type { Failure, NoticeCode, Reply, Request, Response } from "../protocol";

export type Answer<Type extends Response["type"]> = Extract<Response, { type: Type }>;

/** What Rust wants the player to know about their saves. */
export const notices = signal<NoticeCode[]>([]);

/** Goes up with every reply to `ask`. */
export const repliesHeard = signal(0);

/** Rust turned a request down, and changed nothing. */
export class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail ?? failure.code);
  }
}

/** Takes the answer out of a reply, or throws `Refused`. */
export function unwrap<Type extends Response["type"]>(reply: Reply, expected: Type): Answer<Type> {
  const codes = reply.notices.map((notice) => notice.code);
  if (codes.join() !== notices.peek().join()) notices.value = codes;
  if ("error" in reply) throw new Refused(reply.error);
  if (reply.ok.type !== expected) throw new Error(`Expected ${expected}, got ${reply.ok.type}.`);
  return reply.ok as Answer<Type>;
}

/** Rust cannot read half of a pair of surrogates, which a cut paste may leave in any text. */
function wellFormed(request: Request): Request {
  const mend = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
  return JSON.parse(JSON.stringify(request, mend));
}

export async function ask<Type extends Response["type"]>(
  request: Request,
  expected: Type,
): Promise<Answer<Type>> {
  const reply = await send(wellFormed(request));
  repliesHeard.value = repliesHeard.peek() + 1;
  return unwrap(reply, expected);
}

/** Null in place of the refusal that there is no such game. */
export function unlessNoGame<Found>(asking: Promise<Found>): Promise<Found | null> {
  return asking.catch((error) => {
    if (failureOf(error).code === "noGame") return null;
    throw error;
  });
}

/** Whether Rust has no such game to give, as when an address has outlived its game. */
export function isMissingGame(error: unknown): boolean {
  return (
    error instanceof Refused && ["noGame", "locked", "outOfRange"].includes(error.failure.code)
  );
}

/** The failure behind a caught error. Anything but a refusal is thrown on. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refused) return error.failure;
  throw error;
}
