import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import type { IAgentParameters, ICrowd } from "@babylonjs/core/Navigation/INavigationEngine.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { badArgument } from "../errors.js";
import type { AgentId, AgentSettings, AgentStatus, Vec3, World } from "../index.js";
import { vectorOf, type Ground } from "./ground.js";

const anyDistance = 1e6;

interface Clock {
  timeFactor: number;
  getTimeStep(): number;
  getMaximumSubStepCount(): number;
}

interface Agent {
  readonly index: number;
  readonly transform: TransformNode;
  id: AgentId;
  parameters: IAgentParameters;
  destination: Vector3 | null;
  hasReached: boolean;
}

/** The scene steps it before its animations, and it then moves the agents' nodes. */
export class WendCrowd implements ICrowd {
  /** Once for each `agentGoto`: within `reachRadius` of the destination, or on arrival in a crowd that fills it. */
  readonly onReachTargetObservable = new Observable<{ agentIndex: number; destination: Vector3 }>();
  #ground: Ground;
  readonly #clock: Clock;
  readonly #maxAgents: number;
  readonly #leave: () => void;
  readonly #agents: (Agent | undefined)[] = [];
  readonly #byId = new Map<number, Agent>();
  readonly #extent = new Vector3(1, 1, 1);

  /** @internal The plugin's `createCrowd` makes one. */
  constructor(clock: Clock, ground: Ground, maxAgents: number, scene: Scene, onDispose: () => void) {
    this.#clock = clock;
    this.#ground = ground;
    this.#maxAgents = maxAgents;
    const observer = scene.onBeforeAnimationsObservable.add(() =>
      this.update((scene.getEngine().getDeltaTime() / 1000) * clock.timeFactor),
    );
    this.#leave = () => {
      scene.onBeforeAnimationsObservable.remove(observer);
      onDispose();
    };
  }

  /** @internal */
  get ground(): Ground {
    return this.#ground;
  }

  get #world(): World {
    return this.#ground.world;
  }

  /** -1 if the crowd is full. */
  addAgent(position: Vector3, parameters: IAgentParameters, transform: TransformNode): number {
    if (this.#byId.size >= this.#maxAgents) return -1;
    const free = this.#agents.indexOf(undefined);
    const index = free < 0 ? this.#agents.length : free;
    const agent = {
      index,
      transform,
      id: this.#enter(position, parameters),
      parameters: { ...parameters },
      destination: null,
      hasReached: false,
    };
    this.#agents[index] = agent;
    this.#byId.set(agent.id, agent);
    this.#configure(agent);
    return index;
  }

  removeAgent(index: number): void {
    const agent = this.#agents[index];
    if (!agent) return;
    this.#world.removeAgent(agent.id);
    this.#byId.delete(agent.id);
    this.#agents[index] = undefined;
  }

  getAgents(): number[] {
    return this.#agents.flatMap((agent) => agent?.index ?? []);
  }

  updateAgentParameters(index: number, parameters: Partial<IAgentParameters>): void {
    const agent = this.#at(index);
    const given = Object.entries<number | undefined>(parameters).filter(([, value]) => value !== undefined);
    const changed = { ...agent.parameters, ...Object.fromEntries(given) };
    this.#configure({ ...agent, parameters: changed });
    agent.parameters = changed;
  }

  agentGoto(index: number, destination: Vector3): void {
    const agent = this.#at(index);
    this.#send(agent.id, destination);
    agent.destination = destination.clone();
    agent.hasReached = false;
  }

  agentTeleport(index: number, destination: Vector3): void {
    const agent = this.#at(index);
    this.#world.warp(agent.id, this.#snap(destination));
    agent.destination = null;
  }

  update(deltaTime: number): void {
    if (deltaTime <= 0) return;
    const longest = this.#clock.getTimeStep() || deltaTime;
    const steps = Math.min(
      Math.max(1, Math.round(deltaTime / longest)),
      this.#clock.getMaximumSubStepCount() || Infinity,
    );
    for (let step = 0; step < steps; ++step) this.#world.step(Math.min(deltaTime / steps, 1.5 * longest));
    // Observers may change the crowd, so they wait until it has been read.
    for (const { index, destination } of this.#moveNodes()) {
      if (destination) this.onReachTargetObservable.notifyObservers({ agentIndex: index, destination });
    }
  }

  getAgentPosition(index: number): Vector3 {
    return vectorOf(this.#status(index).position);
  }

  getAgentVelocity(index: number): Vector3 {
    return vectorOf(this.#status(index).velocity);
  }

  getAgentNextTargetPath(index: number): Vector3 {
    const { nextCorner, position } = this.#status(index);
    return vectorOf(nextCorner ?? position);
  }

  getAgentPositionToRef(index: number, result: Vector3): void {
    result.copyFrom(this.getAgentPosition(index));
  }

  getAgentVelocityToRef(index: number, result: Vector3): void {
    result.copyFrom(this.getAgentVelocity(index));
  }

  getAgentNextTargetPathToRef(index: number, result: Vector3): void {
    result.copyFrom(this.getAgentNextTargetPath(index));
  }

  /** As Detour's: 0 off the mesh, 1 on it, and 2 on a link. */
  getAgentState(index: number): number {
    const { state } = this.#status(index);
    if (state === "off_mesh") return 0;
    return state === "on_link" ? 2 : 1;
  }

  overOffmeshConnection(index: number): boolean {
    return this.#status(index).state === "on_link";
  }

  getCorners(index: number): Vector3[] {
    return this.#world.agentPath(this.#at(index).id).slice(1, 5).map(vectorOf);
  }

  setDefaultQueryExtent(extent: Vector3): void {
    this.#extent.copyFrom(extent);
  }

  getDefaultQueryExtent(): Vector3 {
    return this.#extent.clone();
  }

  getDefaultQueryExtentToRef(result: Vector3): void {
    result.copyFrom(this.#extent);
  }

  dispose(): void {
    this.#leave();
    this.onReachTargetObservable.clear();
    this.#ground.dispose();
  }

  /** @internal The agents keep their indices, places and destinations. */
  moveTo(ground: Ground): void {
    const left = this.#ground;
    const agents = [...this.#byId.values()];
    this.#ground = ground;
    this.#byId.clear();
    for (const agent of agents) {
      agent.id = this.#enter(left.world.agent(agent.id).position, agent.parameters);
      this.#byId.set(agent.id, agent);
      this.#configure(agent);
      if (agent.destination) this.#send(agent.id, agent.destination);
    }
    left.dispose();
  }

  #at(index: number): Agent {
    const agent = this.#agents[index];
    if (!agent) throw badArgument("index", "that of an agent in this crowd", index);
    return agent;
  }

  #status(index: number): AgentStatus {
    return this.#world.agent(this.#at(index).id);
  }

  #snap(position: Vec3, reach = anyDistance): Vec3 {
    return this.#ground.mesh.nearest(position, reach)?.position ?? position;
  }

  #send(id: AgentId, destination: Vec3): void {
    this.#world.setDestination(id, this.#snap(destination, this.#extent.length()));
  }

  /** Recast lets an agent be taller than the bake, and stops one with a speed of 0. */
  #settingsOf({ radius, height, maxSpeed, maxAcceleration }: IAgentParameters): Partial<AgentSettings> {
    return {
      radius,
      height: Math.min(height, this.#ground.height) || null,
      speed: maxSpeed || null,
      acceleration: maxAcceleration || null,
    };
  }

  #enter(position: Vec3, parameters: IAgentParameters): AgentId {
    return this.#world.addAgent({ position: this.#snap(position), ...this.#settingsOf(parameters) });
  }

  #configure({ id, parameters }: Agent): void {
    this.#world.configureAgent(id, this.#settingsOf(parameters));
    this.#world.pauseAgent(id, parameters.maxSpeed === 0 || parameters.maxAcceleration === 0);
  }

  /** Gives those that have just reached their destinations. */
  #moveNodes(): Agent[] {
    const reached: Agent[] = [];
    const transforms = this.#world.readTransforms();
    for (let i = 0; i < transforms.count; ++i) {
      const agent = this.#byId.get(transforms.id(i));
      if (!agent) continue;
      const position = Vector3.FromArrayToRef(transforms.positions, 3 * i, agent.transform.position);
      const { destination, parameters } = agent;
      if (!destination || agent.hasReached) continue;
      const isNear =
        Math.hypot(position.x - destination.x, position.z - destination.z) <
          (parameters.reachRadius ?? parameters.radius) && Math.abs(position.y - destination.y) < parameters.height;
      agent.hasReached = isNear || transforms.state(i) === "arrived";
      if (agent.hasReached) reached.push({ ...agent });
    }
    return reached;
  }
}
