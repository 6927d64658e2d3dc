// Measures the part that the process is given. Vite can load more only until this file has ended.
import { PARTS } from "./parts.ts";

await PARTS[process.argv[2]].measure();
