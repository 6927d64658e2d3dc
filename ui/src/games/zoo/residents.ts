// Ways to read the zoo that Rust has worked out, and to put it into words.
import { computed } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { homeText } from "../../i18n";
import type { Habitat, Resident, ZooAnimal } from "../../protocol";
import { isLittleOne, markSeen, overview } from "../../state/overview";
import { ANIMALS } from "./animals";

/** More new animals than this come in one welcome, and not on a result card. */
export const FEW = 3;

export const residents = computed((): Resident[] => overview.value.zoo.animals);
export const freed = computed(() => residents.value.filter((resident) => resident.freed));
export const newcomers = computed(() => residents.value.filter(({ isNew }) => isNew));
export const next = computed(() =>
  residents.value.find(({ animal }) => animal === overview.value.zoo.next),
);

/** Journey's regions come first, in their order. */
export const habitats = computed(() => [...new Set(residents.value.map(({ habitat }) => habitat))]);

export function residentsOf(wanted: Habitat): Resident[] {
  return residents.value.filter(({ habitat }) => habitat === wanted);
}

export function nameOfHabitat(habitat: Habitat): string {
  const others: Partial<Record<Habitat, string>> = homeText().zoo.places;
  return others[habitat] ?? homeText().journey.regions[habitats.value.indexOf(habitat)] ?? "";
}

export function nameOf(animal: ZooAnimal): string {
  return homeText().zoo.names[animal];
}

/** How many balloons it takes to make up so many stars. */
export function inBalloons(stars: number): number {
  return Math.ceil(stars / overview.value.limits.starsPerLevel);
}

/** How near an animal is to freedom. The best streak may be long broken, and no part of the way. */
export function shareOfTheWay({ need, have, wanted }: Resident): number {
  return need.kind === "streak" ? 0 : have / wanted;
}

function taskOf({ need, have, wanted, habitat }: Resident): string {
  const { zoo, modes, jungle } = homeText();
  switch (need.kind) {
    case "stars":
      return isLittleOne.value
        ? zoo.tasks.balloons(inBalloons(wanted - have), nameOfHabitat(habitat))
        : zoo.tasks.stars(wanted - have, nameOfHabitat(habitat));
    case "boss":
      return zoo.tasks.boss(nameOfHabitat(habitat));
    case "score":
      return zoo.tasks.score(wanted, modes[need.mode]);
    case "medals":
      return zoo.tasks.medals(wanted - have, need.medal);
    case "streak":
      return zoo.tasks.streak(wanted);
    case "opponent":
      return zoo.tasks.opponent(jungle.levelName(jungle.animals[need.level]));
    case "puzzles":
      return zoo.tasks.puzzles(wanted - have);
    case "wins":
      return zoo.tasks.wins(wanted - have, modes[need.game]);
  }
}

/** The task and what it is for, between which a line may break. */
export function whatFreesInParts(resident: Resident): string[] {
  return homeText().zoo.toFree(taskOf(resident), nameOf(resident.animal));
}

/** Such as "2 more stars to free the otter". */
export function whatFrees(resident: Resident): string {
  return whatFreesInParts(resident).join("");
}

export function call(animal: ZooAnimal, delay = 0): void {
  const [sound, step] = ANIMALS[animal].call;
  feedback({ sound, step, delay });
}

export function markMet(seen: Resident[]): Promise<void> {
  return markSeen({ kind: "animals", animals: seen.map(({ animal }) => animal) });
}
