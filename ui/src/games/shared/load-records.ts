import type { Records } from "../../protocol";
import { ask } from "../../state/backend";

export async function loadRecords(): Promise<Records> {
  return (await ask({ type: "records" }, "records")).records;
}
