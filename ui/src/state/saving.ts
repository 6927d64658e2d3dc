import { effect } from "@preact/signals";
import { send } from "../platform";
import { repliesHeard, unwrap } from "./backend";
import { suspended } from "./lifecycle";

const CHECK_MS = 400;

let isCheckDue = false;

/**
 * Rust saves after it has replied, so a reply cannot say that its own save has failed. This asks
 * until saving has settled, and the answers bring any notice, or take it away.
 */
export function watchSaving(): void {
  effect(() => {
    void repliesHeard.value;
    if (!suspended.value) checkSoon();
  });
}

function checkSoon(): void {
  if (isCheckDue) return;
  isCheckDue = true;
  setTimeout(async () => {
    isCheckDue = false;
    if (suspended.peek()) return;
    const { isSettled } = unwrap(await send({ type: "saveStatus" }), "saveStatus");
    if (!isSettled) checkSoon();
  }, CHECK_MS);
}
