import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { areExtrasLoaded, bake, Random, World } from "../dist/index.js";
import { readObj } from "./levels.js";
import { at, inPackage } from "./support.js";

test("the script and the first module are at most 450 kB gzipped", (t) => {
  const [script] = buildSync({
    entryPoints: [inPackage("dist/index.js")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles;
  const bytes = gzipSync(script.contents).length + gzipSync(readFileSync(inPackage("dist/wend.wasm"))).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 450_000, `${bytes} bytes`);
});

test("they are enough to bake, find paths and move a crowd, on a level that the split didn't see", () => {
  const { positions, indices } = readObj(inPackage("../../examples/keep.obj"));
  const areas = Array.from({ length: indices.length / 3 }, (_, i) => +(i % 7 === 0));
  const world = new World(bake(positions, indices, { areas }));
  const mesh = world.mesh(0.3);
  mesh.drawFloor();
  const random = new Random(5);
  const anywhere = () => mesh.randomPoint(at(22, 0, 2), 0, 100, random).position;
  const filters = [null, { costs: { 1: 3 } }];
  const agents = Array.from({ length: 200 }, (_, i) =>
    world.addAgent({ position: anywhere(), radius: 0.25 + 0.15 * (i % 3), filter: filters[i % 2] }),
  );
  let arrivals = 0;
  for (let step = 0; step < 1500; ++step) {
    if (step % 3 === 0) world.setDestination(agents[step % 200], anywhere());
    if (step % 10 === 0)
      assert.equal(mesh.findPath(anywhere(), anywhere(), { filter: filters[(step / 10) % 2] }).status, "complete");
    world.step(1 / 30);
    arrivals += world.events().filter(({ kind }) => kind === "arrived").length;
  }
  assert.ok(arrivals > 100, `${arrivals} arrivals`);
  assert.equal(areExtrasLoaded(), false);

  world.addGroup(agents.slice(0, 5));
  assert.equal(areExtrasLoaded(), true);
});
