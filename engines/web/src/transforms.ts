// Where every agent is, read in one call and with no garbage.
import { shortBuffer } from "./codecs.js";
import { agentStateCodec, agentTransformCodec, type AgentState } from "./generated/types.js";
import { allocate, call, check, expectRunning, view, wasm } from "./runtime.js";
import { copyId, type AgentId } from "./values.js";

const stride = agentTransformCodec.size;
const [atId, atPosition, atVelocity, atFacing, atState] = (
  ["id", "position", "velocity", "facing", "state"] as const
).map((field) => agentTransformCodec.offsetOf(field)) as [number, number, number, number, number];

// One buffer in the module serves every world. It begins with the count.
let buffer = 0;
let capacity = -1;

function makeRoom(agents: number): void {
  call(() => allocate(8 + stride * agents)); // It throws if there is none.
  wasm.free(buffer);
  buffer = wasm.malloc(8 + stride * agents);
  capacity = agents;
}

/** The arrays may be longer than `count`, and are replaced when they grow. A vector is three numbers in a row. */
export class Transforms {
  count = 0;
  ids = new Float64Array(0);
  positions = new Float64Array(0);
  velocities = new Float64Array(0);
  /** Level, and of unit length. */
  facings = new Float64Array(0);
  /** As numbers; see `state`. */
  states = new Uint8Array(0);

  id(index: number): AgentId {
    return this.ids[index] as AgentId;
  }

  state(index: number): AgentState {
    return agentStateCodec.words[this.states[index] ?? 0] ?? "idle";
  }
}

function grow(into: Transforms, agents: number): void {
  into.ids = new Float64Array(agents);
  into.positions = new Float64Array(3 * agents);
  into.velocities = new Float64Array(3 * agents);
  into.facings = new Float64Array(3 * agents);
  into.states = new Uint8Array(agents);
}

export function readTransforms(world: number, into: Transforms): void {
  expectRunning();
  if (capacity < 0) makeRoom(64);
  let status = wasm.wend_world_read_transforms(world, buffer + 8, stride, capacity, buffer);
  if (status === shortBuffer) {
    makeRoom(2 * view.getUint32(buffer, true));
    status = wasm.wend_world_read_transforms(world, buffer + 8, stride, capacity, buffer);
  }
  check(status);
  const count = (into.count = view.getUint32(buffer, true));
  if (count > into.ids.length) grow(into, 2 * count);
  const { ids, positions, velocities, facings, states } = into;
  const memory = view;
  for (let i = 0, at = buffer + 8; i < count; ++i, at += stride) {
    copyId(at + atId, ids, i);
    states[i] = memory.getUint8(at + atState);
    for (let axis = 0; axis < 3; ++axis) {
      positions[3 * i + axis] = memory.getFloat64(at + atPosition + 8 * axis, true);
      velocities[3 * i + axis] = memory.getFloat64(at + atVelocity + 8 * axis, true);
      facings[3 * i + axis] = memory.getFloat64(at + atFacing + 8 * axis, true);
    }
  }
}
