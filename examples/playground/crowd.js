// A world of agents, drawn as one instanced mesh.
import { CapsuleGeometry, InstancedMesh, Matrix4, MeshLambertMaterial, Triangle, Vector3 } from "three";
import { Random, World } from "wend-navigation";

/** The middle of the largest triangle, which is seldom on a roof or a table. */
function roomiestPoint(mesh) {
  const { positions } = mesh.drawFloor().triangles;
  const triangle = new Triangle();
  const best = { area: 0, point: new Vector3() };
  for (let i = 0; i < positions.length; i += 9) {
    [triangle.a, triangle.b, triangle.c].forEach((corner, k) => corner.fromArray(positions, i + 3 * k));
    if (triangle.getArea() > best.area)
      Object.assign(best, { area: triangle.getArea(), point: triangle.getMidpoint(best.point) });
  }
  if (best.area === 0) throw new Error("there is no floor for agents of this radius");
  return best.point;
}

export class Crowd {
  #agents = [];
  #states = {};

  constructor(surface, radius, count) {
    this.world = new World(surface);
    this.mesh = this.world.mesh(radius);
    this.radius = radius;
    const shape = new CapsuleGeometry(radius, Math.max(0, 1.8 - 2 * radius), 3, 8).translate(
      0,
      Math.max(0.9, radius),
      0,
    );
    this.bodies = new InstancedMesh(shape, new MeshLambertMaterial({ color: 0xff8a3c }), count);
    this.bodies.frustumCulled = false;
    this.gather(roomiestPoint(this.mesh));
  }

  gather(centre) {
    const { radius, bodies } = this;
    const random = new Random(1);
    for (const agent of this.#agents) this.world.removeAgent(agent);
    this.#agents = Array.from({ length: bodies.count }, () => {
      const spot = this.mesh.randomPoint(centre, 0, 4 * radius * Math.sqrt(bodies.count), random);
      return this.world.addAgent({ position: spot?.position ?? centre, radius });
    });
  }

  send(destination) {
    for (const agent of this.#agents) this.world.setDestination(agent, destination);
  }

  step(seconds) {
    // Slow frames take several steps, so that the crowd keeps its pace.
    const steps = Math.ceil(Math.min(seconds, 0.25) * 30);
    for (let step = 0; step < steps; ++step) this.world.step(Math.min(seconds, 0.25) / steps);
    const transforms = this.world.readTransforms();
    const matrix = new Matrix4();
    this.#states = {};
    for (let i = 0; i < transforms.count; ++i) {
      this.bodies.setMatrixAt(i, matrix.setPosition(...transforms.positions.subarray(3 * i, 3 * i + 3)));
      this.#states[transforms.state(i)] = (this.#states[transforms.state(i)] ?? 0) + 1;
    }
    this.bodies.instanceMatrix.needsUpdate = true;
  }

  summary() {
    return Object.entries(this.#states)
      .sort()
      .map(([state, count]) => `${count} ${state.replace("_", " ")}`)
      .join(", ");
  }

  dispose() {
    this.bodies.removeFromParent();
    for (const owner of [this.bodies.geometry, this.bodies.material, this.bodies, this.mesh, this.world])
      owner.dispose();
  }
}
