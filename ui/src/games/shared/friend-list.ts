import type { FriendList } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";

export async function loadFriendList(): Promise<FriendList> {
  const which = { kind: "friends", today: clock() } as const;
  return (await ask({ type: "catalog", which }, "friends")).list;
}
