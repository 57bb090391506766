// Generated from the game's Rust types by `cargo xtask codegen`.

/**
 * Used at most once a turn; `bomb` and `launch` once a game.
 */
export type Ability = { id: string, name: Text, action: Action, price: Price | null, };

/**
 * An ability as it works at this table: one that needs an option which is off has become a free `place` 1.
 */
export type AbilityView = {
/**
 * Its name is in the era, under the faction or in a node's `unlock_ability`.
 */
id: string, action: Action, price: Price | null,
/**
 * Used in this turn, or in this game if it works only once.
 */
spent: boolean, };

/**
 * What an ability does. A `range` counts links, and `null` is any range.
 */
export type Action = { "kind": "place", n: number, on: Site | null, } | { "kind": "gain", n: number, of: Resource, per: Per | null, } | { "kind": "discount", n: number, } | { "kind": "stabilise" } | { "kind": "guard", guard: Guard, } | { "kind": "strike", n: number, range: number | null, blast: boolean, } | { "kind": "steal", n: number, } | { "kind": "charge", charge: Charge, } | { "kind": "blitz" } | { "kind": "advance", n: number, } | { "kind": "seize", most: number | null, } | { "kind": "reveal", range: number | null, } | { "kind": "bomb" } | { "kind": "march", most: number | null, airlift: boolean, } | { "kind": "launch" };

/**
 * A guard or a charge that waits to fire, and the ability that set it.
 */
export type Armed<T> = { ability: string, kind: T, };

/**
 * The asset `maps`.
 */
export type Atlas = { maps: Array<MapSummary>, eras: Array<EraSummary>, };

export type Blitz = { ability: string,
/**
 * The source that has the extra die; `null` until the capture.
 */
from: number | null, };

/**
 * The degrees at the canvas's edges. `maxLng` may exceed 180.
 */
export type Bounds = { minLng: number, maxLng: number, minLat: number, maxLat: number, };

export type Building = "camp" | "barracks" | "arsenal" | "palisade" | "fortress" | "citadel" | "laboratory" | "research_center" | "port" | "naval_base" | "launch_pad" | "wonder";

/**
 * A territory holds one building of each line.
 */
export type BuildingLine = "production" | "defence" | "tech" | "naval" | "space" | "wonder";

export type BuildingSpec = { id: Building, name: Text, line: BuildingLine,
/**
 * The building that it needs and replaces.
 */
replaces: Building | null,
/**
 * In PP.
 */
cost: number, output: number, };

export type Cap = {
/**
 * The most units that it may receive from the pool in one draft phase.
 */
most: number,
/**
 * How many it has received in this turn.
 */
placed: number, };

export type Card = { symbol: Symbol,
/**
 * The territory pictured, which gives nothing; `null` on a wild.
 */
territory: number | null, };

export type Cause = "pool" | "battle" | "move" | "ability" | "influence" | "event" | "revolt";

export type Charge = "die" | "soften" | "shield" | "reach";

/**
 * A family of moves. In a move's text, T, FROM and TO are territories' ids.
 *
 * `place`, `trade`, `build`, `research`, `occupy`, `fortify` and `sail` may be sent together with the next move, and
 * so may an `end` that does not end the turn.
 */
export type Choice = { "type": "choose", effect: number, } | { "type": "place", targets: Array<[number, number]>, } | { "type": "trade", cards: [Symbol, Symbol, Symbol], units: number, } | { "type": "attack", from: number, targets: Array<number>, most_kept: number, } | { "type": "occupy", from: number, to: number, min: number, max: number, } | { "type": "influence", targets: Array<number>, cost: number, } | { "type": "engage", from: number, targets: Array<number>, } | { "type": "sail", from: number, targets: Array<number>, max: number, } | { "type": "fortify", ability: string | null, sources: Array<[number, number]>, targets: Array<number>, } | { "type": "build", building: Building, price: number, targets: Array<number>, } | { "type": "research", node: string, price: number, } | { "type": "use", ability: string, targets: Array<number> | null, } | { "type": "end" };

export type Circle = { cx: number, cy: number, r: number, };

export type Condition = "over_sea" | "weak_target";

export type Connection = { from: string, to: string, type: LinkKind, };

export type Country = { iso: string, clip_bbox?: [number, number, number, number], };

/**
 * All that the rules need of a player's map. A game carries it in its options, and so outlives the map.
 */
export type CustomMap = { id: string,
/**
 * The hash of its file, which is the asset `map-<edition>`.
 */
edition: string, name: string, name_zh: string | null, era_theme: string,
/**
 * Each with its bonus.
 */
regions: Array<[string, number]>,
/**
 * Each with its region's place in the list.
 */
territories: Array<[string, number]>, land: Array<[number, number]>, sea: Array<[number, number]>, orbit: Array<[number, number]>, moon: Array<number>, };

export type Dice = { base: number, bonuses: Array<Share>, total: number, };

/**
 * A player's dice so far, in attack and defence, on land and at sea.
 */
export type DiceTally = {
/**
 * How often each face came up, from 1 to 6. A sixth of the total is expected of each.
 */
faces: [number, number, number, number, number, number],
/**
 * The pairs of dice won and lost.
 */
won: number, lost: number,
/**
 * The pairs that average dice would have won in the same exchanges, to three decimals.
 */
expected_won: number, expected_lost: number, };

export type DrawnEvent = { card: string, seat: Seat, round: number,
/**
 * Whom its truce or its loss of units would concern.
 */
opponent: Seat | null,
/**
 * Which of the card's effects took place; `null` while the choice is open.
 */
effect: number | null, };

/**
 * What an event card does, to its drawer or, if the card says `all`, to every player.
 */
export type Effect = { "kind": "units_added", n: number, } | { "kind": "units_removed", n: number, opponent: boolean, } | { "kind": "disaster", n: number, region: string | null, } | { "kind": "modifier", stat: Stat, n: number, turns: number, } | { "kind": "stability", n: number, } | { "kind": "truce", rounds: number, } | { "kind": "transfer" } | { "kind": "gold", n: number, };

export type EndReason = "domination" | "threshold" | "capital" | "mission" | "last_standing" | "round_limit";

export type Ending = { reason: EndReason,
/**
 * Each seat's place, from 1. At the round limit the first may be shared.
 */
places: Array<number>, };

/**
 * The era `none` has no rule, and timeless content for maps that belong to no era.
 */
export type Era = { id: string,
/**
 * Its place in lists.
 */
order: number, name: Text, period: Text, rule: EraRule | null,
/**
 * What the era adds to every deploy cap.
 */
deploy_step: number, factions: Array<Faction>,
/**
 * The tech tree, by tier.
 */
nodes: Array<Node>, wonder: Wonder, events: Array<EventCard>,
/**
 * All that can be built in this era, the wonder last. They are not written in the era's file.
 */
buildings: Array<BuildingSpec>, };

export type EraRule = "legion" | "rifles" | "sea_lanes" | "logistics" | "influence" | "orbit";

export type EraSummary = { id: string, name: Text, period: Text, rule: EraRule | null, };

/**
 * Under fog, units that are placed, moved or lost out of a viewer's sight cause it no event.
 */
export type Event = { "type": "factions_drawn", factions: Array<string | null>, } | { "type": "dealt" } | { "type": "mission_drawn", mission: Mission, } | { "type": "turn_began", seat: Seat, round: number, } | { "type": "collected", seat: Seat, units: number, pp: number, tp: number, } | { "type": "governed", seat: Seat, grew: Array<number>, shrank: Array<number>, } | { "type": "phase_began", seat: Seat, phase: Phase, } | { "type": "placed", seat: Seat, territory: number, units: number, } | { "type": "changed", cause: Cause, changes: Array<[number, number]>, } | { "type": "traded", seat: Seat, cards: [Card, Card, Card], units: number, } | { "type": "attacked", seat: Seat, defender: Seat | null, from: number, to: number, order: Order, } | { "type": "fought", seat: Seat, defender: Seat | null, from: number, to: number, exchanges: Array<Exchange>, } | { "type": "guarded", seat: Seat, guard: Guard, territory: number, } | { "type": "captured", seat: Seat, territory: number, loser: Seat | null, by: Means, from: number | null, } | { "type": "freed", territory: number, loser: Seat | null, cause: Cause, } | { "type": "moved", seat: Seat, from: number, to: number, units: number, } | { "type": "sailed", seat: Seat, from: number, to: number, fleets: number, } | { "type": "drew", seat: Seat, card: Card | null, } | { "type": "reshuffled" } | { "type": "built", seat: Seat, territory: number, building: Building, } | { "type": "researched", seat: Seat, node: string, } | { "type": "used", seat: Seat, ability: string, action: Action, target: number | null, } | { "type": "stole", seat: Seat, victim: Seat, pp: number, } | { "type": "event_drawn", event: DrawnEvent, } | { "type": "event_chosen", event: DrawnEvent, } | { "type": "eliminated", seat: Seat, by: Seat | null, resigned: boolean, cards: number, } | { "type": "timed_out", seat: Seat, } | { "type": "ended", ending: Ending, };

export type EventCard = { id: string, name: Text,
/**
 * A line of flavour.
 */
text: Text,
/**
 * Whether it touches all players rather than its drawer.
 */
all: boolean,
/**
 * One effect, or two for the drawer to choose between.
 */
effects: Array<Effect>, };

/**
 * One roll of both sides. A blocked exchange has no dice.
 */
export type Exchange = {
/**
 * Whether fleets fought, and the losses are fleets.
 */
sea: boolean,
/**
 * High to low, after any reroll. The higher die wins a pair, and the defender wins ties.
 */
attack: Array<number>, defence: Array<number>,
/**
 * Each rerolled attack die as `[first roll, second roll]`; the better was kept.
 */
rerolls: Array<[number, number]>,
/**
 * What the attacker and the defender lost, a sting or a softening included.
 */
lost: [number, number], };

export type Faction = { id: string, name: Text,
/**
 * A line of flavour.
 */
text: Text,
/**
 * The ids of the regions in which it may start.
 */
homes: Array<string>, passives: Array<Passive>, ability: Ability, };

export type GlobeView = { center_lat?: number, center_lng?: number,
/**
 * In globe radii.
 */
altitude?: number, lock_rotation?: boolean, };

export type Guard = "die" | "sting" | "block" | "revenge" | "ward";

export type Income = { units: Array<Share>, pp: Array<Share>, tp: Array<Share>, };

export type Influence = { range: number,
/**
 * In units.
 */
cost: number,
/**
 * The player's upkeeps until it is ready.
 */
wait: number, };

export type LinkKind = "land" | "sea" | "orbit";

export type Losses = { attacker: number, defender: number, chance: number, };

/**
 * Every key that is not marked optional is present in an asset, though a file may leave some out.
 */
export type MapFile = { map_id: string, name: string, name_zh?: string, description: string, description_zh?: string, era_theme: string, canvas_width: number, canvas_height: number, projection_bounds?: Bounds, globe_view?: GlobeView,
/**
 * Where the Moon is drawn on the canvas.
 */
moon_inset?: Circle, regions: Array<MapRegion>, connections: Array<Connection>, territories: Array<MapTerritory>,
/**
 * Land that is out of play, drawn under the territories.
 */
backdrop?: Array<Array<[number, number]>>,
/**
 * Water that is drawn over the territories.
 */
lakes?: Array<Array<[number, number]>>, };

export type MapRegion = { region_id: string, name: string, name_zh?: string, bonus: number, };

export type MapSummary = { id: string, name: Text, description: Text,
/**
 * The era that the option `auto` stands for on this map; `none` for a community map.
 */
era: string, territories: number, links: number, regions: number, };

export type MapTerritory = { territory_id: string, name: string, name_zh?: string, region_id: string,
/**
 * For the label and the unit count.
 */
center_point: [number, number],
/**
 * Whether it is a sea route rather than land.
 */
sea?: boolean, globe_id?: Sphere, polygon: Array<[number, number]>,
/**
 * Its further rings on the canvas.
 */
islands?: Array<Array<[number, number]>>,
/**
 * Rings that are cut out of it.
 */
holes?: Array<Array<[number, number]>>, geo_polygon?: Array<[number, number]>, iso_codes?: Array<string>, clip_bbox?: [number, number, number, number], geo_config?: Array<Country>, };

/**
 * What only a seat's own player is shown.
 */
export type Me = { seat: Seat, cards: Array<Card>,
/**
 * The different sets in the hand. In the draft phase each is also a choice.
 */
sets: Array<[Symbol, Symbol, Symbol]>,
/**
 * What the next upkeep would bring as things stand.
 */
income: Income,
/**
 * In the order of the era's nodes; empty with tech off.
 */
tech: Array<NodeView>,
/**
 * The buildings that are in play and need no further research; empty with economy off.
 */
buildings: Array<Building>, dice: DiceTally, };

export type Means = "battle" | "influence" | "event";

export type Mission = { "type": "territories", territories: [number, number], } | { "type": "eliminate", seat: Seat, } | { "type": "region", region: number, } | { "type": "expand", territories: number, };

export type Modifier = {
/**
 * The event card that it came from.
 */
card: string, stat: Stat, n: number,
/**
 * Counts down at its holder's upkeep, and ends at 0.
 */
turns: number, };

/**
 * Whether a player may cross orbit links, and which conditions are met.
 */
export type MoonAccess = { access: boolean, science: boolean, pad: boolean, station: boolean, };

/**
 * Moon access is the `whole`, or all of its three conditions: the `science`, a Launch `pad` and a `station`.
 */
export type MoonPart = "whole" | "science" | "pad" | "station";

export type Node = { id: string, name: Text,
/**
 * From 1 to 4.
 */
tier: number,
/**
 * In TP.
 */
cost: number,
/**
 * The id of the node that must come first.
 */
needs: string | null, effects: Array<Passive>, };

export type NodeStatus = "known" | "open" | "locked";

export type NodeView = {
/**
 * In TP, after discounts.
 */
price: number, status: NodeStatus, };

/**
 * The least number of units has already moved in: `occupy N` makes it N in all.
 */
export type Occupation = { from: number, to: number, min: number, max: number, };

export type Options = {
/**
 * The id of a map in the asset `maps`, or `custom`.
 */
map: string,
/**
 * The map that `custom` stands for.
 */
custom_map?: CustomMap,
/**
 * Whose rule, factions, tech, wonder and events apply: an era's id, or `auto` for the map's own.
 */
era: string, victory: Array<Victory>,
/**
 * The percentage of territories that wins by threshold.
 */
threshold: number, starting_units: number, fog: boolean, factions: boolean, tech: boolean, economy: boolean,
/**
 * Needs `economy`.
 */
naval: boolean, stability: boolean, events: boolean,
/**
 * The rounds from one event to the next.
 */
event_interval: number,
/**
 * If above 0, the game ends after this round and is decided by places.
 */
round_limit: number,
/**
 * The faction that each seat wants.
 */
picks?: Array<string | null>,
/**
 * By seat, up to 3 bonus attack dice for its first 3 turns.
 */
prestige?: Array<number>, };

export type Order = "attack" | "assault" | "engage";

/**
 * What holds for as long as a player has the faction, the node or the wonder.
 */
export type Passive = { "kind": "attack_dice", n: number, when: Condition | null, } | { "kind": "defence_dice", n: number, when: Condition | null, } | { "kind": "reinforce", n: number, per: Per | null, } | { "kind": "pp_income", n: number, per: Per | null, } | { "kind": "tp_income", n: number, per: Per | null, } | { "kind": "stability_recovery", n: number, } | { "kind": "fortify_moves", n: number, } | { "kind": "ignore_walls" } | { "kind": "full_dice" } | { "kind": "sea_dice", n: number, } | { "kind": "influence_range", n: number, } | { "kind": "influence_cost", n: number, } | { "kind": "tech_cost", percent: number, } | { "kind": "unlock_building", building: Building, } | { "kind": "unlock_ability", ability: Ability, } | { "kind": "moon_access", part: MoonPart, };

/**
 * What an amount is multiplied by: the number of these that you own.
 */
export type Per = "territory" | "coast" | "region";

export type Phase = "setup" | "event" | "draft" | "attack" | "occupy" | "fortify" | "over";

/**
 * Fog makes the `units`, `pp` and `tp` of other players `null`.
 */
export type PlayerView = { faction: string | null,
/**
 * `null` while in the game; else 1 for the first player out, 2 for the second.
 */
out: number | null, territories: number, units: number | null, cards: number, pp: number | null, tp: number | null,
/**
 * Only with victory by capital.
 */
capital: number | null,
/**
 * The viewer's own, and any whose owner is out or whose game is over.
 */
mission: Mission | null,
/**
 * The nodes researched.
 */
nodes: Array<string>, abilities: Array<AbilityView>, modifiers: Array<Modifier>, guards: Array<Armed<Guard>>,
/**
 * Only under the era rule `influence`.
 */
influence: Influence | null,
/**
 * Only under the era rule `orbit`.
 */
moon: MoonAccess | null, last_attacked: Seat | null, events_drawn: number,
/**
 * Won from event cards, for the player's account.
 */
gold: number, };

/**
 * The exact odds of `attack`, `assault` or `engage`; other moves have no preview. For `engage`, units are fleets.
 */
export type Preview = {
/**
 * The chance that the target falls to this very move, from 0 to 1.
 */
win: number,
/**
 * The units that the attacker and the defender can expect to lose by this move.
 */
expected_losses: [number, number],
/**
 * Every way in which the first exchange can go.
 */
first_exchange: Array<Losses>,
/**
 * The dice of the first exchange.
 */
attack: Dice, defence: Dice,
/**
 * The era rule, if it bears on these dice.
 */
rule: EraRule | null,
/**
 * The attacker's charges and the defender's guards that will fire.
 */
charges: Array<Charge>, guards: Array<Guard>,
/**
 * Whether the attacker ignores a wall that stands there.
 */
walls_ignored: boolean,
/**
 * The fleets of the attacker and the defender, if the attack needs fleets.
 */
fleets: [number, number] | null, };

export type Price = { n: number, of: Resource, };

export type RegionView = {
/**
 * Who owns all of it, and so has its bonus.
 */
holder: Seat | null,
/**
 * How many of its territories each seat owns.
 */
held: Array<number>, };

export type Resource = "units" | "pp" | "tp";

/**
 * A place at the table, counted from 0, clockwise.
 */
export type Seat = number;

/**
 * The options as they are played, for the board.
 */
export type Settings = {
/**
 * The map is the asset `map-<map>`.
 */
map: string,
/**
 * The era is the asset `era-<era>`. Never `auto`.
 */
era: string, victory: Array<Victory>,
/**
 * How many territories win by threshold.
 */
threshold: number, fog: boolean, factions: boolean, tech: boolean, economy: boolean, naval: boolean, stability: boolean, events: boolean, event_interval: number, round_limit: number | null, };

/**
 * One line of a breakdown: of units, points or dice.
 */
export type Share = { source: Source, n: number, };

export type Site = "border" | "production" | "moon";

export type Source = { "type": "territories" } | { "type": "region", region: number, } | { "type": "cards" } | { "type": "faction", faction: string, } | { "type": "node", node: string, } | { "type": "wonder" } | { "type": "building", building: Building, } | { "type": "buildings" } | { "type": "event", card: string, } | { "type": "ability", ability: string, } | { "type": "prestige" };

export type Sphere = "earth" | "moon";

export type Stat = "attack_dice" | "defence_dice" | "pp";

export type Symbol = "infantry" | "cavalry" | "artillery" | "wild";

/**
 * Fog makes `units`, `stability` and `population` `null`; the last two are also `null` with stability off.
 */
export type TerritoryView = { owner: Seat | null, units: number | null,
/**
 * `null` unless it is coastal and naval is on.
 */
fleets: number | null, stability: number | null, population: number | null, buildings: Array<Building>,
/**
 * On the viewer's own territories, if there is a deploy cap.
 */
cap: Cap | null, };

/**
 * A text in English and Simplified Chinese.
 */
export type Text = { en: string, zh: string, };

export type Truce = { seats: [Seat, Seat],
/**
 * The last round in which it holds.
 */
until: number, };

/**
 * What the mover has left, and has set in train, in this turn.
 */
export type Turn = {
/**
 * The units still to place.
 */
pool: number,
/**
 * Where all of this turn's pool came from.
 */
pool_sources: Array<Share>, fortifies_left: number,
/**
 * Whether this turn's card has been earned.
 */
captured: boolean,
/**
 * The capture that waits for its move-in.
 */
occupation: Occupation | null,
/**
 * Waiting for the next exchange.
 */
charges: Array<Armed<Charge>>, blitz: Blitz | null,
/**
 * The units that the next capture gains.
 */
advance: number,
/**
 * Off the price of the next node.
 */
discount: number,
/**
 * How many links far the mover sees through fog, if an ability has lifted it.
 */
sight: number | null, };

export type Victory = "domination" | "threshold" | "capital" | "mission";

export type View = { settings: Settings,
/**
 * From 1.
 */
round: number,
/**
 * Whose turn it is.
 */
mover: Seat, phase: Phase,
/**
 * Under fog only the mover has it.
 */
turn: Turn | null,
/**
 * In map order.
 */
territories: Array<TerritoryView>,
/**
 * In map order.
 */
regions: Array<RegionView>,
/**
 * By seat.
 */
players: Array<PlayerView>,
/**
 * `null` for a spectator.
 */
me: Me | null,
/**
 * Where the wonder was built. It is among that territory's buildings unless the bomb has destroyed it.
 */
wonder: number | null, sets_traded: number,
/**
 * The units that the next set is worth.
 */
next_set: number,
/**
 * The cards left in the deck.
 */
deck: number,
/**
 * The latest event card. In the phase `event` it waits for the mover's choice.
 */
event: DrawnEvent | null, truces: Array<Truce>, ending: Ending | null, };

export type Wonder = { name: Text,
/**
 * A line of flavour.
 */
text: Text,
/**
 * In PP.
 */
cost: number,
/**
 * For whoever owns its territory.
 */
effects: Array<Passive>, };
