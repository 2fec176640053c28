// game.js PROFILE: plays a small game that uses only the essential calls, and writes which functions ran.
import { writeFileSync } from "node:fs";
import { bake, init, Random, Surface, World } from "../dist/index.js";
import { heap, wasm } from "../dist/runtime.js";
import { town } from "../tests/levels.js";

await init();
const { positions, indices } = town(4);
const surface = Surface.fromBytes(bake(positions, indices, { onProgress() {} }).toBytes());
const world = new World(surface);
const mesh = world.mesh(0.5);
const random = new Random(1);
const anywhere = () => mesh.randomPoint({ x: 1, y: 0, z: 1 }, 0, 1000, random).position;
const agents = Array.from({ length: 200 }, () => world.addAgent({ position: anywhere() }));
const meeting = anywhere();
for (let step = 0; step < 1500; ++step) {
  const agent = agents[step % agents.length];
  world.setDestination(agent, step % 3 === 0 ? meeting : anywhere());
  mesh.findPath(anywhere(), anywhere(), { quick: step % 2 === 0 });
  world.step(1 / 30);
  world.readTransforms();
  world.events();
}
world.warp(agents[0], anywhere());
world.clearPath(agents[1]);
world.removeAgent(agents[2]);
for (const object of [mesh, world, surface]) object.dispose();

const room = 1 << 20;
const at = wasm.malloc(room);
const size = wasm.__write_profile(at, room);
writeFileSync(process.argv[2], heap.subarray(at, at + size));
