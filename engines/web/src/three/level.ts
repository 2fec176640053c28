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
import { bake, bakeInWorker, type BakeOptions, type Faces, type Surface, type WorkerBakeOptions } from "../index.js";
import { badArgument } from "../errors.js";
import { call, wasm } from "../runtime.js";
import { triangles } from "../values.js";
import { joinParts, type Level, type Part, type PlacedPart } from "../triangle_soup.js";

export interface LevelOptions {
  /** False leaves out an object, with its children. By default all are baked, even the invisible. */
  include?: (object: Object3D) => boolean;
  /** From 0 to 255. By default it is the `userData.area` of the mesh or of what holds it, or 0. */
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

interface SidedPart extends PlacedPart {
  isDoubleSided: boolean;
}

function inheritedArea(object: Object3D | null): number {
  return object ? ((object.userData.area as number | undefined) ?? inheritedArea(object.parent)) : 0;
}

/** By the rule of the command line. */
function needsBothFaces(parts: SidedPart[]): boolean {
  const level = joinParts(parts.filter((part) => part.isDoubleSided).map((part) => ({ ...part, area: 1 })));
  return (
    level.positions.every(Number.isFinite) &&
    call(() => wasm.wend_web_needs_both_faces(triangles.lower(level, "level")) !== 0)
  );
}

function* placedParts(mesh: Mesh, area: number): Generator<SidedPart> {
  if (!Number.isInteger(area) || area < 0 || area > 255)
    throw badArgument(`the area of "${mesh.name}"`, "a whole number from 0 to 255", area);
  const side = [mesh.material].flat()[0]?.side;
  for (const [part, local] of "isBatchedMesh" in mesh ? batchedCopies(mesh as BatchedMesh) : copiesOf(mesh)) {
    const matrix = local.premultiply(mesh.matrixWorld);
    const isClockwise = (side === BackSide) !== matrix.determinant() < 0;
    yield { ...part, matrix: matrix.elements, isClockwise, area, isDoubleSided: side === DoubleSide };
  }
}

function* meshesUnder(object: Object3D, include: (object: Object3D) => boolean): Generator<Mesh> {
  if ("isWendDebugObject" in object || "isLineSegments2" in object || !include(object)) return;
  if ("isMesh" in object) yield object as Mesh;
  const coarser = "isLOD" in object ? (object as LOD).levels.slice(1).map((level) => level.object) : [];
  for (const child of object.children) if (!coarser.includes(child)) yield* meshesUnder(child, include);
}

/** Of all the meshes under `root`, in world space, as `bake` and `Surface.rebake` take them, with the `faces` for them. */
export function trianglesOf(root: Object3D, options: LevelOptions = {}): Level & { faces: Faces } {
  if (!(root as Partial<Object3D> | null)?.isObject3D) throw badArgument("root", "an Object3D", root);
  const { include = () => true, areaOf = inheritedArea } = options;
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  const parts = [...meshesUnder(root, include)].flatMap((mesh) => [...placedParts(mesh, areaOf(mesh))]);
  return { ...joinParts(parts), faces: needsBothFaces(parts) ? "both" : "automatic" };
}

export function bakeObject(
  root: Object3D,
  { include, areaOf, ...options }: LevelOptions & Omit<BakeOptions, "areas"> = {},
): Surface {
  const { positions, indices, areas, faces } = trianglesOf(root, { include, areaOf });
  return bake(positions, indices, { faces, ...options, areas });
}

export async function bakeObjectInWorker(
  root: Object3D,
  { include, areaOf, ...options }: LevelOptions & Omit<WorkerBakeOptions, "areas"> = {},
): Promise<Surface> {
  const { positions, indices, areas, faces } = trianglesOf(root, { include, areaOf });
  return bakeInWorker(positions, indices, { faces, ...options, areas });
}
