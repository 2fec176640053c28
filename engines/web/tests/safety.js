import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";
import * as wend from "../dist/index.js";
import { room, town } from "./levels.js";
import { level, parade } from "./parade.js";
import { at, nativeParade, play } from "./support.js";

const { bake, Grid, memoryBytes, Random, Surface, WendError, World } = wend;
const surface = bake(room.positions, room.indices);

function busyWorld(ground) {
  const world = new World(ground);
  for (let i = 0; i < 20; ++i)
    world.setDestination(world.addAgent({ position: at(1 + (i % 5), 0, 1 + i / 3) }), at(18, 0, 2));
  world.addObstacle({ pose: { position: at(15, 0, 6) } });
  play(world, 0.1);
  return world;
}

/** The module's memory never shrinks, so a leak shows only when what earlier tests freed is full. */
function fillFreeMemory() {
  const ballast = [];
  for (const size = memoryBytes(); memoryBytes() === size;)
    ballast.push(Grid.filled({ columns: 64, rows: 64 }, { cost: 2 }));
  return ballast;
}

test("a thousand worlds leave memory flat", () => {
  const ballast = fillFreeMemory();
  const cycle = () => {
    const baked = bake(room.positions, room.indices);
    const world = busyWorld(baked);
    const mesh = world.mesh(0.5);
    mesh.findPath(at(2, 0, 2), at(18, 0, 2), { filter: { costs: { 1: 2 } } });
    for (const object of [baked, world, mesh]) object[Symbol.dispose]();
  };
  for (let i = 0; i < 20; ++i) cycle();
  const size = memoryBytes();
  for (let i = 0; i < 1000; ++i) cycle();
  assert.equal(memoryBytes(), size);
  ballast.forEach((grid) => grid.dispose());
});

test("the garbage collector frees what wasn't disposed of", async () => {
  const size = memoryBytes();
  const costs = Float64Array.from({ length: 1 << 18 }, (_, i) => 1 + (i % 9));
  for (let i = 0; i < size / costs.length + 50; ++i) {
    Grid.fromCosts({ columns: 512, rows: 512 }, costs);
    if (i % 4 > 0) continue;
    globalThis.gc();
    await setTimeout(1);
  }
  assert.ok(memoryBytes() < size + (40 << 20), `${size} grew to ${memoryBytes()}`);
});

test("a frame makes no garbage, until it is timed", () => {
  const { positions, indices } = town(2);
  const world = new World(bake(positions, indices));
  for (let i = 0; i < 200; ++i)
    world.addAgent({ position: at(0.6 + 2 * (i % 20), 0, 14 + 0.8 * Math.floor(i / 20)), radius: 0.3 });
  const growth = () => {
    const before = getHeapStatistics().used_heap_size;
    for (let frame = 0; frame < 100; ++frame) {
      world.step(1 / 60);
      world.readTransforms();
    }
    return getHeapStatistics().used_heap_size - before;
  };
  // Until it is compiled, JavaScript boxes every number.
  const growths = Array.from({ length: 61 }, growth).sort((a, b) => a - b);
  assert.ok(growths[30] < 100 * 40, `${growths}`); // The measuring itself takes a little.

  world.lastStep();
  world.step(1 / 60);
  assert.ok(world.lastStep().seconds > 0);
});

test("an error has Wend's message and a code", () => {
  const world = new World(surface);
  assert.throws(() => world.addAgent({ position: at(2, 0, 2), speed: -1 }), {
    code: "invalid_argument",
    message: /speed/,
  });
  assert.throws(() => world.addAgent({ position: at(2, 0, 2), sped: 1 }), {
    code: "invalid_argument",
    message: /sped/,
  });
  assert.throws(() => world.setDestination(12345, at(2, 0, 2)), { code: "stale_id" });
  assert.throws(() => Surface.fromBytes(surface.toBytes().subarray(0, 100)), { code: "invalid_file" });
  world.dispose();
  world.dispose();
  assert.throws(() => world.step(0.1), { code: "invalid_handle", message: /disposed/ });
});

test("what a callback throws comes out of the call", () => {
  const mine = new Error("mine");
  const onProgress = () => {
    throw mine;
  };
  assert.throws(() => bake(room.positions, room.indices, { onProgress }), mine);
});

test("any arguments to any method give a result or a WendError, and the module stays sound", () => {
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const gone = surface.cut(1);
  gone.dispose();
  const world = busyWorld(surface);
  const grid = Grid.filled({ columns: 8, rows: 8 }, {});
  const mesh = surface.cut(0.5);
  const values = [
    undefined,
    null,
    NaN,
    Infinity,
    -1,
    0,
    0.5,
    3,
    2 ** 53,
    1n,
    "x",
    true,
    [],
    {},
    [1, 2],
    [null],
    () => 0,
    at(2, 0, 2),
    at(NaN, 0, 1e300),
    { x: 1, y: 1 },
    { position: at(3, 0, 3) },
    new Uint8Array(9),
    new Random(1),
    gone,
    surface,
    grid,
    mesh,
    world.readTransforms().id(0),
  ];
  let refusals = 0;
  for (const object of [surface, mesh, grid, world]) {
    const owners = [
      Object.getPrototypeOf(object),
      ...(object === world ? [Object.getPrototypeOf(World.prototype)] : []),
    ];
    for (const name of owners.flatMap(Object.getOwnPropertyNames).filter((own) => own !== "constructor")) {
      for (let trial = 0; trial < 150; ++trial) {
        const given = Array.from({ length: pick([1, 2, 3, 4]) }, () => pick(values));
        try {
          object[name](...given)?.dispose?.();
        } catch (error) {
          assert.ok(error instanceof WendError && error.code !== "crashed", `${name}: ${error.stack}`);
          ++refusals;
        }
      }
    }
  }
  assert.ok(refusals > 10_000);
  assert.equal(parade(wend, bake(level.positions, level.indices)).hash(), nativeParade());
});
