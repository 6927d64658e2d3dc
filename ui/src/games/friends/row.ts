import type { FriendRow } from "../../protocol";
import type { RowWords } from "./row-card";

export function wordsFor(row: FriendRow): RowWords {
  const { detail } = row;
  switch (detail.kind) {
    case "jungle":
      throw new Error(detail.kind);

    case "challenge":
      throw new Error(detail.kind);

    case "level":
      throw new Error(detail.kind);
  }
}
