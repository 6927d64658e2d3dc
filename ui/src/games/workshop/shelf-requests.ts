// What several screens ask of the shelf.
import { t } from "../../i18n";
import { saveTextFile } from "../../platform";
import type { BuiltId, DraftSource, Shelf } from "../../protocol";
import { ask } from "../../state/backend";
import { showToast } from "../../state/messages";
import { goTo } from "../../state/navigation";
import type { Route } from "../../state/routes";
import { showRefusal } from "./refusals";

export async function loadShelf(): Promise<Shelf> {
  return (await ask({ type: "catalog", which: { kind: "workshop" } }, "workshop")).shelf;
}

/** Makes a draft, and opens it in the painter. */
export async function paintNew(
  source: DraftSource,
  go: (route: Route) => void = goTo,
): Promise<void> {
  const { level } = await ask({ type: "change", change: { kind: "newDraft", source } }, "built");
  go({ screen: "painter", id: level.id });
}

export async function saveLevelFile(id: BuiltId): Promise<void> {
  try {
    const { name, text } = await ask(
      { type: "catalog", which: { kind: "levelFile", id } },
      "levelFile",
    );
    const outcome = await saveTextFile(name.replace(/\.txt$/, ""), text);
    if (outcome) showToast(t().workshop.file.outcomes[outcome]);
  } catch (error) {
    showRefusal(error);
  }
}
