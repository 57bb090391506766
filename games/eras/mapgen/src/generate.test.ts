import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generate } from "./generate.ts";
import { parseSource } from "./source.ts";
import { neighbours, validate } from "./validate.ts";

const text = readFileSync(new URL("../sources/ancient.yaml", import.meta.url), "utf8");
const source = parseSource("ancient", text);
const { map } = generate(source);

test("a shared border is a land link, and a strait is not", () => {
  const links = neighbours(map, "hispania");
  assert.deepEqual(links, [
    { id: "gallia", type: "land" },
    { id: "mauretania", type: "sea" },
  ]);
});

test("neighbours share the points of their border", () => {
  const outline = (id: string) =>
    map.territories.find(({ territory_id }) => territory_id === id)?.polygon.map(String) ?? [];
  const shared = outline("gallia").filter((point) => outline("hispania").includes(point));
  assert.ok(shared.length >= 5);
});

test("a wrong count is refused", () => {
  assert.deepEqual(validate(map, { territories: 29, regions: 8 }), [
    "expected 29 territories, found 28",
  ]);
});

test("an island without a link is refused", () => {
  const connections = map.connections.filter(({ from, to }) => ![from, to].includes("scandia"));
  const problems = validate({ ...map, connections }, source.counts);
  assert.ok(problems.includes("scandia cannot be reached from britannia"));
});

test("a sea link along a land border is refused", () => {
  const extra = { from: "hispania", to: "gallia", type: "sea" } as const;
  assert.deepEqual(validate({ ...map, connections: [...map.connections, extra] }, source.counts), [
    "gallia and hispania are linked twice",
  ]);
});

test("an unknown country is named", () => {
  const mistyped = parseSource("ancient", text.replace("GB IE", "UK IE"));
  assert.throws(() => generate(mistyped), /has no area UK/);
});
