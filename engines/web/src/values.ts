// The values whose form in JavaScript differs from that in C.
import * as c from "./codecs.js";
import { badArgument, WendError } from "./errors.js";
import { allocate, call, check, defer, heap, shielded, view, wasm, type Argument } from "./runtime.js";

/** A point in plan: (x, z) when Y is up, and (x, y) when Z is. */
export interface Vec2 {
  x: number;
  y: number;
}

/** Any object with these three will do, such as a Vector3 of three.js or Babylon.js. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A column and a row. */
export interface Cell {
  x: number;
  y: number;
}

/** Closed, and wound either way. */
export type Outline = readonly Vec2[];
/** Objects, or three numbers for each point. */
export type Points = ArrayLike<Vec3> | ArrayLike<number>;

/** The front of a triangle is the side from which its corners run counter-clockwise. */
export interface Triangles {
  positions: Points;
  /** Three for each triangle. Without them, each three positions are one. */
  indices?: ArrayLike<number> | null;
  /** One for each triangle, from 0 to 255. */
  areas?: ArrayLike<number> | null;
}

export interface Filter {
  /** For a unit of length, by area. One that isn't listed costs 1. */
  costs?: Readonly<Record<number, number>>;
  excluded?: ArrayLike<number>;
}

declare const kind: unique symbol;
/** It names one thing in a world, and is never reused for another. 0 names nothing. */
type Id<Kind> = number & { readonly [kind]: Kind };
export type AgentId = Id<"agent">;
export type ObstacleId = Id<"obstacle">;
export type SurfaceId = Id<"surface">;
export type PlatformId = Id<"platform">;
export type GroupId = Id<"group">;
export type AreaVolumeId = Id<"area volume">;
export type LinkId = Id<"link">;
export type RequestId = Id<"request">;

/** An agent, the point on which something else stands, or nothing. */
export type Target = AgentId | Vec3 | null;
/** The game's own test of whether the line from a viewer's eyes to its target is clear. It must not change the world. */
export type SightLine = (viewer: AgentId, target: AgentId, from: Vec3, to: Vec3) => boolean;

/** A seeded generator, which gives the same numbers as Wend's in other languages. */
export class Random {
  state: bigint;

  constructor(seed: number | bigint = 0) {
    this.state = BigInt(seed);
  }
}

function plan(axis: c.Codec<number>): c.Codec<Vec2> {
  return c.stored<Vec2>({
    size: 2 * axis.size,
    read: (at) => ({ x: axis.read(at), y: axis.read(at + axis.size) }),
    write(at, value, name) {
      if ("z" in c.checkedObject(value, name)) throw badArgument(name, "{x, y} in plan, with no z", value);
      axis.write(at, value.x, `${name}.x`);
      axis.write(at + axis.size, value.y, `${name}.y`);
    },
  });
}

export const vec2 = plan(c.double);
export const cell = plan(c.int32);
export const outline = c.list(vec2);

export const vec3 = c.stored<Vec3>({
  size: 24,
  read: (at) => ({ x: view.getFloat64(at, true), y: view.getFloat64(at + 8, true), z: view.getFloat64(at + 16, true) }),
  write(at, value, name) {
    const { x, y, z } = c.checkedObject(value, name);
    if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number") {
      throw badArgument(name, "a point with the numbers x, y and z", value);
    }
    view.setFloat64(at, x, true);
    view.setFloat64(at + 8, y, true);
    view.setFloat64(at + 16, z, true);
  },
});

function threes(list: ArrayLike<unknown>, name: string): number {
  if (list.length % 3 !== 0) throw badArgument(`${name}.length`, "a multiple of 3", list.length);
  return list.length / 3;
}

export const points = c.spreading((value: Points, name): [number, number] => {
  if (typeof c.checkedList<unknown>(value, name)[0] === "object") return c.list(vec3).spread(value as Vec3[], name);
  const count = threes(value, name);
  const at = allocate(24 * count);
  if (Array.isArray(value)) for (const number of value) c.checkedNumber(number, `each of ${name}`);
  new Float64Array(heap.buffer, at, 3 * count).set(value as ArrayLike<number>);
  return [at, count];
}, c.readEach(vec3));

function words(list: ArrayLike<number>, name: string): number {
  const at = allocate(4 * c.checkedList(list, name).length);
  const copy = new Uint32Array(heap.buffer, at, list.length);
  copy.set(list);
  const wrong = copy.findIndex((number, i) => number !== list[i]);
  if (wrong >= 0) throw badArgument(`${name}[${wrong}]`, "a whole number of at least 0", list[wrong]);
  return at;
}

export const triangles = c.stored<null, Triangles>({
  size: 24,
  read: () => null,
  write(at, value, name) {
    c.checkedObject(value, name);
    const [vertices, vertexCount] = points.spread(value.positions, "positions");
    const indices = value.indices ?? Uint32Array.from({ length: vertexCount }, (_, i) => i);
    const corners = words(indices, "indices");
    const count = threes(indices, "indices");
    const areas = value.areas ? words(value.areas, "areas") : 0;
    if (value.areas && value.areas.length !== count)
      throw badArgument("areas.length", `${count}, one for each triangle`, value.areas.length);
    [24, vertices, vertexCount, corners, count, areas].forEach((word, i) => view.setUint32(at + 4 * i, word, true));
  },
});

const areaCost = c.stored<null, [string, number]>({
  size: 16,
  read: () => null,
  write(at, [area, cost]) {
    c.int32.write(at, Number(area), "an area of a filter");
    c.double.write(at + 8, cost, `the cost of area ${area}`);
  },
});

function lowerFilter(value: Filter | null, name: string): number {
  if (value === null) return 0;
  const { costs = {}, excluded = [], ...rest } = c.checkedObject(value, name) as Filter;
  const [stray] = Object.keys(rest);
  if (stray) throw new WendError("invalid_argument", `${name} has no "${stray}"; it has costs, excluded`);
  if (Object.getPrototypeOf(costs) !== Object.prototype)
    throw badArgument(`${name}.costs`, "an object such as { 3: 2.5 }", costs);
  const made = c.room(c.uint32);
  check(
    wasm.wend_filter_create(
      ...c.list(areaCost).spread(Object.entries(costs), `${name}.costs`),
      ...c.list(c.int32).spread(excluded, `${name}.excluded`),
      made,
    ),
  );
  const handle = c.uint32.read(made);
  defer(() => wasm.wend_release(handle));
  return handle;
}

export const filter: c.Codec<null, Filter | null> = {
  size: 4,
  read: () => null,
  lower: lowerFilter,
  write: (at, value, name) => c.uint32.write(at, lowerFilter(value, name), name),
};

// An id is a slot and its generation, of 32 bits each. It is that very number until its slot has been reused two
// million times. Then it would lose bits, so it is packed into a negative one; memory holds fewer slots than that.
const exactGenerations = 2 ** 21;

/** It returns nothing, since a large number that is returned is boxed, and so garbage. */
export function copyId(at: number, into: Float64Array, index: number): void {
  const slot = view.getUint32(at, true);
  const generation = view.getUint32(at + 4, true);
  into[index] = generation < exactGenerations ? generation * 2 ** 32 + slot : -(generation * exactGenerations + slot);
}

const oneId = new Float64Array(1);

function idAt(at: number): number {
  copyId(at, oneId, 0);
  return oneId[0] ?? 0;
}

function id<T extends number>(): c.Codec<T> {
  const lower = (value: T, name: string): bigint => {
    if (!Number.isSafeInteger(value)) throw badArgument(name, "an id that a world gave", value);
    const packed = BigInt(Math.abs(value));
    return value >= 0 ? packed : ((packed / BigInt(exactGenerations)) << 32n) | (packed % BigInt(exactGenerations));
  };
  return {
    size: 8,
    lower,
    read: (at) => idAt(at) as T,
    write: (at, value, name) => c.bits.write(at, lower(value, name), name),
  };
}

export const agentId = id<AgentId>();
export const obstacleId = id<ObstacleId>();
export const surfaceId = id<SurfaceId>();
export const platformId = id<PlatformId>();
export const groupId = id<GroupId>();
export const areaVolumeId = id<AreaVolumeId>();
export const linkId = id<LinkId>();
export const requestId = id<RequestId>();

export const target = c.stored<null, Target>({
  size: 40,
  read: () => null,
  write(at, value, name) {
    heap.fill(0, at, at + 40);
    if (typeof value === "number") {
      view.setInt32(at, 1, true);
      agentId.write(at + 8, value, name);
    } else if (value !== null) {
      view.setInt32(at, 2, true);
      vec3.write(at + 16, value, name);
    }
  },
});

export function lowerRandom(random: Random): number {
  if (!(random instanceof Random)) throw badArgument("random", "a Random", random);
  const at = allocate(8);
  c.bits.write(at, random.state, "random");
  defer(() => (random.state = c.bits.read(at)));
  return at;
}

const sightLines: SightLine[] = [];

/** The function and its context. */
export function lowerSightLine(sight: SightLine | null): [Argument, Argument] {
  if (sight === null) return [0, 0];
  if (typeof sight !== "function") throw badArgument("sight", "a function", sight);
  defer(() => sightLines.pop());
  return [wasm.wend_web_sight_line(), sightLines.push(sight) - 1];
}

/** The module calls this. */
export function askSightLine(context: number, viewer: bigint, seen: bigint, from: number, to: number): boolean {
  const agent = (bits: bigint): AgentId => {
    const at = allocate(8);
    c.bits.write(at, bits, "");
    return agentId.read(at);
  };
  return shielded(
    () => call(() => sightLines[context]?.(agent(viewer), agent(seen), vec3.read(from), vec3.read(to)) === true),
    false,
  );
}
