import { useLayoutEffect, useState } from "preact/hooks";
import { isMissingGame } from "../../state/backend";
import { goUp } from "../../state/navigation";

/** What `load` brings, or undefined until then. `load` must be the same function on every render. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    void load().then(setValue, (error) => {
      // A screen with nothing on it has no Back button either.
      goUp();
      if (!isMissingGame(error)) throw error;
    });
  }, [load]);
  return value;
}
