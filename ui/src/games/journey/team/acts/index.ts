import type { Power } from "../../../../protocol";
import type { Act } from "./act";
import { dazzle } from "./dazzle";
import { dig } from "./dig";
import { dive } from "./dive";
import { doze } from "./doze";
import { gnaw } from "./gnaw";
import { graze } from "./graze";
import { hop } from "./hop";
import { juggle } from "./juggle";
import { roar } from "./roar";
import { sidle } from "./sidle";
import { spray } from "./spray";
import { stomp } from "./stomp";
import { swarm } from "./swarm";

export const ACTS: Record<Power, Act> = {
  spray,
  dive,
  hop,
  stomp,
  graze,
  gnaw,
  juggle,
  sidle,
  dazzle,
  dig,
  swarm,
  roar,
  doze,
};
