import assert from "node:assert/strict";
import { test } from "node:test";
import { bake, bakeInWorker } from "../dist/index.js";
import { town } from "./levels.js";

const { positions, indices } = town(4);

test("a worker gives the same bytes, and its progress rises to 1", async () => {
  const fractions = [];
  const surface = await bakeInWorker(positions, indices, {
    dropHeight: 2,
    onProgress: (fraction) => fractions.push(fraction),
  });
  assert.deepEqual(surface.toBytes(), bake(positions, indices, { dropHeight: 2 }).toBytes());
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.ok(fractions.length > 3 && fractions.at(-1) === 1, `${fractions}`);
});

test("its warnings come too", async () => {
  const insideOut = indices.toReversed();
  const { length } = bake(positions, insideOut).warnings();
  assert.ok(length > 0);
  assert.equal((await bakeInWorker(positions, insideOut)).warnings().length, length);
});

test("it can be cancelled half-way", async () => {
  const stop = new AbortController();
  await assert.rejects(bakeInWorker(positions, indices, { signal: stop.signal, onProgress: () => stop.abort() }), {
    name: "AbortError",
  });
});

test("its errors arrive whole", async () => {
  await assert.rejects(bakeInWorker(positions, indices, { slope: 100 }), {
    name: "WendError",
    code: "invalid_argument",
    message: /slope/,
  });
});
