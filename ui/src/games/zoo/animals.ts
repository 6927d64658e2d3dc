// The build reads this table too, to draw each animal and its silhouette.
import type { Call } from "../../audio/cue";
import type { ZooAnimal } from "../../protocol";

export type Gait = "walk" | "hop" | "swim" | "fly";
/** What an animal never leaves, even to use what is built. */
export type Keeps = "water" | "home";

interface Look {
  emoji: string;
  /** Its call, and how many notes up the scale. */
  call: [Call, number];
  gait: Gait;
  /** Where it stands in its habitat, in percent: across the window, and down from the horizon. */
  spot: [number, number];
  /** In points, of which an upright phone is 390 across. */
  size: number;
  keeps?: Keeps;
}

// biome-ignore format: a table
export const ANIMALS: Record<ZooAnimal, Look> = {
  rabbit: { emoji: "🐇", call: ["sniff", 1], gait: "hop", spot: [20, 69], size: 92 },
  sheep: { emoji: "🐑", call: ["bleat", 0], gait: "walk", spot: [20, 31], size: 108 },
  duck: { emoji: "🦆", call: ["quack", 0], gait: "swim", spot: [80, 53], size: 84 },
  hedgehog: { emoji: "🦔", call: ["sniff", 3], gait: "walk", spot: [60, 72], size: 76 },
  deer: { emoji: "🦌", call: ["bleat", 3], gait: "walk", spot: [60, 22], size: 128 },
  fox: { emoji: "🦊", call: ["bark", 3], gait: "walk", spot: [42, 50], size: 92 },
  penguin: { emoji: "🐧", call: ["quack", 3], gait: "walk", spot: [20, 72], size: 92 },
  seal: { emoji: "🦭", call: ["bark", -2], gait: "swim", spot: [22, 39], size: 104 },
  swan: { emoji: "🦢", call: ["trumpet", 2], gait: "swim", spot: [76, 39], size: 96 },
  polarBear: { emoji: "🐻‍❄️", call: ["growl", -1], gait: "walk", spot: [76, 76], size: 124 },
  mammoth: { emoji: "🦣", call: ["trumpet", -3], gait: "walk", spot: [52, 18], size: 140 },
  goose: { emoji: "🪿", call: ["quack", -2], gait: "walk", spot: [46, 54], size: 92 },
  otter: { emoji: "🦦", call: ["squeak", -2], gait: "swim", spot: [38, 56], size: 98 },
  dolphin: { emoji: "🐬", call: ["whistle", 0], gait: "swim", spot: [22, 35], size: 104, keeps: "water" },
  lobster: { emoji: "🦞", call: ["bubble", 2], gait: "walk", spot: [24, 74], size: 78 },
  shark: { emoji: "🦈", call: ["bubble", -4], gait: "swim", spot: [76, 47], size: 112, keeps: "water" },
  whale: { emoji: "🐳", call: ["whale", 0], gait: "swim", spot: [52, 22], size: 136, keeps: "water" },
  cat: { emoji: "🐈", call: ["meow", 0], gait: "walk", spot: [76, 74], size: 88 },
  parrot: { emoji: "🦜", call: ["screech", -1], gait: "hop", spot: [24, 70], size: 88 },
  monkey: { emoji: "🐒", call: ["chatter", 1], gait: "hop", spot: [72, 72], size: 96 },
  sloth: { emoji: "🦥", call: ["whale", 4], gait: "fly", spot: [20, 10], size: 100, keeps: "home" },
  orangutan: { emoji: "🦧", call: ["chatter", -2], gait: "walk", spot: [26, 42], size: 112 },
  gorilla: { emoji: "🦍", call: ["chatter", -5], gait: "walk", spot: [70, 26], size: 132 },
  frog: { emoji: "🐸", call: ["croak", 0], gait: "hop", spot: [68, 47], size: 68 },
  crab: { emoji: "🦀", call: ["bubble", 3], gait: "walk", spot: [24, 68], size: 80 },
  turtle: { emoji: "🐢", call: ["bubble", -2], gait: "walk", spot: [28, 46], size: 100 },
  pufferfish: { emoji: "🐡", call: ["bubble", 1], gait: "swim", spot: [34, 10], size: 76, keeps: "water" },
  octopus: { emoji: "🐙", call: ["bubble", 0], gait: "swim", spot: [68, 11], size: 92 },
  dodo: { emoji: "🦤", call: ["quack", -3], gait: "walk", spot: [68, 71], size: 116 },
  koala: { emoji: "🐨", call: ["growl", 2], gait: "walk", spot: [72, 43], size: 88 },
  beaver: { emoji: "🦫", call: ["chatter", 4], gait: "walk", spot: [72, 48], size: 94 },
  snail: { emoji: "🐌", call: ["bubble", 5], gait: "walk", spot: [18, 74], size: 72 },
  flamingo: { emoji: "🦩", call: ["quack", 2], gait: "walk", spot: [18, 32], size: 116 },
  crocodile: { emoji: "🐊", call: ["growl", -2], gait: "swim", spot: [72, 74], size: 124 },
  hippo: { emoji: "🦛", call: ["oink", -4], gait: "walk", spot: [68, 24], size: 128 },
  skunk: { emoji: "🦨", call: ["sniff", 0], gait: "walk", spot: [32, 56], size: 84 },
  lizard: { emoji: "🦎", call: ["hiss", 0], gait: "walk", spot: [22, 74], size: 82 },
  bat: { emoji: "🦇", call: ["squeak", 2], gait: "fly", spot: [24, 8], size: 80 },
  beetle: { emoji: "🪲", call: ["buzz", -3], gait: "walk", spot: [58, 45], size: 66 },
  sauropod: { emoji: "🦕", call: ["whale", -3], gait: "walk", spot: [66, 23], size: 140 },
  tyrannosaur: { emoji: "🦖", call: ["roar", -3], gait: "walk", spot: [70, 72], size: 136 },
  bison: { emoji: "🦬", call: ["moo", -3], gait: "walk", spot: [26, 50], size: 116 },
  camel: { emoji: "🐪", call: ["moo", 2], gait: "walk", spot: [34, 24], size: 132 },
  scorpion: { emoji: "🦂", call: ["hiss", 0], gait: "walk", spot: [24, 72], size: 72 },
  snake: { emoji: "🐍", call: ["hiss", 0], gait: "walk", spot: [74, 73], size: 88 },
  donkey: { emoji: "🫏", call: ["neigh", -3], gait: "hop", spot: [24, 48], size: 106 },
  kangaroo: { emoji: "🦘", call: ["sniff", -2], gait: "hop", spot: [78, 35], size: 120 },
  hamster: { emoji: "🐹", call: ["squeak", 3], gait: "hop", spot: [60, 55], size: 64 },
  butterfly: { emoji: "🦋", call: ["chirp", 2], gait: "fly", spot: [28, 6], size: 66 },
  peacock: { emoji: "🦚", call: ["meow", 3], gait: "walk", spot: [24, 71], size: 104 },
  buffalo: { emoji: "🐃", call: ["moo", -2], gait: "walk", spot: [66, 26], size: 120 },
  tiger: { emoji: "🐅", call: ["roar", 0], gait: "walk", spot: [24, 40], size: 120 },
  panda: { emoji: "🐼", call: ["bleat", -2], gait: "walk", spot: [72, 73], size: 114 },
  mouse: { emoji: "🐁", call: ["squeak", 4], gait: "hop", spot: [60, 48], size: 64 },
  goat: { emoji: "🐐", call: ["bleat", 2], gait: "hop", spot: [24, 70], size: 104 },
  owl: { emoji: "🦉", call: ["hoot", 0], gait: "hop", spot: [76, 72], size: 84 },
  llama: { emoji: "🦙", call: ["moo", 5], gait: "walk", spot: [22, 42], size: 120 },
  eagle: { emoji: "🦅", call: ["screech", 0], gait: "fly", spot: [28, 6], size: 92 },
  dragon: { emoji: "🐉", call: ["roar", -2], gait: "fly", spot: [72, 28], size: 144 },
  ram: { emoji: "🐏", call: ["bleat", -3], gait: "walk", spot: [64, 50], size: 104 },
  pig: { emoji: "🐖", call: ["oink", 0], gait: "walk", spot: [24, 68], size: 100 },
  rooster: { emoji: "🐓", call: ["screech", -4], gait: "hop", spot: [78, 72], size: 84 },
  cow: { emoji: "🐄", call: ["moo", 0], gait: "walk", spot: [24, 36], size: 124 },
  dog: { emoji: "🐕", call: ["bark", 0], gait: "hop", spot: [56, 52], size: 92 },
  horse: { emoji: "🐎", call: ["neigh", 0], gait: "hop", spot: [74, 30], size: 126 },
  ladybird: { emoji: "🐞", call: ["buzz", 4], gait: "walk", spot: [24, 68], size: 64 },
  bee: { emoji: "🐝", call: ["buzz", 0], gait: "fly", spot: [26, 34], size: 72 },
  chipmunk: { emoji: "🐿️", call: ["squeak", 1], gait: "hop", spot: [52, 50], size: 88 },
  dove: { emoji: "🕊️", call: ["hoot", 1], gait: "fly", spot: [68, 20], size: 92 },
  badger: { emoji: "🦡", call: ["growl", 3], gait: "walk", spot: [74, 70], size: 104 },
  raccoon: { emoji: "🦝", call: ["chatter", 3], gait: "walk", spot: [82, 44], size: 96 },
  zebra: { emoji: "🦓", call: ["neigh", 2], gait: "walk", spot: [20, 66], size: 108 },
  giraffe: { emoji: "🦒", call: ["moo", 1], gait: "walk", spot: [30, 26], size: 148 },
  rhino: { emoji: "🦏", call: ["oink", -5], gait: "walk", spot: [56, 76], size: 120 },
  leopard: { emoji: "🐆", call: ["growl", 1], gait: "walk", spot: [46, 48], size: 100 },
  elephant: { emoji: "🐘", call: ["trumpet", 0], gait: "walk", spot: [74, 32], size: 144 },
};
