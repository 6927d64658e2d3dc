import { Converter } from "opencc-js/cn2t";
import type { Plugin } from "vite";

const QUERY = "?traditional";
const SIMPLIFIED_FOLDER = "/i18n/zh/";

/** What OpenCC writes, and what a game should say in its place. */
const OVERRIDES: Record<string, string> = {
  // Its Taiwanese phrases are a programmer's.
  低階: "低級",
  高階: "高級",
  // A row is 列 in Taiwan and 行 in Hong Kong, so we use words that mean the same in both.
  整行: "整個橫排",
  整列: "整個直排",
  // OpenCC cannot see that a number will stand before this measure word.
  "} 只": "} 隻",
  // It takes these for other words that are written alike in Simplified characters.
  高明瞭: "高明了",
  遊個泳: "游個泳",
  多隻能: "多只能",
  嘗味道: "嚐味道",
  // Taiwan's everyday forms and words.
  溼: "濕",
  臺: "台",
  自定: "自訂",
  檢視: "查看",
  "“共享”": "「分享」",
  賬號: "帳號",
  回車: "Enter 鍵",
  只讀: "唯讀",
  標籤頁: "分頁",
  新增到主螢幕: "加入主畫面",
  文本檔案: "文字檔",
  許可協議: "授權條款",
  應用程式: "應用程式",
  應用: "應用程式",
  貼上到: "貼到",
  自帶: "內建",
  區域網內: "區域網路內",
  "“": "「",
  "”": "」",
};

const convert = Converter({ from: "cn", to: "twp" });
const OVERRIDDEN = new RegExp(Object.keys(OVERRIDES).join("|"), "g");

export function toTraditional(simplified: string): string {
  return convert(simplified).replace(OVERRIDDEN, (phrase) => OVERRIDES[phrase] ?? phrase);
}

/**
 * Serves the Simplified catalogue in Traditional characters to an import that ends in
 * `?traditional`. It converts the source, so the text inside functions is converted too.
 */
export function traditional(): Plugin {
  return {
    name: "traditional-chinese",
    enforce: "pre",
    async resolveId(source, importer) {
      if (!importer?.endsWith(QUERY)) return null;
      const file = await this.resolve(source, importer.slice(0, -QUERY.length));
      return file?.id.includes(SIMPLIFIED_FOLDER) ? file.id + QUERY : file;
    },
    transform: (code, id) => (id.endsWith(QUERY) ? { code: toTraditional(code), map: null } : null),
  };
}
