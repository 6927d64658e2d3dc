// The one question that keeps a small child out of settings, sharing and removal.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { hasSeenGrownUp, needsGrownUp } from "../../state/grown-up";
import { isLittleOne } from "../../state/overview";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { useShortcuts } from "./use-shortcuts";

/** Every answer has so many, so that a child who taps at random is right once in a thousand. */
const DIGITS = 3;
const TRIES = 3;
const KEYS = [..."1234567890"];

/** From 30 × 4 to 90 × 9, which a grown-up does in their head. */
function drawSum(): [number, number] {
  const upToNine = (least: number): number => least + Math.floor(Math.random() * (10 - least));
  return [10 * upToNine(3), upToNine(4)];
}

interface Props {
  title?: string;
  /** What a right answer will do, if that is more than opening a screen. */
  warning?: string;
  onPass(): unknown;
  /** After Back, Cancel or too many wrong answers. */
  onGiveUp(): void;
}

export function GrownUpQuestion({ title, warning, onPass, onGiveUp }: Props): VNode {
  const words = t().grownUp;
  const [{ sum, typed, misses }, setState] = useState({ sum: drawSum(), typed: "", misses: 0 });

  function press(key: string): void {
    const answer = typed + key;
    if (answer.length < DIGITS) setState({ sum, typed: answer, misses });
    else if (Number(answer) === sum[0] * sum[1]) onPass();
    else miss();
  }

  function miss(): void {
    feedback("refusal", "refusal");
    if (misses + 1 === TRIES) onGiveUp();
    else setState({ sum: drawSum(), typed: "", misses: misses + 1 });
  }

  const erase = (): void => setState({ sum, typed: typed.slice(0, -1), misses });
  useShortcuts({
    ...Object.fromEntries(KEYS.map((key) => [key, () => press(key)])),
    Backspace: erase,
  });

  const cancel = (
    <Button look="plain" icon="close" pointed={isLittleOne.value && !warning} onPress={onGiveUp}>
      {t().cancel}
    </Button>
  );
  return (
    <Dialog title={title ?? words.title} onClose={onGiveUp} actions={cancel}>
      <div class="grown-up">
        <div>
          {warning && <p>{warning}</p>}
          <p class="aside">{warning ? words.toConfirm : words.toGoOn}</p>
          <p class="grown-up-sum" role="status">
            {misses > 0 && typed === "" && <span class="offstage">{words.wrong}</span>}
            <span data-sum>{`${sum[0]} × ${sum[1]} =`}</span>
            <span key={misses} class={misses > 0 ? "typed missed" : "typed"}>
              {typed}
            </span>
          </p>
        </div>
        <div class="keypad">
          {KEYS.map((key) => (
            <Button key={key} look="plain" repeats onPress={() => press(key)}>
              {key}
            </Button>
          ))}
          <Button look="plain" icon="back" label={words.erase} repeats onPress={erase} />
        </div>
      </div>
    </Dialog>
  );
}

/** Gives the question to draw, and a function that does something once a grown-up is known to be there. */
export function useGrownUp(): [VNode | null, (action: () => unknown) => unknown] {
  const [waiting, setWaiting] = useState<{ action(): unknown } | null>(null);
  const question = waiting && (
    <GrownUpQuestion
      onGiveUp={() => setWaiting(null)}
      onPass={() => {
        setWaiting(null);
        hasSeenGrownUp.value = true;
        // Within the last tap, since a browser copies and shares only then.
        waiting.action();
      }}
    />
  );
  return [question, (action) => (needsGrownUp.peek() ? setWaiting({ action }) : action())];
}
