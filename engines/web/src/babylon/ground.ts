import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { World, type NavMesh, type ObstacleId, type ObstacleSettings, type Surface, type Vec3 } from "../index.js";

export const vectorOf = ({ x, y, z }: Vec3): Vector3 => new Vector3(x, y, z);

/** A world on the plugin's bake. Each crowd has its own, since Babylon steps them apart. */
export class Ground {
  readonly world: World;
  readonly height: number;
  readonly #radius: number;
  readonly #obstacles = new Map<ObstacleSettings, ObstacleId>();
  #mesh: NavMesh | null = null;
  #isStale = true;

  constructor(surface: Surface, radius: number, obstacles: Iterable<ObstacleSettings>) {
    this.world = new World(surface);
    this.height = surface.info().height;
    this.#radius = radius;
    for (const obstacle of obstacles) this.add(obstacle);
  }

  /** For the bake's radius, with every obstacle carved. */
  get mesh(): NavMesh {
    if (this.#isStale || !this.#mesh) {
      const outdated = this.#mesh;
      this.#mesh = this.world.mesh(this.#radius);
      outdated?.dispose();
      this.#isStale = false;
    }
    return this.#mesh;
  }

  add(obstacle: ObstacleSettings): void {
    this.#obstacles.set(obstacle, this.world.addObstacle(obstacle));
    this.#isStale = true;
  }

  remove(obstacle: ObstacleSettings): void {
    const id = this.#obstacles.get(obstacle);
    if (id !== undefined) this.world.removeObstacle(id);
    this.#obstacles.delete(obstacle);
    this.#isStale = true;
  }

  dispose(): void {
    this.#mesh?.dispose();
    this.world.dispose();
  }
}
