import { useState } from "preact/hooks";
import { direction, screen } from "./navigation";

const bookmarks = new Map<string, unknown>();

/** A screen's one piece of state that outlasts a visit to the screens above it. */
export function useBookmark<Value>(first: Value): [Value, (value: Value) => void] {
  const [name] = useState(screen.peek());
  const returning = direction.peek() === "back" && bookmarks.has(name);
  const [value, setValue] = useState(returning ? (bookmarks.get(name) as Value) : first);
  bookmarks.set(name, value);

  function keep(next: Value): void {
    // At once, since the screen may be left before it renders again.
    bookmarks.set(name, next);
    setValue(next);
  }
  return [value, keep];
}
