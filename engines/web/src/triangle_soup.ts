// Gathers the meshes of an engine's scene into one level.

/** Three numbers of `positions` for each vertex, and three `indices` for each triangle. */
export interface Part {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

export interface Level {
  positions: Float64Array;
  indices: Uint32Array;
  areas: Uint32Array;
}

export interface PlacedPart extends Part {
  /** 4 by 4, with the translation in 12, 13 and 14. */
  matrix: ArrayLike<number>;
  /** Whether the corners run clockwise, seen from the front, once they are placed. */
  isClockwise: boolean;
  area: number;
}

function place({ positions, matrix }: PlacedPart, into: Float64Array): void {
  const m = (index: number): number => matrix[index] ?? NaN;
  for (let i = 0; i < positions.length; i += 3) {
    const [x, y, z] = [positions[i] ?? NaN, positions[i + 1] ?? NaN, positions[i + 2] ?? NaN];
    for (let axis = 0; axis < 3; ++axis)
      into[i + axis] = m(axis) * x + m(4 + axis) * y + m(8 + axis) * z + m(12 + axis);
  }
}

export function joinParts(parts: readonly PlacedPart[]): Level {
  const total = (list: keyof Part): number => parts.reduce((sum, part) => sum + part[list].length, 0);
  const level = {
    positions: new Float64Array(total("positions")),
    indices: new Uint32Array(total("indices")),
    areas: new Uint32Array(total("indices") / 3),
  };
  let vertex = 0;
  let corner = 0;
  for (const part of parts) {
    place(part, level.positions.subarray(3 * vertex));
    level.areas.fill(part.area, corner / 3, (corner + part.indices.length) / 3);
    for (let i = 0; i < part.indices.length; ++i) {
      const from = part.isClockwise ? i + 2 - 2 * (i % 3) : i;
      level.indices[corner++] = vertex + (part.indices[from] ?? 0);
    }
    vertex += part.positions.length / 3;
  }
  return level;
}
