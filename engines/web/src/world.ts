import * as c from "./codecs.js";
import { badArgument } from "./errors.js";
import { Grid, Surface, WorldCalls, type NavMesh } from "./generated/calls.js";
import * as t from "./generated/types.js";
import { handleOf, owned, type Owned } from "./handle.js";
import { call, check, crash, expectRunning, wasm } from "./runtime.js";
import { stepClock } from "./step_clock.js";
import { readTransforms, Transforms } from "./transforms.js";
import { agentId, type AgentId, type ObstacleId } from "./values.js";

const shapesByMeasure = [
  ["boxSize", "box"],
  ["outline", "convex"],
  ["length", "capsule"],
  ["radius", "cylinder"],
] as const;

function create(ground: Surface | Grid | Uint8Array, settings: t.WorldSettings): Owned {
  return call(() => {
    const rest = [t.worldSettingsCodec.lower(settings, "settings"), c.room(c.uint32)] as const;
    if (ground instanceof Surface) check(wasm.wend_world_from_surface(handleOf(ground, "ground"), ...rest));
    else if (ground instanceof Grid) check(wasm.wend_world_from_grid(handleOf(ground, "ground"), ...rest));
    else if (ArrayBuffer.isView(ground))
      check(wasm.wend_world_from_snapshot(...c.bytes.spread(ground, "snapshot"), ...rest));
    else throw badArgument("ground", "a Surface, a Grid or the bytes of a snapshot", ground);
    return owned(c.uint32.read(rest[1]));
  });
}

/** Agents, obstacles and links on one ground, which move when it steps. */
export class World extends WorldCalls {
  readonly #transforms = new Transforms();

  /** It changes a copy of the surface or the grid. Bytes are a snapshot, from Wend on any platform. */
  constructor(ground: Surface | Grid | Uint8Array, settings: t.WorldSettings = {}) {
    super(create(ground, settings));
  }

  /** Catches up with edits, plans and moves. A world with patrols or enemies calls `thinkAndStep` instead. */
  step(seconds: number): void {
    expectRunning();
    const handle = handleOf(this, "this");
    c.checkedNumber(seconds, "seconds");
    let status: number;
    try {
      status = wasm.wend_world_step(handle, seconds);
    } catch (error) {
      throw crash(error);
    }
    check(status);
  }

  /** Of all agents, in an order that changes only when one is added or removed. Each call fills the same object. */
  readTransforms(): Transforms {
    readTransforms(handleOf(this, "this"), this.#transforms);
    return this.#transforms;
  }

  /** It is cut on first use, and kept while an agent or the game holds it. `height` picks among the baked heights. */
  override mesh(radius: number, height?: number): NavMesh {
    return height === undefined ? super.mesh(radius) : this.meshForHeight(radius, height);
  }

  /** Without `shape`, the measures that are given tell it. */
  override addObstacle(settings: t.ObstacleSettings = {}): ObstacleId {
    const given = c.checkedObject(settings, "settings");
    const shape = settings.shape ?? shapesByMeasure.find(([measure]) => given[measure] !== undefined)?.[1];
    return super.addObstacle({ ...settings, shape });
  }

  /** The work of the last step. Steps are timed only from the first call on. */
  override lastStep(): t.StepStatistics {
    stepClock.isRunning = true;
    return super.lastStep();
  }

  /** Changes the settings that are given, but for `position` and `yaw`. A trip goes on. */
  configureAgent(id: AgentId, changes: Partial<t.AgentSettings>): void {
    const given = Object.entries(c.checkedObject(changes, "settings")).filter(([, value]) => value !== undefined);
    const settings = { ...this.agentSettings(id), ...Object.fromEntries(given) };
    call(() =>
      check(
        wasm.wend_world_configure_agent(
          handleOf(this, "this"),
          agentId.lower(id, "id"),
          t.agentSettingsCodec.lower(settings, "settings"),
        ),
      ),
    );
  }

  /** Keeps bytes with an agent, as part of the hash and of snapshots. Keys from 0xFFFF0000 up are Wend's own. */
  setAgentData(id: AgentId, key: number, bytes: Uint8Array, version = 0): void {
    call(() =>
      check(
        wasm.wend_world_set_agent_data(
          handleOf(this, "this"),
          agentId.lower(id, "id"),
          c.uint32.lower(key, "key"),
          t.agentDataCodec.lower({ bytes, version }, "data"),
        ),
      ),
    );
  }

  agentData(id: AgentId, key: number): { bytes: Uint8Array; version: number } | null {
    return call(() => {
      const at = c.room(t.agentDataCodec);
      check(
        wasm.wend_world_agent_data(handleOf(this, "this"), agentId.lower(id, "id"), c.uint32.lower(key, "key"), at),
      );
      return t.agentDataCodec.find(at);
    });
  }
}
