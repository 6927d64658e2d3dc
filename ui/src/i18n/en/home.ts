// The words that Home can show. They are loaded before it in every language, so keep them few.
import type { Face, JungleLevel, Medal, NoticeCode } from "../../protocol";
import { counted, formatNumber } from "../numbers";
import { names } from "./animal-names";

export const home = {
  appName: "Menagerie",
  modes: {
    journey: "Journey",
    classic: "Classic",
    arcade: "Arcade",
    endless: "Endless",
    jungle: "Jungle",
    flip: "Flip Jungle",
    daily: "Daily board",
    practice: "Practice",
  },
  cancel: "Cancel",
  close: "Close",
  failed: "Something went wrong. Please try again.",
  tooManyLinkGames: "Friends has no room for another game. Remove some with Tidy up.",
  tooManyRaces: "Friends holds too many challenges. Remove some with Tidy up.",
  tooManyGames: "Too many daily boards are unfinished. Finish one before you begin another.",
  loadFailure: {
    title: "Couldn't load",
    text: "A part of the game didn't load. In a browser, check your connection.",
    retry: "Try again",
  },
  tabs: {
    label: "Main menu",
    names: { zoo: "Zoo", games: "Games", home: "Home", jungle: "Jungle", friends: "Friends" },
    toAnswer: (games: number) => `${counted(games, "game")} waiting for you`,
    toMeet: (animals: number) => `${counted(animals, "animal")} to meet`,
    toBuild: "Something to build",
    toContinue: (games: number) => `${counted(games, "game")} to continue`,
  },
  menu: {
    daily: "Daily",
    new: "New",
    resume: "Continue",
    journeyDone: "Journey complete!",
    summit: "Summit reached!",
    movesLeft: (moves: number) => `${counted(moves, "move")} left`,
  },
  players: {
    title: "Players",
    whoIsPlaying: "Who is playing?",
    change: (name: string) => `${name} is playing. Change player`,
    add: "Add a player",
    back: "Back",
    littleOne: "Little one",
    jungleRating: (rating: number) => `Jungle ${formatNumber(rating)}`,
    todaysBoard: "Today's board",
    familyScores: "Everyone's scores",
    soFar: "so far",
    notPlayed: "Not yet",
    // biome-ignore format: a list of words
    faces: {
      lion: "Lion", fox: "Fox", chick: "Chick", owl: "Owl", panda: "Panda", koala: "Koala",
      tiger: "Tiger", rabbit: "Rabbit", cat: "Cat", dog: "Dog", wolf: "Wolf", mouse: "Mouse",
    } satisfies Record<Face, string>,
  },
  notices: {
    savesDamaged:
      "Your saved progress was damaged. The files are set aside, not erased. If you have a backup, import it in Settings.",
    newerSave:
      "Your progress was saved by a newer Menagerie, and is left untouched. Update the app; until then, nothing is saved.",
    gameLost: "A game in progress couldn't be restored. Everything else is safe.",
    cannotSave:
      "Can't save: storage may be full or read-only. Play on, and saving resumes when it can.",
  } satisfies Record<NoticeCode, string>,
  settings: { title: "Settings" },
  journey: {
    level: (level: number) => `Level ${level}`,
    map: "Map",
    extraMoves: (moves: number) => counted(moves, "more move"),
    regions: [
      "Meadow",
      "Frozen Lake",
      "Harbour",
      "Rainforest",
      "Coconut Coast",
      "Misty Marsh",
      "Volcano",
      "Desert",
      "Bamboo Hills",
      "Starry Peak",
    ],
    stars: (stars: number) => counted(stars, "star"),
  },
  trails: {
    title: "Trails",
    locked: (region: string) => `Trails open once you are past ${region}, in Journey.`,
  },
  daily: {
    ready: "A new board is ready",
    noBoard: "No board for this date",
    streakOf: (days: number) => `${formatNumber(days)}-day streak`,
  },
  jungle: {
    animals: {
      rat: "rat",
      cat: "cat",
      dog: "dog",
      wolf: "wolf",
      leopard: "leopard",
      tiger: "tiger",
      lion: "lion",
      elephant: "elephant",
      parrot: "parrot",
    } satisfies Record<JungleLevel, string>,
    levelName: (animal: string) => animal.charAt(0).toUpperCase() + animal.slice(1),
  },
  zoo: {
    title: "My zoo",
    /** The habitats that are not regions of Journey. */
    places: { farm: "Farm", garden: "Garden", savanna: "Savanna" },
    coins: (coins: number) => counted(coins, "coin"),
    allFree: "Every animal is free!",
    toFree: (task: string, name: string) => [`${task} `, `to free the ${name}`],
    tasks: {
      stars: (left: number, region: string) => `${counted(left, "more star")} in ${region}`,
      balloons: (left: number, region: string) => `${counted(left, "more balloon")} in ${region}`,
      boss: (region: string) => `Beat the boss in ${region}`,
      score: (points: number, mode: string) => `Score ${formatNumber(points)} in ${mode}`,
      medals: (left: number, medal: Medal) =>
        `Win ${counted(left, `more daily ${{ bronze: "medal", silver: "silver", gold: "gold" }[medal]}`)}`,
      streak: (days: number) => `Play the daily board ${days} days in a row`,
      opponent: (level: string) => `Beat the ${level} at Jungle`,
      puzzles: (left: number) => `Solve ${counted(left, "more Jungle puzzle")}`,
      wins: (left: number, game: string) =>
        `Beat the computer in ${counted(left, "more game")} of ${game}`,
    },
    names,
  },
  site: {
    displacedTitle: "Open in another tab",
    displaced: "Menagerie plays in one tab at a time, so that your progress stays safe.",
    playHere: "Play here",
    adviceTitle: "Keep your progress",
    advice:
      "A browser may clear what a site has saved: Safari does after a week without a visit. Add Menagerie to your home screen, or save a backup.",
    onIphone:
      "On an iPhone, tap Share, then Add to Home Screen. It starts afresh there, so save a backup first and import it in Settings.",
    inApp:
      "You are playing inside another app. Your progress lives only here, and that app may clear it.",
    openOutside:
      "It is safer in your own browser: tap the app's ⋯ menu, then Open in Browser. To move your progress later, use Export in Settings.",
    moveOut: "Save a backup to carry it to your real browser.",
    install: "Add to home screen",
    backUp: "Save a backup",
    notNow: "Not now",
  },
};

export type HomeText = typeof home;
