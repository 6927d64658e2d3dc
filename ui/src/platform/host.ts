import type { ReadonlySignal } from "@preact/signals";
import type { PlayerNumber, Reply, Request } from "../protocol";

export type HapticKind =
  "select" | "match" | "chain" | "bigChain" | "special" | "capture" | "win" | "refusal";

export interface Lifecycle {
  suspend(): void;
  resume(): void;
}

/** A voice that the device can speak in with no network. */
export interface Voice {
  id: string;
  /** Its language, as the system writes it: "en-US", "zho-CHN" or "cmn". */
  language: string;
  /** Whether the system would choose it. */
  isDefault: boolean;
}

/** Reading aloud. The device's speech engine is left asleep until `watchVoices` is called. */
export interface Speech {
  /** Reports the offline voices now, and again when they change, since they may arrive late. */
  watchVoices(onChange: (voices: Voice[]) => void): void;
  /** Cuts short what is being said. `onEnd` is called when the text ends, or cannot be said. */
  speak(text: string, voice: Voice, onEnd: () => void): void;
  stop(): void;
}

/** Undefined if the player closed the share sheet. */
export type Sharing = "shared" | "notShared" | undefined;

/** What became of a file that the player asked for. Undefined if they cancelled. */
export type FileSaving = Sharing | "saved" | "notSaved" | "downloading";

/** What a player must be told because the game is a web site. */
export interface Site {
  /** True once the game has been opened in another tab. Reloading brings it back to this one. */
  displaced: ReadonlySignal<boolean>;
  /** True while a reload would start a newer version. */
  isOutdated: ReadonlySignal<boolean>;
  /** True while there is progress that the browser may clear, and the player has not been told. */
  needsAdvice: ReadonlySignal<boolean>;
  noteAdvised(): void;
  /** True in the browser inside another app, such as WeChat, which shares its saves with no other. */
  isInApp: boolean;
  /** True from the first visit in another app, until the player has been told of that. */
  needsWarning: ReadonlySignal<boolean>;
  /** Starts a download, whose end no browser reports. Null where downloads go nowhere. */
  downloadBackup: ((text: string) => void) | null;
  /** Opens the share sheet, where that takes files. Call it from a tap. */
  shareBackup: ((text: string) => Promise<Sharing>) | null;
  /** There the player installs by hand, and the installed site does not get the browser's saves. */
  isIos: boolean;
  /** Opens the browser's own offer to install the site, where it has one. */
  install: ReadonlySignal<(() => void) | null>;
}

/** What the UI asks of the program that it runs in: the Tauri app, or a browser. */
export interface Host {
  /** Sends one request to Rust. Requests are answered in the order that they were sent. */
  send(request: Request): Promise<Reply>;
  /** Gets ready for a job that may soon be asked for, where the first would be slow to start. */
  prepareToThink(): void;
  /** Writes a backup where the player chooses. Null if they cancel. A site has its own ways. */
  exportBackup: ((players: PlayerNumber[]) => Promise<Reply | null>) | null;
  /** Previews the backup that the player chooses. Null if they cancel. */
  pickBackup(): Promise<Reply | null>;
  /** Gives the player a text file, whose `name` has no extension yet. */
  saveTextFile(name: string, text: string): Promise<FileSaving>;
  /** The text of the file that the player chooses, cut a little past `limit` bytes. Null if they cancel. */
  pickTextFile(limit: number): Promise<string | null>;
  /** What goes before the # of a link to a friend. Null for `menagerie://`. */
  linkAddress(): string | null;
  /**
   * Reports each link that reaches the game, and settles once it has reported any that started it.
   * A reload repeats only a link that the game was keeping in the address.
   */
  watchLinks(onLink: (text: string) => void): Promise<void>;
  /** Opens the system's share sheet. Call it from a tap. Null where there is none. */
  shareText: ((text: string) => Promise<Sharing>) | null;
  /** Opens the share sheet with a PNG file. Call it from a tap. Null where none takes files. */
  sharePicture: ((picture: File) => Promise<Sharing>) | null;
  /** Gives the player a PNG file. Null where downloads go nowhere. */
  savePicture: ((picture: File) => Promise<FileSaving>) | null;
  /** Reads the clipboard. Call it from a tap. It is empty if refused, and null where it never works. */
  pasteText: (() => Promise<string>) | null;
  /** The address of a file in the bundle, such as "art/lion.webp". */
  fileUrl(path: string): string;
  /** Starts a vibration and returns at once. A failure is not worth disturbing play for. */
  haptic(kind: HapticKind): void;
  speech: Speech;
  /** Takes over the system's Back. With null the system has it again, and leaves the app. */
  setBackHandler(handler: (() => void) | null): void;
  /** Keeps this text after the # of the address, where a reload finds it. */
  setFragment(fragment: string): void;
  /** Tells the style sheets where notches, system bars and the system's swipes are: see insets.ts. */
  watchInsets(): void;
  /** Calls `suspend` and `resume` in strict turns, as the app leaves the screen and returns. */
  watchLifecycle(lifecycle: Lifecycle): void;
  /** Null in the app. */
  site: Site | null;
}
