import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bake, Grid, version, World } from "../dist/index.js";
import { boxes, room } from "./levels.js";
import { assertNear, at, inPackage, play } from "./support.js";

const surface = () => bake(room.positions, room.indices);

test("the package has the library's version", () => {
  assert.equal(version(), JSON.parse(readFileSync(inPackage("package.json"))).version);
});

test("a path is as long as the taut string round the wall", () => {
  const path = surface()
    .cut(0)
    .findPath(at(2, 0, 2), at(18, 0, 2));
  assert.equal(path.status, "complete");
  assertNear(path.length, 2 * Math.hypot(7.5, 5) + 1, 0.05);
  assertNear(path.points.at(-1), at(18, 0, 2), 0.01);
});

test("positions may be typed, plain or objects, with or without indices", () => {
  const corners = [...room.indices].map((i) => at(...room.positions.subarray(3 * i, 3 * i + 3)));
  const area = surface().info().floorArea;
  assert.equal(bake([...room.positions], [...room.indices]).info().floorArea, area);
  assert.equal(bake(corners).info().floorArea, area);
});

test("an agent arrives, and its transform is that of its status", () => {
  const world = new World(surface());
  const agent = world.addAgent({ position: at(2, 0, 2) });
  world.setDestination(agent, at(18, 0, 2));
  play(world, 10);
  const transforms = world.readTransforms();
  assert.deepEqual([transforms.count, transforms.id(0), transforms.state(0)], [1, agent, "arrived"]);
  assert.deepEqual(at(...transforms.positions), world.agent(agent).position);
  assertNear(world.agent(agent).position, at(18, 0, 2), 0.05);
});

test("configureAgent keeps what it isn't given, the filter too", () => {
  const world = new World(surface());
  world.addAreaVolume({
    outline: [
      { x: 8, y: 6 },
      { x: 12, y: 6 },
      { x: 12, y: 11 },
      { x: 8, y: 11 },
    ],
    area: 2,
  });
  const agent = world.addAgent({ position: at(2, 0, 2), radius: 0.3, ignoredTeams: ~0, filter: { excluded: [2] } });
  world.configureAgent(agent, { speed: 7 });
  assert.deepEqual([world.agentSettings(agent).radius, world.agentSettings(agent).speed], [0.3, 7]);
  assert.equal(world.canReach(agent, at(18, 0, 2)), false);
});

test("an obstacle closes the way, and explainPath names it", () => {
  const world = new World(surface());
  world.addObstacle({ radius: 2, height: 2, pose: { position: at(10, 0, 8.5) } });
  assert.equal(world.mesh(0.5).connected(at(2, 0, 2), at(18, 0, 2)), false);
  assert.equal(world.explainPath(0.5, at(2, 0, 2), at(18, 0, 2))[0].reason, "obstacle");
});

test("a group marches, and a platform carries its rider", () => {
  const world = new World(surface());
  const group = world.addGroup(
    [2, 4, 6].map((z) => world.addAgent({ position: at(2, 0, z) })),
    { formation: "line" },
  );
  world.sendGroup(group, at(16, 0, 4));
  const deck = boxes([[0, -1, 0, 5, 0, 5]]);
  const platform = world.addPlatform(bake(deck.positions, deck.indices), { pose: { position: at(50, 0, 0) } });
  const rider = world.addAgent({ position: at(52, 0, 2) });
  world.movePlatform(platform, { position: at(50, 1, 0) });
  play(world, 15);
  assertNear(world.group(group).position, at(16, 0, 4), 0.5);
  assertNear(world.agent(rider).position, at(52, 1, 2), 0.02);
});

test("a grid's path goes round its wall", () => {
  const grid = Grid.filled({ columns: 5, rows: 5 }, { open: true });
  grid.fill({ x: 2, y: 0 }, { x: 2, y: 3 }, { open: false });
  const { cells } = grid.findPath({ x: 0, y: 0 }, { x: 4, y: 0 });
  assert.deepEqual(
    cells.filter(({ x }) => x === 2),
    [{ x: 2, y: 4 }],
  );
});
