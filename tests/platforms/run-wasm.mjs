// Runs the WebAssembly build of src/main.rs, and prints the lines that it leaves in its memory.
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
instance.exports.main();

const memory = Buffer.from(instance.exports.memory.buffer).toString("latin1");
const [, lines] = memory.match(/~{32}<([^>]*)>~{32}/);
process.stdout.write(lines);
