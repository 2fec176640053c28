// The triangles of Babylon's meshes, and Recast's parameters as Wend's.
import { Vector3, type Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { INavMeshParameters } from "@babylonjs/core/Navigation/INavigationEngine.js";
import type { BakeSettings } from "../index.js";
import { joinParts, type Level, type Part, type PlacedPart } from "../triangle_soup.js";

/** Babylon's own meshes run clockwise, and those from glTF the other way. Their normals tell which a mesh is. */
function runsClockwise({ positions, indices }: Part, normals: ArrayLike<number> | null): boolean {
  if (!normals) return true;
  const [a, b, c, normal] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  let agreement = 0;
  for (let i = 0; i < indices.length; i += 3) {
    [a, b, c].forEach((point, k) => Vector3.FromArrayToRef(positions, 3 * (indices[i + k] ?? 0), point));
    Vector3.CrossToRef(b.subtractInPlace(a), c.subtractInPlace(a), normal);
    agreement += Vector3.Dot(normal, Vector3.FromArrayToRef(normals, 3 * (indices[i] ?? 0), a));
  }
  return agreement <= 0;
}

function placesOf(mesh: AbstractMesh): Matrix[] {
  const world = mesh.computeWorldMatrix(true);
  if (!mesh.hasThinInstances) return [world];
  const owner = mesh as Pick<Mesh, "thinInstanceGetWorldMatrices" | "thinInstanceCount"> & AbstractMesh;
  return owner
    .thinInstanceGetWorldMatrices()
    .slice(0, owner.thinInstanceCount)
    .map((own) => own.multiply(world));
}

function placedParts(mesh: AbstractMesh): PlacedPart[] {
  const positions = mesh.getVerticesData("position");
  if (!positions) return [];
  const listed = mesh.getIndices();
  const part = {
    positions,
    indices: listed?.length ? listed : Uint32Array.from({ length: positions.length / 3 }, (_, i) => i),
  };
  if (mesh.getClassName().includes("Lines") || part.indices.length % 3 !== 0) return [];
  const isClockwise = runsClockwise(part, mesh.getVerticesData("normal"));
  return placesOf(mesh).map((matrix) => ({
    ...part,
    matrix: matrix.m,
    isClockwise: isClockwise !== matrix.determinant() < 0,
    area: 0,
  }));
}

/** In world space, as `bake` takes them. */
export function trianglesOf(meshes: readonly AbstractMesh[]): Level {
  return joinParts(meshes.flatMap(placedParts));
}

/** Recast counts in voxels, and takes values that lie outside Wend's ranges. */
export function settingsOf({
  cs,
  ch,
  walkableHeight,
  walkableClimb,
  walkableSlopeAngle,
  minRegionArea,
}: INavMeshParameters): BakeSettings {
  // It rounds both floors up to a voxel, so it takes steps that are almost one higher.
  const climb = (walkableClimb + 0.95) * ch;
  return {
    cell: cs,
    height: Math.max(walkableHeight * ch, climb),
    climb,
    slope: Math.min(walkableSlopeAngle, 85),
    minIslandArea: minRegionArea * cs * cs,
    checkLevel: false,
    sight: false,
  };
}
