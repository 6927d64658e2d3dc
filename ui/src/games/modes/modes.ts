import type { Mode } from "../../protocol";

/** The score modes, in the order of Home and Records. */
export const MODES: Mode[] = ["classic", "arcade", "endless"];
