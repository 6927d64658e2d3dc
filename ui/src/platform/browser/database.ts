// IndexedDB itself. It needs nothing of the app, so `ui/web/head-start.ts` can read it early.
import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, ["saves"], "saves", Mode>;

/** Safari has been known never to answer, and play must go on. */
const PATIENCE_MS = 5000;

export const STAMP = "stamp";
/** The list of players, and the first of them, who is most often the only one. */
const FIRST_NEEDED = [STAMP, "device-a.json", "device-b.json", "save-a.json", "save-b.json"];

let connection: Promise<IDBPDatabase> | null = null;

/** Tells older tabs to stop saving, and gives the channel on which a newer one will say the same. */
export function tellOlderTabs(): BroadcastChannel {
  const tabs = new BroadcastChannel("menagerie");
  tabs.postMessage("opened");
  return tabs;
}

/** Runs `work` in one transaction, which takes effect whole or not at all. */
export async function transact<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (store: Store<Mode>) => Promise<T>,
): Promise<T> {
  const attempt = async (): Promise<T> => {
    connection ??= openDB("menagerie", 1, { upgrade: (db) => db.createObjectStore("saves") });
    const transaction = (await connection).transaction("saves", mode, { durability: "strict" });
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  };
  const giveUp = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    return await Promise.race([attempt(), giveUp]);
  } catch (error) {
    // The browser may have closed the connection, so the next attempt opens another.
    connection = null;
    throw error;
  }
}

export interface Contents {
  /** Of all that is stored. */
  names: string[];
  values: Map<string, unknown>;
}

/** Reads the entries with these names, or else those that a launch needs before the core can ask. */
export function readSome(wanted = FIRST_NEEDED): Promise<Contents> {
  return transact("readonly", async (store) => {
    const [keys, ...values] = await Promise.all([
      store.getAllKeys(),
      ...wanted.map((name) => store.get(name)),
    ]);
    return {
      names: keys.map(String),
      values: new Map(wanted.map((name, index) => [name, values[index]])),
    };
  });
}
