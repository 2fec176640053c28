import * as c from "./codecs.js";
import { gridLayoutCodec, type GridLayout } from "./generated/types.js";
import { call, check, expectRunning, textAt, wasm } from "./runtime.js";
import { vec2, vec3, type Vec2, type Vec3 } from "./values.js";

export { bake, type BakeOptions } from "./bake.js";
export { bakeInWorker, type WorkerBakeOptions } from "./bake_in_worker.js";
export { WendError, type Advice, type ErrorCode } from "./errors.js";
export {
  CostField,
  defaultRadius,
  drawPath,
  FlowField,
  Grid,
  NavMesh,
  pointOnLink,
  Surface,
} from "./generated/calls.js";
export type * from "./generated/public.js";
export { areExtrasLoaded, init, type InitOptions, type ModuleSource } from "./loader.js";
export type { DebugGeometry, DebugVertices, GridPath, Obstruction, Path } from "./results.js";
export type { Transforms } from "./transforms.js";
export { Random } from "./values.js";
export type {
  AgentId,
  AreaVolumeId,
  Cell,
  Filter,
  GroupId,
  LinkId,
  ObstacleId,
  Outline,
  PlatformId,
  Points,
  RequestId,
  SightLine,
  SurfaceId,
  Target,
  Triangles,
  Vec2,
  Vec3,
} from "./values.js";
export { World } from "./world.js";

/** Such as "0.1.0". */
export function version(): string {
  return call(() => textAt(wasm.wend_version()));
}

/** The size of the module's memory. It never shrinks, but what is disposed of is used again. */
export function memoryBytes(): number {
  expectRunning();
  return wasm.memory.buffer.byteLength;
}

/** The fewest columns and rows that span `size` in plan, with the origin that centres them. */
export function centredLayout(centre: Vec3, size: Vec2, layout: Partial<GridLayout> = {}): Required<GridLayout> {
  return call(() => {
    const at = Number(gridLayoutCodec.lower({ columns: 1, rows: 1, ...c.checkedObject(layout, "layout") }, "layout"));
    check(wasm.wend_centred_layout(vec3.lower(centre, "centre"), vec2.lower(size, "size"), at));
    return gridLayoutCodec.read(at);
  });
}
