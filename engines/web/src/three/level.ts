// The triangles of an Object3D.
import {
  BackSide,
  DoubleSide,
  Matrix4,
  Vector3,
  type BatchedMesh,
  type InstancedMesh,
  type LOD,
  type Mesh,
  type Object3D,
} from "three";
import { bake, bakeInWorker, type BakeOptions, type Surface, type WorkerBakeOptions } from "../index.js";
import { badArgument } from "../errors.js";
import { joinParts, type Level, type Part, type PlacedPart } from "../triangle_soup.js";

export interface LevelOptions {
  /** False leaves out an object, with its children. By default all are baked, even the invisible. */
  include?: (object: Object3D) => boolean;
  /** From 0 to 255. By default it is the mesh's `userData.area`, or 0. */
  areaOf?: (mesh: Mesh) => number;
}

/** The corners from `start` on, posed by any bones and morph targets. Vertices that they don't use are left out. */
function partOf(mesh: Mesh, start: number, count: number): Part {
  const { index, attributes } = mesh.geometry;
  const corners = Math.min(count, (index?.count ?? attributes.position?.count ?? 0) - start);
  const indices = new Uint32Array(Math.max(0, corners - (corners % 3)));
  const positions: number[] = [];
  const places = new Map<number, number>();
  const point = new Vector3();
  for (let i = 0; i < indices.length; ++i) {
    const vertex = index ? index.getX(start + i) : start + i;
    if (!places.has(vertex)) {
      places.set(vertex, places.size);
      mesh.getVertexPosition(vertex, point).toArray(positions, positions.length);
    }
    indices[i] = places.get(vertex) ?? 0;
  }
  return { positions, indices };
}

function* batchedCopies(mesh: BatchedMesh): Generator<[Part, Matrix4]> {
  const parts = new Map<number, Part>();
  for (let id = 0, left = mesh.instanceCount; left > 0 && id < mesh.maxInstanceCount; ++id) {
    let geometry: number;
    try {
      geometry = mesh.getGeometryIdAt(id);
    } catch {
      continue; // Only this tells that an instance was deleted.
    }
    --left;
    const range = mesh.getGeometryRangeAt(geometry);
    const part = parts.get(geometry) ?? partOf(mesh, range.start, range.count);
    parts.set(geometry, part);
    yield [part, mesh.getMatrixAt(id, new Matrix4())];
  }
}

/** Each with its place within the mesh. */
function* copiesOf(mesh: Mesh): Generator<[Part, Matrix4]> {
  const part = partOf(mesh, mesh.geometry.drawRange.start, mesh.geometry.drawRange.count);
  if (!("isInstancedMesh" in mesh)) yield [part, new Matrix4()];
  else
    for (let i = 0; i < mesh.count; ++i)
      yield [part, new Matrix4().fromArray((mesh as InstancedMesh).instanceMatrix.array, 16 * i)];
}

/** A closed shape has as much of itself turned up as down. */
function runsClockwiseFromAbove({ positions, indices }: Part, matrix: Matrix4): boolean {
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let net = 0;
  let total = 0;
  for (let i = 0; i < indices.length; i += 3) {
    [a, b, c].forEach((point, k) => point.fromArray(positions, 3 * (indices[i + k] ?? 0)).applyMatrix4(matrix));
    const up = b.sub(a).cross(c.sub(a)).y;
    net += up;
    total += Math.abs(up);
  }
  return (matrix.determinant() < 0 ? -net : net) < -0.5 * total;
}

function* placedParts(mesh: Mesh, area: number): Generator<PlacedPart> {
  if (!Number.isInteger(area) || area < 0 || area > 255)
    throw badArgument(`the area of "${mesh.name}"`, "a whole number from 0 to 255", area);
  const side = [mesh.material].flat()[0]?.side;
  for (const [part, local] of "isBatchedMesh" in mesh ? batchedCopies(mesh as BatchedMesh) : copiesOf(mesh)) {
    const matrix = local.premultiply(mesh.matrixWorld);
    // A sheet that is seen from both sides is walked on from above, whichever way it was turned.
    const isReversed = side === BackSide || (side === DoubleSide && runsClockwiseFromAbove(part, matrix));
    yield { ...part, matrix: matrix.elements, isClockwise: isReversed !== matrix.determinant() < 0, area };
  }
}

function* meshesUnder(object: Object3D, include: (object: Object3D) => boolean): Generator<Mesh> {
  if ("isWendDebugObject" in object || "isLineSegments2" in object || !include(object)) return;
  if ("isMesh" in object) yield object as Mesh;
  const coarser = "isLOD" in object ? (object as LOD).levels.slice(1).map((level) => level.object) : [];
  for (const child of object.children) if (!coarser.includes(child)) yield* meshesUnder(child, include);
}

/** Of all the meshes under `root`, in world space, as `bake` and `Surface.rebake` take them. */
export function trianglesOf(root: Object3D, options: LevelOptions = {}): Level {
  if (!(root as Partial<Object3D> | null)?.isObject3D) throw badArgument("root", "an Object3D", root);
  const { include = () => true, areaOf = (mesh: Mesh) => (mesh.userData.area as number | undefined) ?? 0 } = options;
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  return joinParts([...meshesUnder(root, include)].flatMap((mesh) => [...placedParts(mesh, areaOf(mesh))]));
}

export function bakeObject(
  root: Object3D,
  { include, areaOf, ...options }: LevelOptions & Omit<BakeOptions, "areas"> = {},
): Surface {
  const { positions, indices, areas } = trianglesOf(root, { include, areaOf });
  return bake(positions, indices, { ...options, areas });
}

export async function bakeObjectInWorker(
  root: Object3D,
  { include, areaOf, ...options }: LevelOptions & Omit<WorkerBakeOptions, "areas"> = {},
): Promise<Surface> {
  const { positions, indices, areas } = trianglesOf(root, { include, areaOf });
  return bakeInWorker(positions, indices, { ...options, areas });
}
