// What the page and the program say to each other. Both are built together, so this is no public interface.
//
// A call is `POST /api/NAME` with a JSON body and the header `X-Wend-Token`, whose value is the `token` in the page's
// own address. The answer is JSON. A call that can't be done has status 200 too, is answered by a `Refusal`, and
// changes nothing. Calls are served one at a time, except `status` and `cancel`. The program holds the document, the
// view and the clock; a tab holds only its camera, its tool and its selection.

/** In the game's own axes and units. */
export type Point = [number, number, number];
/** Base64 of little-endian binary. */
export type Bytes = string;
/** As "#rrggbb". */
export type Colour = string;

/** A vertex is 16 bytes: x, y and z as float32, in the game's axes but from `Site.origin`; then sRGB and alpha. */
export interface Shapes {
  triangles: Bytes;
  lines: Bytes;
}

/** Much geometry, in pieces that are named after their content, so that only those that changed are sent. */
export interface Drawing {
  keys: string[];
  /** Those that the page didn't say it had. */
  pieces: Record<string, Shapes>;
}

export interface BakeSettings {
  /** Metres per unit. */
  unit: number;
  height: number;
  climb: number;
  slope: number;
  cell: number;
  jump_distance: number;
  drop_height: number;
}

/** What changes only when the source is read or baked. */
export interface Site {
  /** The source's file name. */
  title: string;
  /** Such as "a 3D level". */
  description: string;
  up: "y" | "z";
  /** Metres per unit. */
  unit: number;
  origin: Point;
  /** The bounds of the floor. */
  min: Point;
  max: Point;
  /** A map or an exact floor: it is seen from straight above, and panned. */
  flat: boolean;
  /** Seen from above, the second plan axis runs up the screen. Otherwise it runs down, as a map's rows do. */
  y_runs_up: boolean;
  /** float32 x, y, z from `origin`, and uint32 corners. `faces` are the sides that are outside. */
  level: { vertices: Bytes; indices: Bytes; faces: "front" | "back" | "both" } | null;
  grid: { columns: number; rows: number; cell_size: number; hexagons: boolean } | null;
  /** Null where there are no triangles to bake again. */
  bake: BakeSettings | null;
  /** Where to cut a level whose roofs hide its floor. */
  ceiling: number | null;
  /** To start with. */
  radius: number;
  /** Of an agent. */
  height: number;
  /** Steps a second. */
  rate: number;
  /** An agent of radius 1 and height 1, at (0, 0, 0) and not from `origin`, facing along the first plan axis. */
  figure: Shapes;
  /** The words for the codes in `Frame.agents`. The first behaviour is "", for none. The last state is "dead". */
  states: string[];
  behaviours: string[];
  warnings: string[];
}

export interface Obstacle {
  name: string;
  position: Point;
  yaw: number;
  carves: boolean;
  shapes: Shapes;
}

export interface Link {
  name: string;
  from: Point;
  to: Point;
  two_way: boolean;
  attached: boolean;
  shapes: Shapes;
}

/** The floor for one radius, and what stands on it. */
export interface Ground {
  /** The mesh's floor and polygon edges; on a grid, its cells. */
  floor: Drawing;
  /** The mesh's walls, on a grid too, and the links that the bake made. */
  walls: Drawing;
  obstacles: Obstacle[];
  links: Link[];
  /** The colours of the floor that need a word. */
  legend: { label: string; colour: Colour }[];
  mesh: { radius: number; polygons: number; islands: number };
}

/** An obstacle's shape, as a scene has it. */
export interface Size {
  box?: Point;
  cylinder?: { radius: number; height: number };
  capsule?: { radius: number; length: number };
  convex?: { outline: [number, number][]; height: number };
}

export type Search = "a_star" | "automatic" | "any_angle";

/** What is left out has its default. Null takes a key away. */
export interface View {
  radius?: number;
  from?: Point | null;
  to?: Point | null;
  search?: Search;
  paused?: boolean;
  speed?: number;
}

/** What every tab shows. */
export interface State {
  /** These count bakes, starts of the run, and changes to the document. */
  site: number;
  run: number;
  revision: number;
  /** It changes whenever `ground` or `path` might answer differently. */
  ground: number[];
  /** The name of the document's file. */
  title: string;
  unsaved: boolean;
  /** The last change brought back the edits of an earlier start. */
  recovered: boolean;
  can_undo: boolean;
  can_redo: boolean;
  /** On the last change. */
  notes: string[];
  /** Why what is shown is older than the files; empty if it isn't. */
  problem: string;
  view: View;
}

export interface AgentEvent {
  time: number;
  agent: number;
  /** Such as "arrived" or "attack". */
  kind: string;
  /** Such as `entered link "rope"`. */
  text: string;
}

export interface AgentDetail {
  position: Point;
  speed: number;
  radius: number;
  walked: number;
  remaining: number | null;
  destination: Point | null;
  /** What it waits for, in words; empty if nothing. */
  wait: string;
  health: number | null;
  /** What remains of its path. */
  path: Shapes;
  /** Its last 50, oldest first. */
  events: AgentEvent[];
}

/** An agent is known by its place in the list, which only grows until the site changes or the run restarts. */
export interface Frame {
  time: number;
  state: State;
  /**
   * 32 bytes each: as float32 x, y and z from `origin`, its heading in radians from the first plan axis toward the
   * second, its radius and its height; then sRGB and alpha; then a byte each for its state and its behaviour; then two
   * zeros. A dead one stays where it fell.
   */
  agents: Bytes;
  /** From `known_agents` on. */
  names: string[];
  /** Those that were asked for. */
  overlays: Shapes;
  /** The blows of the last moments, each at its target. */
  strikes: { at: Point; damage: number }[];
  selected: AgentDetail | null;
  /** The mean of the last steps. */
  step_microseconds: number;
}

export interface FoundPath {
  status: "complete" | "partial" | "off_mesh" | "over_budget";
  length: number;
  cost: number;
  microseconds: number;
  points: Point[];
  shapes: Shapes;
  /** It finds the same path, once the document is saved. */
  command: string;
  /** Of a search on cells. Its triangles come in the order in which it opened them. */
  search: { cells: number; shapes: Shapes } | null;
}

export interface Barrier {
  /** Such as "narrow" or "step". */
  reason: string;
  message: string;
  /** What to do about it, in words. */
  advice: string;
  position: Point;
  from: Point;
  to: Point;
  /** What the page can do about it; empty if nothing. */
  remedy: { radius?: number; bake?: Partial<BakeSettings>; edit?: Edit };
}

export type Edit =
  /** Without a name it is new. Of one that is there, only what is given changes. */
  | ({ kind: "obstacle"; name?: string; position?: Point; yaw?: number; turn?: number; carve?: boolean } & Size)
  | { kind: "link"; name?: string; from?: Point; to?: Point; two_way?: boolean }
  | { kind: "remove_obstacle" | "remove_link"; name: string }
  /** The cells on the line between two points, and those within `brush` cells of it. Without `open`, walls stay. */
  | { kind: "paint"; from: Point; to: Point; brush: number; open?: boolean; cost: number }
  /** Up to 10,000, spread round the point. Enemies hunt the player, of whom there is one: a second moves the first. */
  | { kind: "spawn"; role: "walker" | "enemy" | "player"; at: Point; count: number; radius: number }
  /** Without `agents`, all that are neither the player nor have a behaviour. With a formation, as a group. */
  | { kind: "send"; agents?: number[]; to: Point; formation?: Formation };

export type Formation = "keep" | "line" | "column" | "wedge" | "box";

export interface Question {
  from: Point;
  to: Point;
  radius: number;
  /** On a grid: from cell to cell, rather than on its mesh. */
  by_cells: boolean;
}

/** Each call's request and answer. */
export interface Calls {
  /** `stale` once the source's files have changed and come to rest. `progress` is from 0 to 1 during a bake. */
  status: [object, { stale: boolean; progress: number | null }];
  /** Ends a bake, whose own call is then refused. */
  cancel: [object, object];
  site: [object, Site];
  /** These start the run again. `reload` takes in what has changed in the files, and `discard` drops all unsaved edits. */
  reload: [object, State];
  bake: [Partial<BakeSettings> & { up?: Site["up"] }, State];
  restart: [object, State];
  undo: [object, State];
  redo: [object, State];
  discard: [object, State];
  view: [View, State];
  ground: [
    { radius: number; colours: "area" | "island"; have: string[] },
    Ground & { sizes?: Record<string, Size>; version: State["ground"] },
  ];
  /** Makes the steps that are due, or else `steps`, up to 30. `drive` is the player's direction, at most 1 long. */
  frame: [
    {
      steps?: number;
      known_agents: number;
      selected?: number;
      drive?: Point;
      overlays: ("velocities" | "views" | "paths")[];
    },
    Frame,
  ];
  /** On cells, `search` chooses between textbook A* and the quickest method. */
  path: [Question & { search?: "a_star" | "automatic" }, FoundPath];
  /** It may take seconds on a large level. */
  explain: [Question, { barriers: Barrier[] }];
  /** `name` is that of the obstacle or link. Edits in a row with one `gesture` are one step to undo. */
  edit: [Edit & { gesture: string }, { name: string | null }];
  /** If something would be lost, it only asks, until it is given an `answer`. */
  save: [{ answer?: "overwrite" | "copy" }, { file: string } | { question: string }];
}

export interface Refusal {
  error: string;
}

/**
 * A run that plays without the program. The page is a replay if its element `#replay` has text: that is this as JSON,
 * gzipped, in base64.
 */
export interface Replay {
  site: Site;
  names: string[];
  /** The pieces of every drawing, whose own `pieces` are empty. */
  pieces: Record<string, Shapes>;
  /** Every state of every obstacle and link, once. A ground lists their places here. */
  things: (Obstacle | Link)[];
  grounds: (Omit<Ground, "obstacles" | "links"> & { obstacles: number[]; links: number[] })[];
  /** At most one for each step, evenly spaced but for the last. `ground` is a place in `grounds`. */
  frames: { time: number; agents: Bytes; ground: number; views: Shapes }[];
  events: AgentEvent[];
  /** Such as "6 of 6 agents arrived within 30 s". */
  summary: string;
}
