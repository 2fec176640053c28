import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type {
  INavigationEnginePlugin,
  INavMeshParameters,
  IObstacle,
} from "@babylonjs/core/Navigation/INavigationEngine.js";
import type { Scene } from "@babylonjs/core/scene.js";
import {
  bake,
  bakeInWorker,
  init,
  Random,
  Surface,
  WendError,
  type InitOptions,
  type NavMesh,
  type ObstacleSettings,
  type Vec3,
} from "../index.js";
import { WendCrowd } from "./crowd.js";
import { Ground, vectorOf } from "./ground.js";
import { settingsOf, trianglesOf } from "./level.js";

// A .wend file serves every radius, so the navmesh's data is one followed by the radius and this mark.
const radiusMark = 0x44415257;
const trailerBytes = 12;

/** Loads Wend. Use it in place of `new RecastJSPlugin(await Recast())`. */
export async function createNavigationPlugin(options?: InitOptions): Promise<WendPlugin> {
  await init(options);
  return new WendPlugin();
}

export class WendPlugin implements INavigationEnginePlugin {
  name = "WendPlugin";
  /** Scales the time by which the scene steps the crowds. */
  timeFactor = 1;
  #baked: { surface: Surface; radius: number; ground: Ground } | null = null;
  readonly #crowds = new Set<WendCrowd>();
  readonly #obstacles = new Set<ObstacleSettings>();
  readonly #extent = new Vector3(1, 1, 1);
  #random = new Random(1337);
  #timeStep = 1 / 60;
  #mostSteps = 10;
  #isDisposed = false;

  isSupported(): boolean {
    return true;
  }

  /** The worker needs no setting up, so the address is ignored. */
  setWorkerURL: (workerURL: string | URL) => boolean = () => true;

  /** With `completion` it bakes in a worker, and gives that the data for `buildFromNavmeshData`. */
  createNavMesh(meshes: Mesh[], parameters: INavMeshParameters, completion?: (navmeshData: Uint8Array) => void): void {
    const { positions, indices } = trianglesOf(meshes);
    const radius = parameters.walkableRadius * parameters.cs;
    if (!completion) {
      this.#adopt(bake(positions, indices, settingsOf(parameters)), radius);
      return;
    }
    void bakeInWorker(positions, indices, settingsOf(parameters)).then((surface) => {
      const data = dataOf(surface, radius);
      surface.dispose();
      if (!this.#isDisposed) completion(data);
    });
  }

  getNavmeshData(): Uint8Array {
    return dataOf(this.#need().surface, this.#need().radius);
  }

  /** It takes a plain .wend file too, for a radius of 0.5. */
  buildFromNavmeshData(data: Uint8Array): void {
    const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
    const end = data.length - trailerBytes;
    if (end < 0 || view.getUint32(end + 8, true) !== radiusMark) this.#adopt(Surface.fromBytes(data), 0.5);
    else this.#adopt(Surface.fromBytes(data.subarray(0, end)), view.getFloat64(end, true));
  }

  createDebugNavMesh(scene: Scene): Mesh {
    const { positions } = this.navMesh.drawFloor().triangles;
    const data = new VertexData();
    data.positions = positions;
    data.indices = Uint32Array.from({ length: positions.length / 3 }, (_, i) => i + 2 - 2 * (i % 3));
    data.normals = positions.map((_, i) => (i % 3 === 1 ? 1 : 0));
    const mesh = new Mesh("NavMeshDebug", scene);
    data.applyToMesh(mesh);
    return mesh;
  }

  /** Wend's own mesh, for the queries that Babylon lacks. The plugin replaces and disposes of it, so don't keep it. */
  get navMesh(): NavMesh {
    return this.#need().ground.mesh;
  }

  /** Zero if there is no floor within the query extent, as with Recast. So are the next two. */
  getClosestPoint(position: Vector3): Vector3 {
    return vectorOf(this.#snap(position) ?? Vector3.ZeroReadOnly);
  }

  getRandomPointAround(position: Vector3, maxRadius: number): Vector3 {
    const centre = this.#snap(position);
    return vectorOf(
      (centre && this.navMesh.randomPoint(centre, 0, maxRadius, this.#random)?.position) ??
        centre ??
        Vector3.ZeroReadOnly,
    );
  }

  moveAlong(position: Vector3, destination: Vector3): Vector3 {
    const start = this.#snap(position);
    return vectorOf((start && this.navMesh.slide(start, destination)?.position) ?? Vector3.ZeroReadOnly);
  }

  getClosestPointToRef(position: Vector3, result: Vector3): void {
    result.copyFrom(this.getClosestPoint(position));
  }

  getRandomPointAroundToRef(position: Vector3, maxRadius: number, result: Vector3): void {
    result.copyFrom(this.getRandomPointAround(position, maxRadius));
  }

  moveAlongToRef(position: Vector3, destination: Vector3, result: Vector3): void {
    result.copyFrom(this.moveAlong(position, destination));
  }

  computePath(start: Vector3, end: Vector3): Vector3[] {
    return this.navMesh.findPath(start, end, { snapDistance: this.#extent.length() }).points.map(vectorOf);
  }

  computePathSmooth(start: Vector3, end: Vector3): Vector3[] {
    return this.navMesh
      .findPath(start, end, { snapDistance: this.#extent.length(), followGround: true })
      .points.map(vectorOf);
  }

  createCrowd(maxAgents: number, _maxAgentRadius: number, scene: Scene): WendCrowd {
    const crowd: WendCrowd = new WendCrowd(this, this.#newGround(), maxAgents, scene, () => this.#crowds.delete(crowd));
    this.#crowds.add(crowd);
    return crowd;
  }

  /** `position` is the centre of its base. */
  addCylinderObstacle(position: Vector3, radius: number, height: number): IObstacle {
    const ref = this.#carve({ shape: "cylinder", pose: { position: position.clone() }, radius, height });
    return { type: "cylinder", ref, position, radius, height };
  }

  /** `position` is its centre, and `extent` half its size. */
  addBoxObstacle(position: Vector3, extent: Vector3, angle: number): IObstacle {
    const pose = { position: position.subtractFromFloats(0, extent.y, 0), yaw: (-angle * 180) / Math.PI };
    return {
      type: "box",
      ref: this.#carve({ shape: "box", pose, boxSize: extent.scale(2) }),
      position,
      halfExtents: extent,
      angle,
    };
  }

  removeObstacle(obstacle: IObstacle): void {
    const settings = obstacle.ref as ObstacleSettings;
    if (this.#obstacles.delete(settings)) for (const ground of this.#grounds()) ground.remove(settings);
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

  /** 0 makes one step of each update. */
  setTimeStep(newTimeStep = 1 / 60): void {
    this.#timeStep = newTimeStep;
  }

  getTimeStep(): number {
    return this.#timeStep;
  }

  /** 0 is no limit. */
  setMaximumSubStepCount(newStepCount = 10): void {
    this.#mostSteps = newStepCount;
  }

  getMaximumSubStepCount(): number {
    return this.#mostSteps;
  }

  setRandomSeed(seed: number): void {
    this.#random = new Random(seed);
  }

  /** With its crowds. */
  dispose(): void {
    for (const crowd of this.#crowds) crowd.dispose();
    this.#baked?.ground.dispose();
    this.#baked?.surface.dispose();
    this.#baked = null;
    this.#obstacles.clear();
    this.#isDisposed = true;
  }

  #need(): { surface: Surface; radius: number; ground: Ground } {
    if (!this.#baked) throw new WendError("wrong_state", "there is no navmesh yet: call createNavMesh first");
    return this.#baked;
  }

  #newGround(): Ground {
    return new Ground(this.#need().surface, this.#need().radius, this.#obstacles);
  }

  #grounds(): Ground[] {
    return [this.#need().ground, ...[...this.#crowds].map((crowd) => crowd.ground)];
  }

  #adopt(surface: Surface, radius: number): void {
    const outdated = this.#baked;
    this.#baked = { surface, radius, ground: new Ground(surface, radius, this.#obstacles) };
    outdated?.ground.dispose();
    outdated?.surface.dispose();
    for (const crowd of this.#crowds) crowd.moveTo(this.#newGround());
  }

  #snap(position: Vector3): Vec3 | undefined {
    return this.navMesh.nearest(position, this.#extent.length())?.position;
  }

  #carve(shape: ObstacleSettings): ObstacleSettings {
    const obstacle = { ...shape, carve: true, carveOnlyWhenStill: false };
    for (const ground of this.#grounds()) ground.add(obstacle);
    this.#obstacles.add(obstacle);
    return obstacle;
  }
}

function dataOf(surface: Surface, radius: number): Uint8Array {
  const bytes = surface.toBytes();
  const data = new Uint8Array(bytes.length + trailerBytes);
  data.set(bytes);
  const trailer = new DataView(data.buffer, bytes.length);
  trailer.setFloat64(0, radius, true);
  trailer.setUint32(8, radiusMark, true);
  return data;
}
