import type { BuiltLevel, Editor, WorkshopLimits } from "../../protocol";
import type { Draft } from "./draft";

/** What each page of the set-up sheet is given. */
export interface PageProps {
  draft: Draft;
  level: BuiltLevel;
  editor: Editor;
  limits: WorkshopLimits;
  onClose(): void;
}
