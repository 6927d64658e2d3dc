// What a key means, on any keyboard layout and under any input method.

/** What browsers call a key that an input method or a dead key has taken. */
const NAMELESS = ["Process", "Unidentified", "Dead"];
const LATIN = /^[ -~\p{Script=Latin}]$/u;
const PLACES: Record<string, string> = { Space: " ", NumpadEnter: "Enter" };
/** The `keyCode` of a key that went to an input method. */
const COMPOSING = 229;
/** The key that ends a composition may be reported this long after it. */
const ECHO_MS = 100;

let composedAt = Number.NEGATIVE_INFINITY;

/**
 * A key's name, with letters in lower case. A Latin keyboard goes by what is printed on the key,
 * wherever it lies. Any other goes by the key's place, where the Latin letter is printed too.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const typed = key.normalize("NFKC");
  if (LATIN.test(typed)) return typed.toLowerCase();
  if (/^[A-Z]\w+$/.test(key) && !NAMELESS.includes(key)) return key;
  return /^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? PLACES[code] ?? code;
}

/** A key's name, or "" if it is being typed into a box or is part of the browser's shortcut. */
export function shortcutOf(event: KeyboardEvent): string {
  return event.ctrlKey || event.metaKey || event.altKey || isInTextBox(event) ? "" : keyName(event);
}

/** Whether a key was meant for an input method, such as the Escape that drops a half-typed word. */
export function isForInputMethod(event: KeyboardEvent): boolean {
  // Safari ends the composition first, and a Korean input method sends the key a second time.
  const hasJustEnded = event.timeStamp - composedAt < ECHO_MS;
  return event.isComposing || (isInTextBox(event) && (event.keyCode === COMPOSING || hasJustEnded));
}

export function watchInputMethods(): void {
  addEventListener("compositionend", ({ timeStamp }) => {
    composedAt = timeStamp;
  });
}

export function isInTextBox({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}
