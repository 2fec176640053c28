import assert from "node:assert/strict";
import { test } from "node:test";
import * as THREE from "three";
import { bake, World } from "../dist/index.js";
import { AgentObjects, bakeObject, DebugObject, trianglesOf } from "../dist/three/index.js";
import { boxes } from "./levels.js";
import { assertNear, at, play } from "./support.js";

const ground = (material) => new THREE.Mesh(new THREE.PlaneGeometry(20, 20).rotateX(-Math.PI / 2), material);
const crate = new THREE.BoxGeometry(3, 4, 3).translate(4, 2, 0);
const moved = (x, z) => new THREE.Matrix4().makeTranslation(x, 0, z);

/** Crates at (4, 5) and (-4, -5), as each way of placing them should give. */
function assertTwoCrates(...objects) {
  const expected = boxes([
    [-10, -1, -10, 10, 0, 10],
    [2.5, 0, 3.5, 5.5, 4, 6.5],
    [-5.5, 0, -6.5, -2.5, 4, -3.5],
  ]);
  const surface = bakeObject(new THREE.Scene().add(ground(), ...objects));
  assertNear(surface.info().floorArea, bake(expected.positions, expected.indices).info().floorArea, 0.5);
  for (const side of [1, -1]) {
    assertNear(surface.cut(0).height(at(4 * side, 4, 5 * side), 0.5), 4, 0.01);
    assert.equal(surface.cut(0).nearest(at(4 * side, 0, 5 * side), 0.5), null);
  }
}

test("a mirrored part keeps its outside", () => {
  const pair = [0, 1].map(() => new THREE.Mesh(crate).translateZ(5));
  const mirror = new THREE.Group().add(pair[1].translateZ(-10));
  mirror.scale.x = -1;
  assertTwoCrates(pair[0], mirror);
});

test("instances are baked up to their count, mirrored or not", () => {
  const mesh = new THREE.InstancedMesh(crate.toNonIndexed(), undefined, 3);
  mesh.setMatrixAt(0, moved(0, 5));
  mesh.setMatrixAt(1, moved(0, -5).scale(at(-1, 1, 1)));
  mesh.count = 2;
  assertTwoCrates(mesh);
});

test("a batch is baked without its deleted instances", () => {
  const mesh = new THREE.BatchedMesh(4, 200, 400);
  mesh.addGeometry(new THREE.BoxGeometry());
  const shape = mesh.addGeometry(crate);
  for (const matrix of [moved(0, 0), moved(0, 5), moved(-8, -5)]) mesh.setMatrixAt(mesh.addInstance(shape), matrix);
  mesh.deleteInstance(0);
  assertTwoCrates(mesh);
});

test("a double-sided plane is floor whichever way it was turned or mirrored", () => {
  for (const [turn, scale] of [
    [0, 1],
    [Math.PI, 1],
    [0, -1],
    [Math.PI, -1],
  ]) {
    const plane = ground(new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })).rotateX(turn);
    plane.scale.x = scale;
    assertNear(
      bakeObject(new THREE.Group().add(plane, new THREE.Mesh(crate)))
        .cut(0)
        .nearest(at(-5, 0, 0), 1).distance,
      0,
      0.01,
    );
  }
});

test("double-sided crates that are wound well stay solid", () => {
  const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
  assertTwoCrates(
    ...[moved(0, 5), moved(-8, -5)].map((matrix) => new THREE.Mesh(crate.clone().applyMatrix4(matrix), material)),
  );
});

test("what isn't the level is left out, and areas are kept", () => {
  const lod = new THREE.LOD().addLevel(ground(), 0).addLevel(ground(), 50);
  lod.userData.area = 3;
  const hero = Object.assign(new THREE.Group().add(new THREE.Mesh(crate)), { name: "hero" });
  const drawing = new DebugObject(bakeObject(ground()).cut(0.5).drawFloor());
  assert.ok(drawing.triangles.geometry.attributes.position.count >= 6);
  const { areas } = trianglesOf(new THREE.Scene().add(lod, hero, drawing), { include: ({ name }) => name !== "hero" });
  assert.deepEqual([...areas], [3, 3]);
});

test("objects follow their own agents under any parent, as others come and go", () => {
  const world = new World(bakeObject(ground()));
  const agents = new AgentObjects(world);
  const parent = new THREE.Group().translateX(3).rotateY(1);
  parent.scale.set(-2, 1, 3);
  const objects = [-4, 0, 4].map((z) => new THREE.Object3D().translateZ(z).translateY(1));
  parent.add(objects[2]).worldToLocal(objects[2].position);
  const ids = objects.map((object) => agents.add(object, { baseOffset: 1 }));
  agents.update();
  assertNear(objects[1].getWorldDirection(new THREE.Vector3()), at(0, 0, 1), 1e-3);
  objects[2].matrixAutoUpdate = false;
  agents.remove(ids[0]);
  world.setDestination(ids[2], at(-8, 0, 4));
  play(world, 5);
  agents.update();
  [at(0, 1, -4), at(0, 1, 0), at(-8, 1, 4)].forEach((place, i) =>
    assertNear(objects[i].getWorldPosition(new THREE.Vector3()), place, 0.05),
  );
  assertNear(objects[2].getWorldDirection(new THREE.Vector3()), at(-1, 0, 0), 0.01);
});
