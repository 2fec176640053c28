import assert from "node:assert/strict";
import { test } from "node:test";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import "@babylonjs/core/Meshes/instancedMesh.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createNavigationPlugin } from "../dist/babylon/index.js";
import { assertNear } from "./support.js";

const at = (x, y, z) => new Vector3(x, y, z);
const parameters = {
  cs: 0.2,
  ch: 0.2,
  walkableSlopeAngle: 90,
  walkableHeight: 1,
  walkableClimb: 1,
  walkableRadius: 2,
  minRegionArea: 8,
};
const walker = {
  radius: 0.3,
  height: 2,
  maxAcceleration: 8,
  maxSpeed: 4,
  collisionQueryRange: 1,
  pathOptimizationRange: 0,
  separationWeight: 1,
};

/** A wall across x = 0, with a way round at each end. */
async function yard(useRightHandedSystem = false) {
  const engine = new NullEngine();
  engine.getDeltaTime = () => 50;
  engine.getCaps().instancedArrays = true;
  const scene = Object.assign(new Scene(engine), { useRightHandedSystem });
  new FreeCamera("camera", at(0, 20, 0), scene);
  const meshes = [
    CreateGround("ground", { width: 20, height: 20 }, scene),
    CreateBox("wall", { width: 2, height: 4, depth: 10 }, scene),
  ];
  const plugin = await createNavigationPlugin();
  plugin.createNavMesh(meshes, parameters);
  return { scene, meshes, plugin };
}

const lengthOf = (path) => path.slice(1).reduce((sum, point, i) => sum + Vector3.Distance(point, path[i]), 0);

test("queries see the wall, in either handedness", async () => {
  for (const isRightHanded of [false, true]) {
    const { plugin, scene } = await yard(isRightHanded);
    assertNear(lengthOf(plugin.computePath(at(-6, 0, 0), at(6, 0, 0))), 17.2, 0.4);
    assertNear(plugin.getClosestPoint(at(-1.1, 0.3, 0)), at(-1.4, 0, 0), 0.05);
    assertNear(plugin.moveAlong(at(-3, 0, 0), at(0, 0, 1)), at(-1.4, 0, 1), 0.05);
    assertNear(plugin.getRandomPointAround(at(5, 0, 5), 2), at(5, 0, 5), 2);
    assert.deepEqual(plugin.computePath(at(50, 0, 0), at(6, 0, 0)), []);
    assert.ok(plugin.createDebugNavMesh(scene).getTotalIndices() > 12);
  }
});

test("instances, thin instances, mirrored meshes and those wound as in glTF all have their tops", async () => {
  const { plugin, scene, meshes } = await yard();
  const [source, thin, mirrored, imported] = [0, 1, 2, 3].map(() => CreateBox("crate", { size: 2 }, scene));
  const instance = source.createInstance("instance");
  instance.position.set(-6, 1, -6);
  thin.thinInstanceAdd([Matrix.Translation(-6, 1, 6), Matrix.Translation(-6, 1, 0)]);
  mirrored.position.set(6, 1, 6);
  mirrored.scaling.x = -1;
  imported.flipFaces().position.set(6, 1, -6);
  plugin.createNavMesh([meshes[0], instance, thin, mirrored, imported], parameters);
  for (const [x, z] of [
    [-6, -6],
    [-6, 6],
    [-6, 0],
    [6, 6],
    [6, -6],
  ])
    assertNear(plugin.getClosestPoint(at(x, 2, z)), at(x, 2, z), 0.01);
});

test("the scene moves a crowd's nodes, and tells once of each arrival", async () => {
  const { plugin, scene, meshes } = await yard();
  const crowds = [0, 1].map(() => plugin.createCrowd(1, 0.5, scene));
  const node = new TransformNode("agent", scene);
  const index = crowds[0].addAgent(at(-6, 0, 0), walker, node);
  assert.equal(crowds[0].addAgent(at(-6, 0, 2), walker, node), -1);
  const reached = [];
  crowds[0].onReachTargetObservable.add(({ agentIndex }) => reached.push(agentIndex));
  crowds[0].agentGoto(index, at(6, 0, 0));
  const render = (frames) => Array.from({ length: frames }, () => scene.render());
  render(20);
  assertNear(crowds[0].getAgentVelocity(index).length(), 4, 0.01);
  assertNear(Vector3.Distance(node.position, at(-6, 0, 0)), 3, 0.3);
  crowds[0].updateAgentParameters(index, { maxSpeed: 0 });
  render(30);
  assert.equal(crowds[0].getAgentVelocity(index).length(), 0);
  crowds[0].updateAgentParameters(index, { maxSpeed: 4 });
  plugin.createNavMesh(meshes, parameters);
  render(140);
  assertNear(node.position, at(6, 0, 0), 0.05);
  assert.deepEqual(reached, [index]);
  plugin.dispose();
  render(1);
});

test("as with Recast, agents take ramps and steps, and may start and be sent above the floor", async () => {
  const { plugin, scene, meshes } = await yard();
  const ramp = CreateGround("ramp", { width: 8, height: 3 }, scene);
  ramp.rotation.z = Math.PI / 6;
  ramp.position.set(0, 2, 5);
  const step = CreateBox("step", { width: 4, height: 0.7, depth: 4 }, scene);
  step.position.set(5, 0, -5);
  plugin.createNavMesh([meshes[0], ramp, step], parameters);
  const crowd = plugin.createCrowd(2, 0.5, scene);
  const goals = [at(2, 2 + 2 * Math.tan(Math.PI / 6), 5), at(5, 0.35, -5)];
  const agents = [5, -5].map((z) =>
    crowd.addAgent(at(-8, 5, z), { ...walker, height: 0 }, new TransformNode("agent", scene)),
  );
  crowd.agentGoto(agents[0], goals[0]);
  crowd.agentGoto(agents[1], goals[1].add(at(0, 1, 0)));
  for (let frame = 0; frame < 200; ++frame) scene.render();
  agents.forEach((agent, i) => assertNear(crowd.getAgentPosition(agent), goals[i], 0.1));
  crowd.removeAgent(agents[0]);
  crowd.removeAgent(agents[0]);
  assert.deepEqual(crowd.getAgents(), [agents[1]]);
});

test("an obstacle covers what a box of Babylon's with that turn does, until it is removed", async () => {
  const { plugin, scene } = await yard();
  const obstacle = plugin.addBoxObstacle(at(5, 1, 0), at(3, 1, 0.3), 0.6);
  const twin = new TransformNode("twin", scene);
  twin.position.x = 5;
  twin.rotation.y = 0.6;
  const end = Vector3.TransformCoordinates(at(2.5, 0, 0), twin.computeWorldMatrix(true));
  assertNear(Vector3.Distance(plugin.getClosestPoint(end.add(at(0, 0, 0.4))), end.add(at(0, 0, 0.4))), 0.37, 0.1);
  plugin.removeObstacle(obstacle);
  assertNear(plugin.getClosestPoint(end), end, 0.01);
});

test("a worker's data gives another plugin the same paths", async () => {
  const { plugin, meshes } = await yard();
  const other = await createNavigationPlugin();
  other.buildFromNavmeshData(await new Promise((done) => other.createNavMesh(meshes, parameters, done)));
  assert.deepEqual(other.getNavmeshData(), plugin.getNavmeshData());
  assert.deepEqual(other.computePath(at(-6, 0, 0), at(6, 0, 0)), plugin.computePath(at(-6, 0, 0), at(6, 0, 0)));
});
