import { type BufferGeometry, DoubleSide, Plane, Ray, type Side, type Vector2, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import type { Obstacle, Point } from "../protocol";
import type { GroundView } from "./ground";
import type { Level } from "./level";
import type { Piece } from "./shapes";
import type { Stage } from "./stage";

/** A face that is steeper than this cosine allows is a side: it stands for the floor at its foot. */
const flatEnough = 0.4;

interface Hit {
  point: Vector3;
  distance: number;
  /** Toward where the ray came from. */
  normal: Vector3;
}

/** Finds what is under a pixel, among what the cut leaves in sight. */
export class Picker {
  private readonly trees = new WeakMap<BufferGeometry, MeshBVH>();

  constructor(
    private readonly stage: Stage,
    private readonly level: Level,
    private readonly ground: GroundView,
  ) {}

  /** A point on the floor or the level. Where there is neither, it is level with `beside` if that is given. */
  point(pixel: Vector2, beside?: Point): Point | null {
    const { space } = this.stage;
    const ray = this.localRay(pixel);
    const found = space.site.flat ? this.levelWith(space.site.min, ray) : this.onSurface(ray);
    const local = found ?? (beside ? this.levelWith(beside, ray) : null);
    return local && space.rounded(space.fromLocal(local));
  }

  obstacle(pixel: Vector2): Obstacle | undefined {
    const ray = this.localRay(pixel);
    const hits = this.ground.obstacles.flatMap((obstacle) =>
      this.pieceHits(this.ground.solids.find(obstacle.shapes), ray).map((hit) => ({ ...hit, obstacle })),
    );
    const nearest = hits.sort(byDistance)[0];
    const { flat, height } = this.stage.space.site;
    const cover = flat ? Infinity : (this.firstSurface(ray)?.distance ?? Infinity);
    return nearest && nearest.distance <= cover + height / 4 ? nearest.obstacle : undefined;
  }

  private localRay(pixel: Vector2): Ray {
    return this.stage.view.rayThrough(pixel).applyMatrix4(this.stage.space.localToStage.clone().invert());
  }

  private levelWith(point: Point, ray: Ray): Vector3 | null {
    const { space } = this.stage;
    const up = new Vector3().setComponent(space.upAxis, 1);
    return ray.intersectPlane(new Plane().setFromNormalAndCoplanarPoint(up, space.local(point)), new Vector3());
  }

  private onSurface(ray: Ray): Vector3 | null {
    const { upAxis, site } = this.stage.space;
    const seen = this.firstSurface(ray);
    if (!seen || Math.abs(seen.normal.getComponent(upAxis)) > flatEnough) return seen?.point ?? null;
    const before = seen.point.clone().addScaledVector(seen.normal, site.height / 8);
    return (this.firstSurface(new Ray(before, new Vector3().setComponent(upAxis, -1))) ?? seen).point;
  }

  private firstSurface(ray: Ray): Hit | undefined {
    const { mesh } = this.level;
    const hits = [...this.ground.floor.shown.values()].flatMap((piece) => this.pieceHits(piece, ray));
    if (mesh.visible && mesh.parent?.visible) hits.push(...this.hits(mesh.geometry, ray, mesh.material.side));
    return hits.sort(byDistance)[0];
  }

  private pieceHits(piece: Piece | undefined, ray: Ray): Hit[] {
    return piece?.faces.parent ? this.hits(piece.faces.geometry, ray, DoubleSide) : [];
  }

  /** A geometry gets its tree when a ray first comes near it. */
  private hits(geometry: BufferGeometry, ray: Ray, side: Side): Hit[] {
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    if (!geometry.boundingBox || !ray.intersectsBox(geometry.boundingBox)) return [];
    const tree = this.trees.get(geometry) ?? new MeshBVH(geometry, { indirect: true });
    this.trees.set(geometry, tree);
    const up = this.stage.space.upAxis;
    return tree
      .raycast(ray, side)
      .filter(({ point }) => point.getComponent(up) <= this.stage.cut)
      .map(({ point, distance, face }) => {
        const normal = face?.normal.clone() ?? new Vector3();
        return { point, distance, normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal };
      });
  }
}

function byDistance(a: Hit, b: Hit): number {
  return a.distance - b.distance;
}
