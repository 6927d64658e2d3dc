import type { FriendRow } from "../../protocol";
import { challengeWords } from "./challenge-row";
import { jungleRow } from "./jungle-row";
import { levelRow } from "./level-row";
import type { RowWords } from "./row-card";
import { trailRow } from "./trail-row";

export function wordsFor(row: FriendRow): RowWords {
  const { detail } = row;
  switch (detail.kind) {
    case "jungle":
      return jungleRow(detail.id, detail.link);
    case "challenge":
      return challengeWords(row, detail.race);
    case "level":
      return levelRow(detail.level);
    case "trail":
      return trailRow(row, detail.race);
  }
}
