import type { ErrorCode } from "../../protocol";
import { counted } from "../numbers";
import { building } from "./building";
import { chance } from "./chance";
import { coach, daily, review } from "./coach";
import { elements } from "./elements";
import { expeditions } from "./expeditions";
import { flip } from "./flip";
import { friends } from "./friends";
import { aside, history, merging } from "./history";
import { home } from "./home";
import { houseRules, pasting } from "./house-rules";
import { journey } from "./journey";
import { jungle } from "./jungle";
import { jungleAids, odds } from "./jungle-aids";
import { jungleLessons } from "./jungle-lessons";
import { jungleLink } from "./jungle-link";
import { ladder } from "./ladder";
import { leaving } from "./leaving";
import { lines } from "./lines";
import { littleJourney } from "./little-journey";
import { match3 } from "./match3";
import { menu } from "./menu";
import { aims, flaws, mistakes } from "./mistakes";
import { duels, familyBackup, grownUp, playerForm } from "./players";
import { powers } from "./powers";
import { puzzles } from "./puzzles";
import { race } from "./race";
import { ratings } from "./ratings";
import { jungleReasons } from "./reasons";
import { remarks } from "./remarks";
import { sending } from "./sending";
import { playOn, positionLink, setUp } from "./set-up";
import { study } from "./study";
import { things } from "./things";
import { trailRace } from "./trail-race";
import { trails } from "./trails";
import { wordless } from "./wordless";
import { workshop } from "./workshop";
import { zoo } from "./zoo";

/** The errors that a player can cause, and so has to understand. */
export type BackupError = Extract<ErrorCode, `backup${string}` | `file${string}` | "tooManyGames">;

export const en = {
  ...home,
  playerForm,
  grownUp,
  familyBackup,
  duels,
  race,
  trailRace,
  study,
  lines,
  friends,
  back: "Back",
  copied: "Copied",
  notCopied: "Couldn't copy",
  rules: "Rules",
  skip: "Skip",
  gotIt: "Got it",
  start: "Start",
  play: "Play",
  restart: "Restart",
  playAgain: "Play again",
  legalMoves: "Legal moves",
  boardOf: (mode: string) => `${mode} board`,
  cellLabel: (parts: string[]) => parts.join(", "),
  /** Ends a few words as a sentence. */
  sentence: (words: string) => `${words}.`,
  sentences: (sentences: string[]) => sentences.join(" "),
  keys: "Keyboard: the arrows move, Enter picks and plays, Shift with an arrow plays that way, L lists the legal moves, F turns a Jungle board round, and M mutes.",

  records: {
    title: "Records",
    played: "Games played",
    longestChain: "Longest chain",
    levelsWon: "Levels won",
    stars: "Stars",
    bestScores: "Best scores",
    recent: "Recent results",
    none: "No games yet.",
    redWins: "Red wins",
    blueWins: "Blue wins",
    draws: "Draws",
    withFriend: "Jungle with a friend",
    withComputer: "Jungle against the computer",
    level: "Level",
    won: "Won",
    drawn: "Drawn",
    lost: "Lost",
    puzzlesSolved: "Puzzles solved",
    daysPlayed: "Days played",
    recentLengths: "Recent games, by length",
  },

  mute: { mute: "Mute", unmute: "Unmute", soundOff: "Sound off", soundOn: "Sound on" },

  settings: {
    ...home.settings,
    language: "Language",
    system: "System",
    soundAndTouch: "Sound and touch",
    sound: "Sound effects",
    music: "Music",
    haptics: "Haptics",
    hapticsHelp: "On phones only",
    motion: "Motion",
    speed: "Animation speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
    reducedMotion: "Reduced motion",
    on: "On",
    off: "Off",
    board: "Board",
    hints: "Wiggle a swap when I'm stuck",
    markAttacked: "Mark Jungle pieces under attack",
    highContrast: "High contrast",
    plainTiles: "Plain shapes for tiles",
  },

  backup: {
    title: "Backup",
    purpose: "Move your progress to a new phone with one file.",
    export: "Export",
    import: "Import",
    exported: "Backup saved.",
    keepIt: "Keep it outside this browser: in your files, or in a message to yourself.",
    steps: [
      "Copy your backup as text.",
      "Tap this app's ⋯ menu, and choose Open in Browser.",
      "There, go to Settings and tap Paste a backup.",
    ],
    share: "Share a file",
    download: "Download a file",
    copy: "Copy as text",
    outcomes: {
      shared: "Handed to the app that you chose. Check that it arrived.",
      notShared: "This browser wouldn't share it. Try another way.",
      downloading: "Check your downloads for the backup.",
      copied: "Copied. Paste it before you copy anything else.",
      notCopied: "This browser wouldn't copy it. Select all the text below, and copy it yourself.",
    },
    paste: "Paste a backup",
    textLabel: "Backup text",
    pasteHelp: "Paste the whole text here",
    textTooLarge: (megabytes: number) =>
      `This text holds more than any backup can. The limit is ${megabytes} MB.`,
    textFaults: {
      empty: "Paste the text first.",
      notBackup: "This text isn't a Menagerie backup, or part of it is missing.",
      cutShort:
        "Part of this backup is missing or changed. Copy it again, and paste from the box's own menu: chats and keyboards may cut a long text.",
      oldBrowser: "This text needs a newer browser or system. Update it, or import a file.",
    },
    imported: "Backup imported.",
    previewTitle: "Import this backup?",
    games: (games: number) => counted(games, "game"),
    merges: "It is merged with what you have. No best score goes down.",
    nothingNew: "You already have everything in this backup.",
    importFailed: "Nothing was imported",
    exportFailed: "Nothing was exported",
    tooLarge: (megabytes: number) =>
      `This file holds more than any backup can. The limit is ${megabytes} MB.`,
    errors: {
      backupEmpty: "This file is empty.",
      backupNotText:
        "This file isn't UTF-8 text. If it is a backup, save it as UTF-8 and try again.",
      backupNotJson: "This file isn't a backup, or part of it is missing.",
      backupNotOurs: "This file isn't a Menagerie backup.",
      backupNewer: "This backup is from a newer Menagerie. Update the app, then try again.",
      backupInvalid: "This backup is damaged.",
      tooManyGames: "Together, this device and the backup have too many unfinished games.",
      fileUnreadable: "The file couldn't be read.",
      fileUnwritable: "The file couldn't be written. Try another folder.",
    } satisfies Record<Exclude<BackupError, "backupTooLarge">, string>,
  },

  about: {
    title: "About",
    version: (version: string) => `Version ${version}`,
    promise:
      "Offline, with no ads, accounts, lives or tracking. New tiles are always random, never rigged.",
    licences: "Licences",
    uses: {
      game: "This game",
      art: "Animals and pictures",
      font: "Lettering",
      screens: "Screens",
      shell: "App shell",
      qr: "QR codes",
      store: "Saves in a browser",
      ratings: "Ratings",
    },
  },

  menu,
  leaving,
  sending,
  match3,
  journey,
  littleJourney,
  wordless,
  workshop,
  zoo,
  building,
  things,
  elements,
  powers,
  trails,
  expeditions,
  chance,
  jungle,
  flip,
  jungleLessons,
  jungleLink,
  setUp,
  playOn,
  positionLink,
  jungleReasons,
  jungleAids,
  odds,
  houseRules,
  pasting,
  puzzles,
  ratings,
  aims,
  flaws,
  mistakes,
  ladder,
  remarks,
  coach,
  review,
  daily,
  history,
  merging,
  aside,
};

export type Catalogue = typeof en;
