// The saves in IndexedDB, under the names that they have on a disk.
import { signal } from "@preact/signals";
import type { Write } from "./answer";
import { readAll, transact } from "./database";
import { displace } from "./tabs";

/** Which tab wrote last, and how many writes there have ever been. */
interface Stamp {
  tab: number;
  writes: number;
}

declare global {
  interface Window {
    /** What `ui/web/head-start.ts` has read, until the first core takes it. */
    earlySaves?: ReturnType<typeof readAll>;
  }
}

const STAMP = "stamp";

const thisTab = Math.random();

/** How many writes there had been when this tab last read or wrote. */
export const writes = signal(0);

export async function read(): Promise<Record<string, string>> {
  const early = window.earlySaves;
  delete window.earlySaves;
  const stored = await (early ?? readAll());
  writes.value = (stored.get(STAMP) as Stamp | undefined)?.writes ?? 0;
  // Whatever is not text is a damaged save, which the core will have moved aside.
  return Object.fromEntries([...stored].map(([name, value]) => [name, String(value)]));
}

/** Fails if another tab has written since this one read, and gives way to that tab. */
export async function write({ name, text, damaged }: Write): Promise<void> {
  writes.value = await transact("readwrite", async (store) => {
    const last: Stamp | undefined = await store.get(STAMP);
    if (last && last.tab !== thisTab && last.writes !== writes.peek()) {
      displace();
      throw new Error("Another tab has saved.");
    }
    const stamp: Stamp = { tab: thisTab, writes: (last?.writes ?? 0) + 1 };
    for (const spoiled of damaged) {
      await store.put(await store.get(spoiled), `${spoiled}.damaged-${stamp.writes}`);
      await store.delete(spoiled);
    }
    await store.put(stamp, STAMP);
    await store.put(text, name);
    return stamp.writes;
  });
}
