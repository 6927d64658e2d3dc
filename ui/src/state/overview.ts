import { computed, effect, signal } from "@preact/signals";
import type {
  Change,
  GameRef,
  GameSummary,
  Lesson,
  Overview,
  Request,
  Seen,
  Settings,
} from "../protocol";
import { ask } from "./backend";
import { clock, today } from "./clock";

export type SlotRef = Extract<GameRef, { slot: unknown }>;

const latest = signal<Overview | null>(null);

/** Rust's summary of the profile. It is loaded before anything is drawn. */
export const overview = computed((): Overview => {
  if (!latest.value) throw new Error("The overview was read before it was loaded.");
  return latest.value;
});

export const settings = computed((): Settings => overview.value.settings);

export const isLittleOne = computed((): boolean => settings.value.littleOne);

/** Sends a request that answers with a new overview. */
export async function updateOverview(
  request: Request = { type: "overview", today: clock() },
): Promise<void> {
  showOverview((await ask(request, "overview")).overview);
}

/** A new day can bring a friend's challenge that had to wait. */
export function updateOverviewEachDay(): void {
  let shownFor = today.peek();
  effect(() => {
    if (today.value === shownFor) return;
    shownFor = today.value;
    void updateOverview();
  });
}

export function showOverview(next: Overview): void {
  latest.value = next;
}

export function changeSettings(change: Partial<Settings>): Promise<void> {
  const changed = { ...settings.value, ...change };
  // Shown at once, so that a second change builds on this one.
  latest.value = { ...overview.value, settings: changed };
  return updateOverview({ type: "setSettings", settings: changed });
}

/** The unfinished game in a slot, which another game there would replace. */
export function inProgressAt({ kind, slot }: SlotRef): GameSummary | undefined {
  const isThere = (game: GameRef): boolean =>
    game.kind === kind && "slot" in game && game.slot === slot;
  return overview.value.inProgress.find(({ game }) => isThere(game));
}

/** For the changes that answer with a new overview. */
export function makeChange(change: Change): Promise<void> {
  return updateOverview({ type: "change", change });
}

export function markSeen(seen: Seen): Promise<void> {
  return updateOverview({ type: "markSeen", seen });
}

export function needsLesson(lesson: Lesson): boolean {
  return !overview.value.lessonsDone.includes(lesson);
}

export function finishLesson(lesson: Lesson): Promise<void> {
  return markSeen({ kind: "lesson", lesson });
}
