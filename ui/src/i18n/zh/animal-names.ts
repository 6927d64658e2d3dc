import type { ZooAnimal } from "../../protocol";

// biome-ignore format: a line for each habitat
export const names: Record<ZooAnimal, string> = {
  rabbit: "兔子", sheep: "绵羊", duck: "鸭子", hedgehog: "刺猬", deer: "鹿", fox: "狐狸",
  penguin: "企鹅", seal: "海豹", swan: "天鹅", polarBear: "北极熊", mammoth: "猛犸象", goose: "鹅",
  otter: "海獭", dolphin: "海豚", lobster: "龙虾", shark: "鲨鱼", whale: "鲸", cat: "猫",
  parrot: "鹦鹉", monkey: "猴子", sloth: "树懒", orangutan: "红毛猩猩", gorilla: "大猩猩", frog: "青蛙",
  crab: "螃蟹", turtle: "海龟", pufferfish: "河豚", octopus: "章鱼", dodo: "渡渡鸟", koala: "考拉",
  beaver: "河狸", snail: "蜗牛", flamingo: "火烈鸟", crocodile: "鳄鱼", hippo: "河马", skunk: "臭鼬",
  lizard: "蜥蜴", bat: "蝙蝠", beetle: "甲虫", sauropod: "蜥脚龙", tyrannosaur: "霸王龙", bison: "野牛",
  camel: "骆驼", scorpion: "蝎子", snake: "蛇", donkey: "驴", kangaroo: "袋鼠", hamster: "仓鼠",
  butterfly: "蝴蝶", peacock: "孔雀", buffalo: "水牛", tiger: "老虎", panda: "大熊猫", mouse: "小老鼠",
  goat: "山羊", owl: "猫头鹰", llama: "大羊驼", eagle: "老鹰", dragon: "龙", ram: "公羊",
  pig: "猪", rooster: "公鸡", cow: "奶牛", dog: "狗", horse: "马",
  ladybird: "瓢虫", bee: "蜜蜂", chipmunk: "花栗鼠", dove: "鸽子", badger: "獾",
  raccoon: "浣熊", zebra: "斑马", giraffe: "长颈鹿", rhino: "犀牛", leopard: "花豹",
  elephant: "大象",
};
