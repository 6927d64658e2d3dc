import type { ZooAnimal } from "../../protocol";

/** Each animal's name, as it is written within a sentence. */
// biome-ignore format: a line for each habitat
export const names: Record<ZooAnimal, string> = {
  rabbit: "rabbit", sheep: "sheep", duck: "duck", hedgehog: "hedgehog", deer: "deer", fox: "fox",
  penguin: "penguin", seal: "seal", swan: "swan", polarBear: "polar bear", mammoth: "mammoth", goose: "goose",
  otter: "otter", dolphin: "dolphin", lobster: "lobster", shark: "shark", whale: "whale", cat: "cat",
  parrot: "parrot", monkey: "monkey", sloth: "sloth", orangutan: "orangutan", gorilla: "gorilla", frog: "frog",
  crab: "crab", turtle: "turtle", pufferfish: "pufferfish", octopus: "octopus", dodo: "dodo", koala: "koala",
  beaver: "beaver", snail: "snail", flamingo: "flamingo", crocodile: "crocodile", hippo: "hippo", skunk: "skunk",
  lizard: "lizard", bat: "bat", beetle: "beetle", sauropod: "sauropod", tyrannosaur: "tyrannosaur", bison: "bison",
  camel: "camel", scorpion: "scorpion", snake: "snake", donkey: "donkey", kangaroo: "kangaroo", hamster: "hamster",
  butterfly: "butterfly", peacock: "peacock", buffalo: "water buffalo", tiger: "tiger", panda: "panda", mouse: "mouse",
  goat: "goat", owl: "owl", llama: "llama", eagle: "eagle", dragon: "dragon", ram: "ram",
  pig: "pig", rooster: "rooster", cow: "cow", dog: "dog", horse: "horse",
  ladybird: "ladybird", bee: "bee", chipmunk: "chipmunk", dove: "dove", badger: "badger",
  raccoon: "raccoon", zebra: "zebra", giraffe: "giraffe", rhino: "rhino", leopard: "leopard",
  elephant: "elephant",
};
