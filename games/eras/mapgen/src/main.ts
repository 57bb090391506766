/** Usage: `main.ts [--check] [ID…]`. Writes the maps and their page, or checks that they are current. */
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serialize, type MapFile } from "./format.ts";
import { generate } from "./generate.ts";
import { manual } from "./manual.ts";
import { MapError, parseSource } from "./source.ts";
import { validate } from "./validate.ts";

const SOURCES = new URL("../sources/", import.meta.url);
const MAPS = new URL("../../maps/", import.meta.url);
const MANUAL = new URL("../../../../docs/eras-maps.md", import.meta.url);

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
const allIds = readdirSync(SOURCES)
  .map((file) => file.replace(/\.yaml$/, ""))
  .sort();

function emit(file: URL, text: string): void {
  if (!values.check) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
    throw new MapError(`${fileURLToPath(file)} is out of date: run \`npm run generate\``);
  }
}

function buildMap(id: string): void {
  if (!allIds.includes(id)) throw new MapError(`no such map; there are ${allIds.join(", ")}`);
  const source = parseSource(id, readFileSync(new URL(`${id}.yaml`, SOURCES), "utf8"));
  const { map, problems } = generate(source);
  problems.push(...validate(map, source.counts));
  if (problems.length > 0) throw new MapError(problems.join("\n  "));
  emit(new URL(`${id}.json`, MAPS), serialize(map));
  console.log(`${id}: ${map.territories.length} territories, ${map.connections.length} links`);
}

function buildManual(): void {
  const read = (id: string) => readFileSync(new URL(`${id}.json`, MAPS), "utf8");
  emit(MANUAL, manual(allIds.map((id) => JSON.parse(read(id)) as MapFile)));
}

/** Reports a failure and goes on, so that one run shows every map's faults. */
function attempt(subject: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    console.error(`${subject}:\n  ${error.message}`);
    process.exitCode = 1;
  }
}

for (const id of positionals.length > 0 ? positionals : allIds) attempt(id, () => buildMap(id));
if (!process.exitCode) attempt("manual", buildManual);
