// Bodies for the animals whose emoji is only a head.
import { emoji } from "../draw.ts";
import { CRAWLERS } from "./bodies/crawlers.ts";
import { CROCODILE } from "./bodies/crocodile.ts";
import { SITTING } from "./bodies/sitting.ts";
import { STANDING } from "./bodies/standing.ts";
import { UPRIGHT } from "./bodies/upright.ts";

/** Each body, and where its `head` stands. */
export const BODIES = { ...STANDING, ...SITTING, ...UPRIGHT };

export type Bodied = keyof typeof BODIES;

/** What is drawn from the side, in place of an emoji that is seen from above. */
const REDRAWN: Record<string, string> = { "🐊": CROCODILE, ...CRAWLERS };

/** An animal as it stands in a scene: its emoji, on a body if the emoji is only a head. */
export function wholeAnimal(character: string): string {
  const body = Object.values(BODIES).find(({ face }) => face === character);
  return body
    ? body.shapes + emoji(character, body.head)
    : (REDRAWN[character] ?? emoji(character));
}
