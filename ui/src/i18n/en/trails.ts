import type { Mechanic, TradeKind, TrailEnding } from "../../protocol";
import { counted, formatNumber, formatPercent, plural } from "../numbers";
import { home } from "./home";

export const trails = {
  ...home.trails,
  line: "Lead a team",
  fresh: "A fresh trail",
  thisWeek: "This week's trail",
  weekOf: (day: string) => `Week of ${day}`,
  rank: (rank: number) => `Rank ${rank}`,
  ranked: (rank: number) => `Trail, rank ${rank}`,
  stopOf: (stop: number, stops: number) => `Stop ${stop} of ${stops}`,
  passed: (stops: number) => `${counted(stops, "stop")} passed`,
  gifts: (gifts: number) => counted(gifts, "gift"),
  triesLeft: (tries: number): string => (tries > 1 ? `${tries} tries left` : "Last try"),
  practice: "Trail practice",

  lobby: {
    setOut: "Set out",
    weekLine: "The same for everyone, with the same animals.",
    freshLine: "New each time, with the animals of your own zoo.",
    ranks: "Rank",
    rankWon: "won",
    rankLocked: "locked",
    toOpen: (rank: number) => `Win rank ${rank - 1} to open rank ${rank}.`,
    pastWeeks: "Past weeks",
    allWeeks: "Show every week",
    unplayed: "Not played yet",
    won: "Won",
    best: (run: string) => `Best: ${run}`,
    expedition: "You left it half played, and can still finish it.",
    replaceTitle: "End your other run?",
    replaceWarning: (run: string) => `You are partway through it (${run}). It keeps its coins.`,
    replace: "End it",
  },

  setOut: {
    title: "Who sets out?",
    kin: "Animals with this power",
    caged: "still to be freed",
  },

  map: {
    label: "The trail's map",
    taken: "taken",
    chooseWay: "Choose a way!",
    afterLoss: "Last try, on a new board. You may change your way.",
    lastTry: "Last try, on a new board.",
    scouting: "Scouting ahead…",
    emptyPlace: "A place for one more",
    charged: "After the picnic, powers start fully charged.",
    end: "End this run",
    endTitle: "End this run?",
    endWarning: "It ends here, and keeps the coins that it has earned.",
    face: "Face the boss",
  },

  way: {
    /** What a level is mostly made of. */
    // biome-ignore format: a list of words
    kinds: {
      swap: "Open ground", stripe: "Rockets", burst: "Dynamite", bee: "Bees", bomb: "Rainbow balls",
      pairing: "Pairs", ice: "Ice", crate: "Crates", vine: "Vines", coconut: "Coconuts", moss: "Moss",
      fuse: "Timers", egg: "Eggs", hive: "Hives", grass: "Grass", burrow: "Burrows", stream: "A stream",
      boss: "The boss",
    } satisfies Record<Mechanic, string>,
    harder: "Harder",
    harderWay: "The harder way",
    chance: (percent: number) => `${formatPercent(percent)} chance`,
    withTeam: "Your team is taken into account.",
    measuring: "Working out the chance…",
    prize: "A win gives",
    paidBefore: (coins: number) =>
      `This trail has paid you ${counted(coins, "coin")} before. Your zoo gets only what you earn on top.`,
    later: "You will see its board and your chance when you come to it.",
  },

  trade: {
    names: { exchange: "An exchange", farewell: "A farewell", picnic: "A picnic" } satisfies Record<
      TradeKind,
      string
    >,
    unknown: "A trade",
    later: "A trade in place of a level. You will hear the offer when you come to it.",
    othersGrow: "The others grow stronger.",
    noLevel: "No level, and no prize.",
    give: "You give",
    get: "You get",
    leaves: (animal: string) => `The ${animal} goes home.`,
    joins: (animal: string) => `The ${animal} joins, just as strong.`,
    grows: (animal: string) => `The ${animal} grows stronger.`,
    halfPay: "Later stops pay half their coins, rounded up.",
    charged: "Powers start every later level fully charged.",
    accept: "Trade",
  },

  level: {
    won: "Stop passed!",
    bossBeaten: "Boss beaten!",
    toGift: (gifts: number) => `Open your ${plural(gifts, { one: "gift", other: "gifts" })}`,
    onward: "Onward",
    oneMoreTry: "You have one more try, on a new board.",
    noMoreTries: "That was the last try. The run keeps what it has earned.",
    giveUpTitle: "Give up this level?",
    giveUpUsesTry: "It counts as a loss, and leaves you one try.",
    giveUpEndsRun: "It counts as a loss. This is your last try, so the run ends.",
  },

  pick: {
    title: "Choose one",
    titleOfMany: "Choose one, then another",
    prompt: "Tap one to see what it does.",
    joins: "Joins",
    stronger: "Stronger",
    coins: "Coins",
    coinsLine: "Coins to build your zoo with.",
    was: (before: string) => `Was: ${before}`,
    next: "Your chances at the next stop",
    take: "Take it",
  },

  ending: {
    titles: {
      won: "Trail won!",
      lost: "The run is over",
      ended: "Run ended",
    } satisfies Record<TrailEnding, string>,
    gained: (coins: number) => `${counted(coins, "coin")} for your zoo`,
    opened: (rank: number) => `Rank ${rank} is open!`,
    wasLittleOnes: "This was a little one's run, so it opens no rank and sets no best.",
    another: "Another trail",
    again: "Walk it again",
  },

  records: {
    played: "Runs finished",
    won: "Trails won",
    highestRank: "Highest rank won",
    coins: "Coins earned",
    total: (won: number) => `${formatNumber(won)} won`,
  },
};
