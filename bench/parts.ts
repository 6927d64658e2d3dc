import { coach, journey, match3, opponent, perft } from "./engines.ts";
import { family } from "./family.ts";
import { flip } from "./flip.ts";
import { composited, frames, maximised } from "./frames.ts";
import { idle } from "./idle.ts";
import { launch } from "./launch.ts";
import { growth } from "./memory.ts";
import { painting } from "./painting.ts";
import { phone } from "./phone.ts";
import { saves } from "./saves.ts";
import { size } from "./size.ts";
import { thinking } from "./thinking.ts";
import { touch } from "./touch.ts";
import { visits } from "./visits.ts";
import { web } from "./web.ts";
import { workshop } from "./workshop.ts";

/**
 * Each part of the benchmark, and the builds that it runs on. One that `standsAlone` is never run
 * on another commit, which may not have its build.
 */
export const PARTS = {
  match3: { measure: match3, needs: ["lab"] },
  perft: { measure: perft, needs: ["lab"] },
  journey: { measure: journey, needs: ["lab"] },
  opponent: { measure: opponent, needs: ["lab"] },
  flip: { measure: flip, needs: ["lab", "web"], standsAlone: true },
  coach: { measure: coach, needs: ["lab"] },
  saves: { measure: saves, needs: ["saves"] },
  family: { measure: family, needs: ["lab", "ui"], standsAlone: true },
  size: { measure: size, needs: ["ui"] },
  launch: { measure: launch, needs: ["lab", "app"] },
  frames: { measure: frames, needs: ["lab", "app"] },
  maximised: { measure: maximised, needs: ["lab", "app"] },
  composited: { measure: composited, needs: ["lab", "app"] },
  thinking: { measure: thinking, needs: ["lab", "app"] },
  touch: { measure: touch, needs: ["lab", "ui"] },
  phone: { measure: phone, needs: ["lab", "ui"] },
  painting: { measure: painting, needs: ["lab", "ui"], standsAlone: true },
  idle: { measure: idle, needs: ["lab", "app"] },
  visits: { measure: visits, needs: ["web"] },
  web: { measure: web, needs: ["lab", "web"], standsAlone: true },
  workshop: { measure: workshop, needs: ["web"], standsAlone: true },
  growth: { measure: growth, needs: ["lab", "app"], onlyByName: true },
};
