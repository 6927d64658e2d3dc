// The saves in IndexedDB, under the names that they have on a disk.
import { signal } from "@preact/signals";
import type { Stored, Write } from "./answer";
import { type Contents, readSome, STAMP, transact } from "./database";
import { displace } from "./tabs";

/** Which tab wrote last, and how many writes there have ever been. */
interface Stamp {
  tab: number;
  writes: number;
}

declare global {
  interface Window {
    /** What `ui/web/head-start.ts` has read, until the first core takes it. */
    earlySaves?: Promise<Contents>;
  }
}

const thisTab = Math.random();

/** How many writes there had been when this tab's core first read, or last wrote. */
export const writes = signal(0);

/** What a new core needs first. */
export async function readFirst(): Promise<Stored> {
  const early = window.earlySaves;
  delete window.earlySaves;
  const contents = await (early ?? readSome());
  writes.value = (contents.values.get(STAMP) as Stamp | undefined)?.writes ?? 0;
  return asText(contents);
}

export async function read(names: string[]): Promise<Stored> {
  return asText(await readSome(names));
}

/** Whatever is not text is a damaged save, which the core will have moved aside. */
function asText({ names, values }: Contents): Stored {
  const found = [...values].filter(([name]) => names.includes(name));
  return { names, saves: Object.fromEntries(found.map(([name, value]) => [name, String(value)])) };
}

/** Writes all or none. Fails if another tab has written since this one read, and gives way to it. */
export async function write(saves: Write[]): Promise<void> {
  writes.value = await transact("readwrite", async (store) => {
    const last: Stamp | undefined = await store.get(STAMP);
    if (last && last.tab !== thisTab && last.writes !== writes.peek()) {
      displace();
      throw new Error("Another tab has saved.");
    }
    const stamp: Stamp = { tab: thisTab, writes: (last?.writes ?? 0) + 1 };
    await store.put(stamp, STAMP);
    for (const { name, text, damaged, erased } of saves) {
      for (const spoiled of damaged)
        await store.put(await store.get(spoiled), `${spoiled}.damaged-${stamp.writes}`);
      for (const gone of [...damaged, ...erased]) await store.delete(gone);
      await store.put(text, name);
    }
    return stamp.writes;
  });
}
