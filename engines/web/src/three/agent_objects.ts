import { Matrix4, Vector3, type Object3D } from "three";
import { WendError, type AgentId, type AgentSettings, type World } from "../index.js";

export interface BindOptions {
  /** How far the object's origin is above its feet. */
  baseOffset?: number;
  /** Whether to turn the object's +Z the way that the agent faces. True by default. */
  turns?: boolean;
}

interface Binding extends Required<BindOptions> {
  object: Object3D;
}

const origin = new Vector3();
const facing = new Vector3();
const turn = new Matrix4();

/** Moves objects with their agents, whatever their parents' transforms are. */
export class AgentObjects {
  readonly #world: World;
  readonly #bindings = new Map<number, Binding>();
  // In the order of the world's transforms: a look into the map for each agent and frame would make garbage.
  #order: (Binding | undefined)[] = [];
  #ids = new Float64Array(0);
  readonly #toParent = new Matrix4();
  readonly #up = new Vector3();

  constructor(world: World) {
    this.#world = world;
  }

  /** Adds an agent where the object stands, facing the same way, unless the settings say otherwise. */
  add(object: Object3D, { baseOffset = 0, turns, ...settings }: Partial<AgentSettings> & BindOptions = {}): AgentId {
    const position = object.getWorldPosition(new Vector3());
    position.y -= baseOffset;
    const ahead = object.getWorldDirection(new Vector3());
    const id = this.#world.addAgent({ position, yaw: (Math.atan2(ahead.z, ahead.x) * 180) / Math.PI, ...settings });
    this.bind(id, object, { baseOffset, turns });
    return id;
  }

  /** For an agent that the world has already. */
  bind(id: AgentId, object: Object3D, { baseOffset = 0, turns = true }: BindOptions = {}): void {
    this.#bindings.set(id, { object, baseOffset, turns });
    this.#ids.fill(0);
  }

  /** The agent and the object both remain. */
  unbind(id: AgentId): void {
    this.#bindings.delete(id);
    this.#ids.fill(0);
  }

  /** Takes the agent out of the world, unless it has died. The object stays in the scene. */
  remove(id: AgentId): void {
    this.unbind(id);
    try {
      this.#world.removeAgent(id);
    } catch (error) {
      if (!(error instanceof WendError && error.code === "stale_id")) throw error;
    }
  }

  objectOf(id: AgentId): Object3D | undefined {
    return this.#bindings.get(id)?.object;
  }

  /** Call it after each step. */
  update(): void {
    const { count, ids, positions, facings } = this.#world.readTransforms();
    if (this.#ids.length < count) this.#ids = new Float64Array(ids.length);
    let parent: Object3D | null | undefined;
    for (let i = 0; i < count; ++i) {
      if (this.#ids[i] !== ids[i]) this.#order[i] = this.#bindings.get((this.#ids[i] = ids[i] ?? 0));
      const binding = this.#order[i];
      if (!binding) continue;
      const { object } = binding;
      if (object.parent !== parent) this.#enter((parent = object.parent));
      object.position.fromArray(positions, 3 * i).y += binding.baseOffset;
      object.position.applyMatrix4(this.#toParent);
      if (binding.turns) {
        facing.fromArray(facings, 3 * i).transformDirection(this.#toParent);
        object.quaternion.setFromRotationMatrix(turn.lookAt(facing, origin, this.#up));
      }
      if (!object.matrixAutoUpdate) object.updateMatrix();
    }
  }

  #enter(parent: Object3D | null): void {
    parent?.updateWorldMatrix(true, false);
    if (parent) this.#toParent.copy(parent.matrixWorld).invert();
    else this.#toParent.identity();
    this.#up.set(0, 1, 0).transformDirection(this.#toParent);
  }
}
