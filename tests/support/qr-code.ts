import { execFileSync } from "node:child_process";

/** What ZBar, which shares no code with our QR library, reads in a PNG of the screen. */
export function scan(png) {
  const flags = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"];
  return execFileSync("zbarimg", [...flags, "png:-"], { input: png, encoding: "utf8" }).trim();
}
