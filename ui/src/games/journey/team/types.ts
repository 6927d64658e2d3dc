import type { TeammateView } from "../../../protocol";

export type TeammateCard = Pick<
  TeammateView,
  "animal" | "power" | "strength" | "colour" | "cost" | "size"
>;
