import { useLayoutEffect, useState } from "preact/hooks";

/** What `load` brings, or undefined until then. `load` must be the same function on every render. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    void load().then(setValue);
  }, [load]);
  return value;
}
