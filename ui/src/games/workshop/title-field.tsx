import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { WorkshopLimits } from "../../protocol";
import { isForInputMethod } from "../../state/keys";
import type { Draft } from "./draft";

const PAUSE_MS = 700;

/** A draft's title. It is saved at a pause or when the field is left, since each save is a step for undo. */
export function TitleField({ draft, limits }: { draft: Draft; limits: WorkshopLimits }): VNode {
  const words = t().workshop;
  const [text, setText] = useState(draft.level.peek().title);
  const unsaved = useRef<string | null>(null);

  function save(): void {
    if (unsaved.current !== null) void draft.edit({ type: "title", title: unsaved.current });
    unsaved.current = null;
  }
  useEffect(() => {
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  useLayoutEffect(() => {
    // On iOS a tap on a button leaves the focus in the field.
    addEventListener("pointerdown", save, true);
    return () => {
      removeEventListener("pointerdown", save, true);
      save();
    };
  }, [draft]);

  return (
    <label class="paste-box">
      {words.setup.name}
      <input
        type="text"
        dir="auto"
        value={text}
        placeholder={words.untitled}
        maxLength={limits.titleCharacters}
        autocomplete="off"
        enterkeyhint="done"
        onInput={({ currentTarget }) => {
          unsaved.current = currentTarget.value;
          setText(currentTarget.value);
        }}
        onBlur={save}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !isForInputMethod(event)) event.currentTarget.blur();
        }}
      />
    </label>
  );
}
