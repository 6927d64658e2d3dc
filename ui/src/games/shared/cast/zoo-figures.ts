// The zoo's own pictures act, with their eyes painted over, so no animal needs a second picture.
import type { Figure } from "../../../kit/actor/figure";
import type { ZooAnimal } from "../../../protocol";
import { PUPPETS } from "./puppets";

/** The colour round the eyes, their radius, and the centre of each. */
type Row = [lid: string, radius: number, ...centres: [x: number, y: number][]];

const ROWS = {
  badger: ["#564f5d", 4.4, [25.6, 58.6]],
  bat: ["#b87351", 3.8, [54.7, 60.9], [60.9, 54.9]],
  beaver: ["#724f48", 5, [22.5, 25.6]],
  bee: ["#4f2b6e", 5, [16.2, 56.8]],
  beetle: ["#75be88", 5, [18, 64]],
  bison: ["#845157", 4.2, [20.5, 46.7]],
  buffalo: ["#625c62", 4.6, [22.9, 28.3]],
  butterfly: ["#4f346d", 4.4, [45.5, 28], [54.5, 28]],
  camel: ["#e7b078", 4.4, [23.6, 22.1]],
  cat: ["#e6a776", 5, [20.3, 37.5]],
  chipmunk: ["#ffcbaf", 5, [23.6, 29.9]],
  cow: ["#726c75", 5, [23, 31.6]],
  crab: ["#fd3c96", 5, [42.2, 39.3], [57.8, 39.3]],
  crocodile: ["#56d08c", 5, [33.3, 56]],
  deer: ["#d5a573", 4, [17.2, 29.7]],
  dodo: ["#dacfde", 5, [29.9, 20.5]],
  dog: ["#dba97f", 5, [23.4, 34.4]],
  dolphin: ["#3cc1ff", 5.4, [39.1, 20.5]],
  donkey: ["#ceb5b7", 4.2, [19.5, 43]],
  dove: ["#ddd7e2", 5, [23.6, 32.8]],
  dragon: ["#42a488", 4.8, [33.8, 26.2]],
  duck: ["#5d8f3e", 5, [32.6, 20.7]],
  eagle: ["#e1dee6", 4.4, [17.4, 42.4]],
  elephant: ["#aba2b3", 5.8, [20.5, 43.8]],
  flamingo: ["#fa8ea3", 4, [35.9, 11.1]],
  giraffe: ["#d99737", 3.8, [20.3, 17.4]],
  goat: ["#cb926a", 4.6, [20.3, 31.4]],
  goose: ["#b9715e", 5, [37.9, 17.4]],
  gorilla: ["#a5a2a3", 4, [17.4, 17.4]],
  hedgehog: ["#eab285", 4.8, [23.4, 71.9]],
  hippo: ["#646667", 4.4, [25.8, 56.4], [35.2, 56.3]],
  horse: ["#865956", 4.2, [17.2, 19.1]],
  kangaroo: ["#e6a16b", 4.4, [20.3, 26.8]],
  ladybird: ["#4f4057", 6, [18, 64]],
  leopard: ["#efa23b", 5, [20.3, 43.8]],
  lizard: ["#56d797", 5, [19, 55]],
  llama: ["#fcb987", 3.8, [20.5, 23.6]],
  lobster: ["#ee5a48", 5, [32, 60]],
  mammoth: ["#754d4a", 5, [25.8, 44.1]],
  monkey: ["#eaa3b6", 4.4, [26.6, 31.4], [35.9, 31.4]],
  mouse: ["#b8b0c1", 5.4, [20.3, 35.9]],
  octopus: ["#ea7e41", 7.4, [19.8, 42.4], [80.2, 42.4]],
  orangutan: ["#676266", 4.4, [44.7, 28.3], [53.7, 28.1]],
  otter: ["#a77865", 4, [14.1, 45.3], [29.7, 45.3]],
  owl: ["#342a35", 12.4, [32.6, 29.5], [67.4, 29.5]],
  parrot: ["#f04394", 7, [34.6, 18.9]],
  peacock: ["#59a4dc", 3.8, [45.3, 35.9]],
  penguin: ["#ebddeb", 4.4, [45.3, 33.2], [54.7, 33.2]],
  pig: ["#f47d91", 5.6, [23.6, 53.1]],
  pufferfish: ["#f5bc92", 6, [26.8, 48.4]],
  rabbit: ["#c8bed6", 5.4, [20.3, 42.2]],
  ram: ["#c27e63", 4.4, [20.3, 27.3]],
  rhino: ["#7a7680", 5, [23.4, 54.7]],
  rooster: ["#f13b74", 4.4, [20.5, 23.4]],
  sauropod: ["#45d58c", 4.2, [20.3, 11.1]],
  scorpion: ["#704755", 5.2, [41.6, 63.3], [57.4, 63.5]],
  seal: ["#a5a0a4", 4.8, [18.8, 43.8], [34.4, 43.8]],
  shark: ["#aba2b3", 5.6, [34.4, 34.4]],
  sheep: ["#ca8e4e", 4.4, [17.2, 27.3]],
  skunk: ["#584b62", 4.4, [23.2, 59.6]],
  sloth: ["#7e6c90", 4.2, [16.6, 52.3], [32.6, 51.8]],
  snail: ["#d5a26f", 4.8, [13.1, 11.7], [23.8, 11.7]],
  snake: ["#44c98a", 5, [73.4, 15.8]],
  swan: ["#dfdbe3", 4, [12.5, 24.5]],
  tiger: ["#f67837", 5, [20.3, 40.6]],
  turtle: ["#9eda4b", 4.4, [14.5, 70.3]],
  tyrannosaur: ["#35d57b", 5.4, [28.1, 18.9]],
  whale: ["#5fc8fd", 6, [48.4, 43.9]],
  zebra: ["#bcb1c7", 3.8, [17.2, 20.3]],
} satisfies Record<string, Row>;

const { polarBear, panda, raccoon, fox, koala, frog, hamster } = PUPPETS;
const LOOKS = { ...ROWS, polarBear, panda, raccoon, fox, koala, frog, hamster };

/** Below this level of green, a dark line would be lost on the lid. */
const DARK = 0x70;

export function zooFigure(animal: ZooAnimal): Figure {
  const look: Row | Figure = LOOKS[animal];
  if (!Array.isArray(look)) return look;
  const [lid, radius, ...centres] = look;
  const isDark = Number.parseInt(lid.slice(3, 5), 16) < DARK;
  return {
    picture: `zoo-${animal}`,
    eyes: centres.map(([x, y]) => [x, y, radius]),
    lid,
    lash: isDark ? "#fff3e0" : undefined,
    white: animal === "owl" ? "#ffd92e" : undefined,
  };
}
