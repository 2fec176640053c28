// main.js [--quick] [--unit METRES] LEVEL.obj: Wend beside recast-navigation and navcat, in one run.
// docs/benchmarks.md has the method.
import { parseArgs } from "node:util";
import { Random } from "../dist/index.js";
import { readObj } from "../tests/levels.js";
import { navcatContender, recastContender, wendContender } from "./contenders.js";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" }, unit: { type: "string", default: "1" } },
  allowPositionals: true,
});
const isQuick = values.quick;
if (positionals.length !== 1) throw new Error("name an OBJ level with Y up");
const { positions, indices } = readObj(positionals[0]);
const level = { positions: Float32Array.from(positions, (number) => number * values.unit), indices };
const agent = { cell: 0.3, cellHeight: 0.2, height: 2, climb: 0.9, radius: 0.6 };

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The least time of each, over rounds in which they take turns. */
function race(rounds, entries) {
  const best = entries.map(() => Infinity);
  for (let round = 0; round < rounds; ++round) entries.forEach((time, i) => (best[i] = Math.min(best[i], time())));
  return best;
}

function report(work, contenders, times) {
  const cells = contenders.map(
    ({ name }, i) =>
      `${name} ${Number(times[i].toPrecision(3))}${i > 0 ? ` (${(times[i] / times[0]).toFixed(1)}×)` : ""}`,
  );
  console.log(`${work.padEnd(30)} ${cells.join("   ")}`);
}

/** Between points of the island that has the most of a sample of the mesh's corners. */
function drawTrips(mesh, count) {
  const random = new Random(1);
  const { positions: floor } = mesh.drawFloor().triangles;
  const corners = Array.from({ length: 100 }, (_, i) => {
    const [x, y, z] = floor.subarray(3 * Math.floor((i * floor.length) / 300));
    return { x, y, z };
  });
  const shares = corners.map((corner) => corners.filter((other) => mesh.connected(corner, other)).length);
  const centre = corners[shares.indexOf(Math.max(...shares))];
  const point = () => mesh.randomPoint(centre, 0, 1e5, random).position;
  return Array.from({ length: count }, () => [point(), point()]);
}

function timeOfBake(contender) {
  let baked;
  const time = milliseconds(() => (baked = contender.bake(level, agent)));
  baked.dispose();
  return time;
}

function timeOfStep(contender, ground, trips) {
  const crowd = contender.crowd(ground, trips, agent);
  const out = new Float64Array(3 * trips.length);
  const run = (steps) => {
    for (let step = 0; step < steps; ++step) crowd.step(1 / 30, out);
  };
  run(150); // By then all have their paths.
  const time = milliseconds(() => run(150)) / 150;
  crowd.end();
  return time;
}

const recasts = (isQuick ? [128] : [0, 64, 128, 256]).map(recastContender);
const trials = recasts.map(timeOfBake);
const contenders = [wendContender, recasts[trials.indexOf(Math.min(...trials))], ...(isQuick ? [] : [navcatContender])];
const rounds = isQuick ? 2 : 3;
report(
  "Bake, ms",
  contenders,
  race(
    rounds,
    contenders.map((one) => () => timeOfBake(one)),
  ),
);

const grounds = contenders.map((one) => one.bake(level, agent));
const trips = drawTrips(grounds[0].mesh, 1000);
const timeOfPath = (find) => () =>
  milliseconds(() => trips.forEach(([from, to]) => find(from, to))) * (1000 / trips.length);
let finders;
const preparation = milliseconds(() => (finders = contenders.map((one, i) => one.paths(grounds[i]))));
report("Path, µs", contenders, race(3 * rounds, finders.map(timeOfPath)));
console.log(`  after a preparation of ${preparation.toFixed(0)} ms`);
const unprepared = wendContender.bake(level, agent);
const plain = unprepared.world.surface().cut(agent.radius);
report(
  "Path with no preparation, µs",
  contenders.slice(0, 2),
  race(rounds, [(from, to) => plain.findPath(from, to), finders[1]].map(timeOfPath)),
);

report(
  "Step of 1,000 agents, ms",
  contenders,
  race(
    rounds,
    contenders.map((one, i) => () => timeOfStep(one, grounds[i], trips)),
  ),
);
