/** Writes `docs/eras-maps.md`: the hand-written `manual.md`, with the maps' tables set into it. */
import { readFileSync } from "node:fs";
import type { Connection, MapFile } from "./format.ts";
import { neighbours } from "./validate.ts";

function table(headings: string[], rows: (string | number)[][]): string {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function overview(maps: MapFile[]): string {
  return table(
    ["Id", "Name", "Territories", "Links", "Of which by sea", "Regions"],
    maps.map(({ map_id, name, territories, connections, regions }) => [
      `[\`${map_id}\`](#${map_id})`,
      name,
      territories.length,
      connections.length,
      connections.filter(({ type }) => type === "sea").length,
      regions.length,
    ]),
  );
}

function section(map: MapFile): string {
  const linked = (id: string, ...types: Connection["type"][]) =>
    neighbours(map, id)
      .filter(({ type }) => types.includes(type))
      .map(({ id, type }) => (type === "orbit" ? `${id} (orbit)` : id))
      .join(", ");
  const regions = table(
    ["Region", "Name", "Bonus", "Territories"],
    map.regions.map(({ region_id, name, name_zh, bonus }) => [
      `\`${region_id}\``,
      `${name} · ${name_zh}`,
      bonus,
      map.territories
        .filter((territory) => territory.region_id === region_id)
        .map(({ territory_id }) => territory_id)
        .join(", "),
    ]),
  );
  const territories = table(
    ["Territory", "Name", "Land links", "Sea links"],
    map.territories.map(({ territory_id: id, name, name_zh }) => [
      `\`${id}\``,
      `${name} · ${name_zh}`,
      linked(id, "land"),
      linked(id, "sea", "orbit"),
    ]),
  );
  const summary = `**${map.name}** · ${map.name_zh}. ${map.description}`;
  return [`## ${map.map_id}`, summary, regions, territories].join("\n\n");
}

export function manual(maps: MapFile[]): string {
  const template = readFileSync(new URL("../manual.md", import.meta.url), "utf8");
  const introduction = template.replace("{overview}", overview(maps)).trimEnd();
  return `${[introduction, ...maps.map(section)].join("\n\n")}\n`;
}
