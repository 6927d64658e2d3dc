// Measures the part that the process is given. Vite can load more only until this file has ended.
import { PARTS } from "./parts.ts";

const name = process.argv[2];
// Only its own file is loaded, since another's may need test code that an older commit lacks.
const file = await import(/* @vite-ignore */ `./${PARTS[name].file}.ts`);
await file[name]();
