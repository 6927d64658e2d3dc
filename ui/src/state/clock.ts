import { effect, signal } from "@preact/signals";
import type { Today } from "../protocol";
import { suspended } from "./lifecycle";

/** A timer stands still while a laptop sleeps, and knows nothing of a clock that is set. */
const CHECK_MS = 20_000;

function readDate(): string {
  const now = new Date();
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
}

/** The device's date, written as Rust wants it: 2026-03-09. It changes at midnight. */
export const today = signal(readDate());

/** What a request says of the clock. The offset tells a date flown over from one missed. */
export function clock(): Today {
  today.value = readDate();
  return { date: today.peek(), utcOffset: -new Date().getTimezoneOffset() };
}

export function startClock(): void {
  let timer: number | undefined;
  function check(): void {
    clearTimeout(timer);
    if (suspended.value) return;
    today.value = readDate();
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    timer = window.setTimeout(check, Math.min(untilMidnight, CHECK_MS));
  }
  effect(check);
  addEventListener("focus", check);
}
