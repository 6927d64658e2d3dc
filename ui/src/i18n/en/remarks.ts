import type { JungleLevel } from "../../protocol";

/** Ways to say one thing, given the animals that it is about. */
type Sayings = (animal: string, other: string) => string[];

/** What each opponent says as a game starts, and when it has won or been beaten. */
const personal: Record<JungleLevel, Record<"greeting" | "won" | "beaten", string>> = {
  rat: {
    greeting: "Eek! Go gently, will you?",
    won: "I won? I won! Wait till I tell the Cat.",
    beaten: "Squeak! Well played. Try the Cat next.",
  },
  cat: {
    greeting: "I was napping, but go on then.",
    won: "Purr. Back to my nap.",
    beaten: "I meant to lose. Obviously.",
  },
  dog: {
    greeting: "A game? With me? Oh, yes please!",
    won: "I won! Again? Can we play again?",
    beaten: "You won! That was the best game ever!",
  },
  wolf: {
    greeting: "Keep your pack together, stranger.",
    won: "The pack always comes home.",
    beaten: "You hunt well. I bow to you.",
  },
  leopard: {
    greeting: "Blink, and you will miss me.",
    won: "You blinked.",
    beaten: "Quicker than me? That is new.",
  },
  tiger: {
    greeting: "Take your time. I can wait.",
    won: "Patience wins, as it does.",
    beaten: "You outwaited a tiger. Be proud.",
  },
  lion: {
    greeting: "You may approach the king.",
    won: "The throne stays mine.",
    beaten: "Splendid! Only the Elephant is wiser.",
  },
  elephant: {
    greeting: "Sit, friend. Let us think a while.",
    won: "Look back over it. There is much to learn.",
    beaten: "I shall never forget this game.",
  },
  parrot: {
    greeting: "Squawk! Your move, my move, your move!",
    won: "Who's a clever bird? Who's a clever bird?",
    beaten: "Well played! Well played! I must copy that.",
  },
};

const common = {
  took: (animal, other) => [
    `I'll have that ${other}, thank you.`,
    `My ${animal} was hoping to meet your ${other}.`,
    `Were you using that ${other}?`,
  ],
  lost: (animal, other) => [
    `Oh! I was fond of that ${other}.`,
    `Your ${animal} has a good appetite.`,
    `There goes my ${other}.`,
  ],
  trapped: (_, other) => [
    `Snap! Your ${other} was in my trap.`,
    `Your ${other} should mind my traps.`,
  ],
  jumped: (animal) => [`Over the river goes my ${animal}!`, `My ${animal} hates wet paws.`],
  swam: () => ["My rat fancies a swim.", "In we go. The water is lovely."],
  nearsDen: (animal) => [`My ${animal} can smell your den.`, "Knock, knock. Anybody home?"],
  denInDanger: (animal) => [`Your ${animal} is very near my den.`, `Who invited your ${animal}?`],
  farFromHome: (animal) => [
    `Your ${animal} is a long way from home.`,
    `A bold ${animal}, to cross my river.`,
  ],
  drawn: () => ["A draw. Shall we call it friendship?"],
} satisfies Record<string, Sayings>;

export const remarks = {
  personal,
  common: common as Record<keyof typeof common, Sayings>,
  said: (name: string, quote: string) => `${name}: ${quote}`,
  quoted: (words: string) => `“${words}”`,
};
