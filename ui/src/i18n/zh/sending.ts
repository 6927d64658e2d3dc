import type { Catalogue } from "../en";

export const sending: Catalogue["sending"] = {
  reach: {
    anywhere: "内容全在链接里。朋友不用安装，也不用账号。",
    app: "这个链接只能用百兽园应用打开。",
    network: "这个链接只能在同一个 Wi-Fi 或局域网内打开。",
    device: "这个链接只能在这台设备上打开。",
  },
  orPaste: "也可以把链接粘贴到百兽园的“朋友”页。",
  copy: "复制",
  share: "分享",
  notCopied: "无法复制。请选中下面的链接，手动复制。",
  notShared: "无法从这里分享，请改用复制。",
  link: "链接",
  enlarge: "放大二维码",
  shrink: "缩小二维码",
  scan: "用相机扫一扫",
  noCode: "无法显示二维码，请改为复制链接。",
  tooLong: "内容太长，链接装不下，无法送出。",
  from: "朋友会看到",
  change: "修改",
  addName: "写名字",
  whoAreYou: "你的名字和头像",
  paste: "粘贴",
  notPasted: "没有粘贴任何内容。请用输入框自己的菜单，或用键盘粘贴。",
};
