import { counted } from "../numbers";
import { elements } from "./elements";

const { swap, moss, fuse } = elements.mechanics;

/** What differs in a little one's Journey. */
export const littleJourney = {
  /** In place of the tips that speak of losing. */
  mechanics: {
    swap: [swap[0], "Fill the bars above to win a balloon."],
    moss: [moss[0], "Blasts cut moss too."],
    fuse: [fuse[0], "Take your time. These timers never count down."],
    boss: ["This big animal is only pretending.", "Whatever it throws will bounce off."],
  } satisfies Record<string, [string, string]>,
  rules:
    "In a little one's game, moves are not counted, and your companion throws specials to help.",
  task: (task: string) => `${task}!`,
  blusters: (boss: string) => `${boss} is only pretending. It can't hurt you.`,
  gift: (special: string, cell: string) => `Your companion throws a gift: ${special} ${cell}.`,
  won: "You did it!",
  balloon: "Won with a balloon",
  balloons: (count: number) => counted(count, "balloon"),
  balloonsTitle: "Balloons",
  expeditionBalloons: "Expedition balloons",
};
