// Levels made of boxes, and those that are read from OBJ files.
import { readFileSync } from "node:fs";

/** Each box is [least x, y, z, greatest x, y, z]. */
export function boxes(list) {
  const faces = [
    0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
  ];
  const corners = (box) =>
    [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [0, 1, 2].map((axis) => box[axis + 3 * ((bits >> axis) & 1)]));
  return {
    positions: Float32Array.from(list.flatMap(corners)),
    indices: Uint32Array.from(list.flatMap((_, i) => faces.map((corner) => 8 * i + corner))),
  };
}

/** 20 by 10, with a wall across x = 10 from z = 0 to z = 7. */
export const room = boxes([
  [0, -1, 0, 20, 0, 10],
  [9.5, 0, 0, 10.5, 3, 7],
]);

/** Blocks of 20 by 20, each with a house that has a narrow door, and steps up to a terrace. */
export function town(blocks) {
  const list = [[0, -1, 0, 20 * blocks, 0, 20 * blocks]];
  for (let i = 0; i < blocks * blocks; ++i) {
    const [x, z] = [20 * (i % blocks) + (i % 3), 20 * Math.floor(i / blocks) + (i % 2)];
    const add = (x0, z0, x1, z1, top) => list.push([x + x0, 0, z + z0, x + x1, top, z + z1]);
    add(3, 3, 11, 3.3, 3);
    add(3, 3, 3.3, 11, 3);
    add(10.7, 3, 11, 11, 3);
    add(3, 10.7, 9.3, 11, 3);
    for (let step = 0; step < 5; ++step) add(13, 4 + 0.5 * step, 16, 12, 0.25 * (step + 1));
  }
  return boxes(list);
}

export function readObj(file) {
  const positions = [];
  const indices = [];
  for (const line of readFileSync(file, "utf8").split("\n")) {
    const [keyword, ...words] = line.trim().split(/\s+/);
    if (keyword === "v") positions.push(...words.slice(0, 3).map(Number));
    if (keyword === "f") {
      const corners = words.map((word) => parseInt(word)).map((n) => (n < 0 ? positions.length / 3 + n : n - 1));
      for (let i = 2; i < corners.length; ++i) indices.push(corners[0], corners[i - 1], corners[i]);
    }
  }
  return { positions: Float64Array.from(positions), indices: Uint32Array.from(indices) };
}
