import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";
import { building } from "./building";
import { chance } from "./chance";
import { coach, daily, review } from "./coach";
import { elements } from "./elements";
import { expeditions } from "./expeditions";
import { flip } from "./flip";
import { friends } from "./friends";
import { aside, history, merging } from "./history";
import { home } from "./home";
import { houseRules, pasting } from "./house-rules";
import { journey } from "./journey";
import { jungle } from "./jungle";
import { jungleAids, odds } from "./jungle-aids";
import { jungleLessons } from "./jungle-lessons";
import { jungleLink } from "./jungle-link";
import { ladder } from "./ladder";
import { leaving } from "./leaving";
import { lines } from "./lines";
import { littleJourney } from "./little-journey";
import { match3 } from "./match3";
import { menu } from "./menu";
import { aims, flaws, mistakes } from "./mistakes";
import { duels, familyBackup, grownUp, playerForm } from "./players";
import { powers } from "./powers";
import { puzzles } from "./puzzles";
import { race } from "./race";
import { ratings } from "./ratings";
import { jungleReasons } from "./reasons";
import { remarks } from "./remarks";
import { sending } from "./sending";
import { playOn, positionLink, setUp } from "./set-up";
import { study } from "./study";
import { things } from "./things";
import { trailRace } from "./trail-race";
import { trails } from "./trails";
import { wordless } from "./wordless";
import { workshop } from "./workshop";
import { zoo } from "./zoo";

export const zh: Catalogue = {
  ...home,
  playerForm,
  grownUp,
  familyBackup,
  duels,
  race,
  trailRace,
  study,
  lines,
  friends,
  back: "返回",
  copied: "已复制",
  notCopied: "无法复制",
  rules: "规则",
  skip: "跳过",
  gotIt: "知道了",
  start: "开始",
  play: "开始",
  restart: "重新开始",
  playAgain: "再来一局",
  legalMoves: "可走的步",
  boardOf: (mode) => `${mode}棋盘`,
  cellLabel: (parts) => parts.join("，"),
  sentence: (words) => `${words}。`,
  sentences: (sentences) => sentences.join(""),
  keys: "键盘：方向键移动，回车选中或走子，Shift 加方向键直接走，L 列出可走的步，F 翻转斗兽棋的棋盘，M 静音。",

  records: {
    title: "战绩",
    played: "已玩局数",
    longestChain: "最长连消",
    levelsWon: "已过关卡",
    stars: "星星",
    bestScores: "最高分",
    recent: "最近成绩",
    none: "还没有玩过。",
    redWins: "红方胜",
    blueWins: "蓝方胜",
    draws: "和棋",
    withFriend: "斗兽棋：双人",
    withComputer: "斗兽棋：人机",
    level: "难度",
    won: "胜",
    drawn: "和",
    lost: "负",
    puzzlesSolved: "已解残局",
    daysPlayed: "挑战天数",
    recentLengths: "最近对局的步数",
  },

  mute: { mute: "静音", unmute: "取消静音", soundOff: "声音已关", soundOn: "声音已开" },

  settings: {
    ...home.settings,
    language: "语言",
    system: "跟随系统",
    soundAndTouch: "声音与振动",
    sound: "音效",
    music: "音乐",
    haptics: "振动",
    hapticsHelp: "仅限手机",
    motion: "动画",
    speed: "动画速度",
    speeds: { slow: "慢", normal: "正常", fast: "快" },
    reducedMotion: "减少动态效果",
    on: "开",
    off: "关",
    board: "棋盘",
    hints: "停顿时晃动可换的方块",
    markAttacked: "标出斗兽棋中有危险的棋子",
    highContrast: "高对比度",
    plainTiles: "用简单图形代替动物",
  },

  backup: {
    title: "备份",
    purpose: "一个文件就能把进度搬到新手机。",
    export: "导出",
    import: "导入",
    exported: "备份已保存。",
    keepIt: "请把备份存到浏览器之外，比如存成文件，或发给自己。",
    steps: [
      "把备份复制为文字。",
      "点这个应用的“⋯”菜单，选择在浏览器中打开。",
      "在那边进入设置，点“粘贴备份”。",
    ],
    share: "分享文件",
    download: "下载文件",
    copy: "复制为文字",
    outcomes: {
      shared: "已交给你选的应用，请确认是否收到。",
      notShared: "这个浏览器无法分享，请换一种方式。",
      downloading: "请到下载列表里确认备份。",
      copied: "已复制。粘贴之前，请不要复制别的内容。",
      notCopied: "这个浏览器不让自动复制。请全选下面的文字，手动复制。",
    },
    paste: "粘贴备份",
    textLabel: "备份文字",
    pasteHelp: "把整段文字粘贴到这里",
    textTooLarge: (megabytes) => `内容太多，不可能是备份。备份最大 ${megabytes} MB。`,
    textFaults: {
      empty: "请先粘贴文字。",
      notBackup: "这段文字不是百兽园的备份，或者内容不完整。",
      cutShort:
        "这份备份不完整，或被改动过。请重新复制，再长按输入框粘贴：聊天软件和输入法可能会截断长文字。",
      oldBrowser: "浏览器或系统太旧，读不了这段文字。请先更新，或改用文件导入。",
    },
    imported: "备份已导入。",
    previewTitle: "导入这份备份？",
    games: (games) => `${formatNumber(games)} 局`,
    merges: "备份会与现有进度合并，最高分只升不降。",
    nothingNew: "这份备份里的内容你都已经有了。",
    importFailed: "未导入任何内容",
    exportFailed: "导出失败",
    tooLarge: (megabytes) => `文件的内容太多，不可能是备份。备份最大 ${megabytes} MB。`,
    errors: {
      backupEmpty: "文件是空的。",
      backupNotText: "这不是 UTF-8 文本文件。如果它是备份，请另存为 UTF-8 后再试。",
      backupNotJson: "这个文件不是备份，或者内容不完整。",
      backupNotOurs: "这不是百兽园的备份。",
      backupNewer: "这份备份来自更新的版本，请先更新应用。",
      backupInvalid: "这份备份已损坏。",
      tooManyGames: "本机和备份里未完成的对局加起来太多了。",
      fileUnreadable: "无法读取文件。",
      fileUnwritable: "无法写入文件，请换一个文件夹。",
    },
  },

  about: {
    title: "关于",
    version: (version) => `版本 ${version}`,
    promise: "完全离线，没有广告、账号、体力和追踪。新方块始终随机，从不做手脚。",
    licences: "许可协议",
    uses: {
      game: "本游戏",
      art: "动物与图片",
      font: "字体",
      screens: "界面",
      shell: "应用框架",
      qr: "二维码",
      store: "浏览器存档",
      ratings: "等级分",
    },
  },

  menu,
  leaving,
  sending,
  match3,
  journey,
  littleJourney,
  wordless,
  workshop,
  zoo,
  building,
  things,
  elements,
  powers,
  trails,
  expeditions,
  chance,
  jungle,
  flip,
  jungleLessons,
  jungleLink,
  setUp,
  playOn,
  positionLink,
  jungleReasons,
  jungleAids,
  odds,
  houseRules,
  pasting,
  puzzles,
  ratings,
  aims,
  flaws,
  mistakes,
  ladder,
  remarks,
  coach,
  review,
  daily,
  history,
  merging,
  aside,
};
