import type { ZooAnimal } from "../../protocol";

/** Each animal's name, as it is written within a sentence. */
// biome-ignore format: a line for each habitat
export const names: Record<ZooAnimal, string> = {
  rabbit: "rabbit", sheep: "sheep", duck: "duck", hedgehog: "hedgehog", deer: "deer",
  penguin: "penguin", seal: "seal", swan: "swan", polarBear: "polar bear", mammoth: "mammoth",
  otter: "otter", dolphin: "dolphin", lobster: "lobster", shark: "shark", whale: "whale",
  parrot: "parrot", monkey: "monkey", sloth: "sloth", orangutan: "orangutan", gorilla: "gorilla",
  crab: "crab", turtle: "turtle", pufferfish: "pufferfish", octopus: "octopus", dodo: "dodo",
  beaver: "beaver", snail: "snail", flamingo: "flamingo", crocodile: "crocodile", hippo: "hippo",
  lizard: "lizard", bat: "bat", beetle: "beetle", sauropod: "sauropod", tyrannosaur: "tyrannosaur",
  camel: "camel", scorpion: "scorpion", snake: "snake", donkey: "donkey", kangaroo: "kangaroo",
  butterfly: "butterfly", peacock: "peacock", buffalo: "water buffalo", tiger: "tiger", panda: "panda",
  goat: "goat", owl: "owl", llama: "llama", eagle: "eagle", dragon: "dragon",
  pig: "pig", rooster: "rooster", cow: "cow", dog: "dog", horse: "horse",
  ladybird: "ladybird", bee: "bee", chipmunk: "chipmunk", dove: "dove", badger: "badger",
  raccoon: "raccoon", zebra: "zebra", giraffe: "giraffe", rhino: "rhino", leopard: "leopard",
  elephant: "elephant",
};
