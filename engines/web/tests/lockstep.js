import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as wend from "../dist/index.js";
import { level, parade } from "./parade.js";
import { nativeParade, temporaryFolder } from "./support.js";

const folder = temporaryFolder();
const hash = nativeParade(folder);
const file = (name) => new Uint8Array(readFileSync(`${folder}/${name}.wend`));

test("a bake, a snapshot and a run have native Wend's bits", () => {
  const surface = wend.bake(level.positions, level.indices);
  assert.deepEqual(surface.toBytes(), file("parade"));
  assert.deepEqual(parade(wend, surface, 300).snapshot(), file("snapshot"));
  assert.equal(parade(wend, surface).hash(), hash);
});

test("native Wend's surface plays the same, and its snapshot goes on to the same end", () => {
  assert.equal(parade(wend, wend.Surface.fromBytes(file("parade"))).hash(), hash);
  const world = new wend.World(file("snapshot"));
  for (let step = 300; step < 600; ++step) world.thinkAndStep(1 / 30);
  assert.equal(world.hash(), hash);
});
