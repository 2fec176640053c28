// What C keeps behind a handle, and JavaScript gets as a plain value that needs no disposing of.
import * as c from "./codecs.js";
import type { FunctionName } from "./generated/functions.js";
import * as t from "./generated/types.js";
import { check, defer, heap, view, wasm } from "./runtime.js";
import { cell, points, vec3, type Cell, type Vec3 } from "./values.js";

export interface Path {
  /** A partial path ends as near to its goal as it can. One that is off the mesh has no points. */
  status: t.PathStatus;
  /** The start, the corners and the end. */
  points: Vec3[];
  /** In 3D. */
  length: number;
  planLength: number;
  cost: number;
  /** Polygons entered. */
  work: number;
  links: t.PathLink[];
}

export interface GridPath {
  status: t.PathStatus;
  /** From the start to the end, both included. */
  cells: Cell[];
  planLength: number;
  cost: number;
  /** Which of several goals it leads to. */
  goal: number;
  /** Cells expanded. */
  work: number;
  /** With the option `record`: the expanded cells in order, then those that were still waiting. */
  searched: t.SearchedCell[];
}

/** Three numbers of `positions`, and four of sRGB `colours`, for each corner of a triangle or end of a line. */
export interface DebugVertices {
  positions: Float32Array;
  colours: Uint8Array;
}

/** What lies on the ground lies exactly there: give it a depth bias. */
export interface DebugGeometry {
  triangles: DebugVertices;
  lines: DebugVertices;
}

/** A barrier, with the settings that together open it. */
export type Obstruction = t.Barrier & { mends: t.Mend[] };

/** One handle serves every call, and keeps its memory. */
function reused(create: FunctionName): () => number {
  let handle = 0;
  return () => {
    if (handle === 0) {
      const at = c.room(c.uint32);
      check(wasm[create](at));
      handle = c.uint32.read(at);
    }
    return handle;
  };
}

function infoOf<T>(get: FunctionName, handle: number, codec: c.Codec<T, never>): T {
  const at = c.room(codec);
  check(wasm[get](handle, at));
  return codec.read(at);
}

function listOf<T>(get: FunctionName, codec: c.Codec<T, never>, ...owner: number[]): T[] {
  const size = codec.isSized ? [codec.size] : [];
  return c.listed(
    get,
    codec.size,
    (items, capacity, count) => wasm[get](...owner, items, ...size, capacity, count),
    c.readEach(codec),
  );
}

export const path = {
  empty: reused("wend_path_create"),

  read(handle: number): Path {
    const { status, length, planLength, cost, work, linkCount } = infoOf("wend_path_get_info", handle, t.pathInfoCodec);
    const links = linkCount > 0 ? listOf("wend_path_links", t.pathLinkCodec, handle) : [];
    return { status, points: listOf("wend_path_points", vec3, handle), length, planLength, cost, work, links };
  },

  lower(value: Path, name: string): number {
    c.checkedObject(value, name);
    const handle = path.empty();
    const status = t.pathStatusCodec.lower(value.status, `${name}.status`);
    const links = c.list(t.pathLinkCodec).spread(value.links, `${name}.links`);
    check(wasm.wend_web_set_points(handle, status, ...points.spread(value.points, `${name}.points`)));
    check(wasm.wend_web_set_links(handle, ...links));
    return handle;
  },
};

export const gridPath = {
  empty: reused("wend_grid_path_create"),

  read(handle: number): GridPath {
    const { status, planLength, cost, goal, work } = infoOf("wend_grid_path_get_info", handle, t.gridPathInfoCodec);
    const searched = listOf("wend_grid_path_searched", t.searchedCellCodec, handle);
    return { status, cells: listOf("wend_grid_path_cells", cell, handle), planLength, cost, goal, work, searched };
  },

  /** Only its search is ever given back, to be drawn. */
  lower(value: GridPath, name: string): number {
    c.checkedObject(value, name);
    const searched = c.list(t.searchedCellCodec).spread(value.searched, `${name}.searched`);
    check(wasm.wend_web_set_searched(gridPath.empty(), ...searched));
    return gridPath.empty();
  },
};

function verticesOf(get: FunctionName, handle: number, size: number, corners: number): DebugVertices {
  const colourAt = corners * vec3.size + t.debugTagCodec.offsetOf("red");
  return c.listed(
    get,
    size,
    (items, capacity, count) => wasm[get](handle, items, capacity, count),
    (items, count) => {
      const vertices = {
        positions: new Float32Array(3 * corners * count),
        colours: new Uint8Array(4 * corners * count),
      };
      for (let i = 0, at = items; i < count; ++i, at += size) {
        for (let k = 0; k < 3 * corners; ++k)
          vertices.positions[3 * corners * i + k] = view.getFloat64(at + 8 * k, true);
        for (let k = 0; k < 4 * corners; ++k)
          vertices.colours[4 * corners * i + k] = heap[at + colourAt + (k % 4)] ?? 0;
      }
      return vertices;
    },
  );
}

const drawing = reused("wend_debug_geometry_create");

export const geometry = {
  empty(): number {
    check(wasm.wend_debug_geometry_clear(drawing()));
    return drawing();
  },

  read: (handle: number): DebugGeometry => ({
    triangles: verticesOf("wend_debug_geometry_triangles", handle, t.debugTriangleCodec.size, 3),
    lines: verticesOf("wend_debug_geometry_lines", handle, t.debugLineCodec.size, 2),
  }),
};

export function takeBarriers(explanation: number): Obstruction[] {
  defer(() => wasm.wend_release(explanation));
  return listOf("wend_explanation_barriers", t.barrierCodec, explanation).map((barrier, place) => ({
    ...barrier,
    mends: listOf("wend_explanation_mends", t.mendCodec, explanation, place),
  }));
}
