import type { Power, Twist } from "../../../i18n/en/powers";
import type { ZooAnimal } from "../../../protocol";

export type { Power, Twist };

export interface TeammateCard {
  animal: ZooAnimal;
  power: Power;
  strength: number;
  colour: number;
  cost: number;
  size: number;
}
