import type { TrailRaceStage } from "../../protocol";
import { race } from "./race";

export const trailRace = {
  trailOf: (monday: string) => `Trail of the week of ${monday}`,
  checking: "Walking the run again, to check it…",
  reply: (trail: string, run: string) => `${trail}: here is my best run. ${run}`,
  youLead: "You are ahead",
  theyLead: (friend: string) => `${friend} is ahead`,
  level: "You are tied",
  wonIt: "Won the trail",
  walk: "Walk it",
  compare: "Compare runs",
  sendBest: "Send your best run",
  terms: "You get the same trail and the same animals. Walk it as often as you like.",
  ranking: "Each player's best run counts: first the stops passed, and then the score.",
  known: (friend: string) => `You already have this run of ${friend}'s, or a better one.`,
  own: "This is your own run. Send it to a friend.",
  locked: (monday: string) => `This trail opens for you on ${monday}.`,
  littleOne: "A little one's run cannot be lost, so it does not count against a friend's.",
  removals: {
    sent: race.removals.sent,
    locked: "Opening its link again brings it back.",
    toPlay: "Opening its link again brings it back.",
    toAnswer: "Your answer has not been sent. Opening the link again brings it back.",
    compared: "Your own best run stays in your records.",
  } satisfies Record<TrailRaceStage, string>,
};
