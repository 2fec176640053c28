import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  SRGBColorSpace,
} from "three";
import type { DebugGeometry, DebugVertices } from "../index.js";

function joined(lists: DebugVertices[]): BufferGeometry {
  const count = lists.reduce((sum, list) => sum + list.positions.length / 3, 0);
  const positions = new Float32Array(3 * count);
  const colours = new Float32Array(4 * count);
  const colour = new Color();
  let vertex = 0;
  for (const list of lists) {
    positions.set(list.positions, 3 * vertex);
    const channel = (at: number): number => (list.colours[at] ?? 0) / 255;
    for (let at = 0; at < list.colours.length; at += 4, ++vertex) {
      colour.setRGB(channel(at), channel(at + 1), channel(at + 2), SRGBColorSpace).toArray(colours, 4 * vertex);
      colours[4 * vertex + 3] = channel(at + 3);
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("color", new BufferAttribute(colours, 4));
}

const look = { vertexColors: true, transparent: true, depthWrite: false, toneMapped: false };

/** Shows what Wend's `draw` calls give. Add it to the scene. Bakes leave it out. */
export class DebugObject extends Group {
  readonly isWendDebugObject = true;
  readonly triangles = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({ ...look, side: DoubleSide, opacity: 0.6 }),
  );
  readonly lines = new LineSegments(new BufferGeometry(), new LineBasicMaterial(look));

  constructor(...drawings: DebugGeometry[]) {
    super();
    // Lines have no depth bias, so all is lifted off the ground.
    this.triangles.position.y = 0.03;
    this.lines.position.y = 0.05;
    this.add(this.triangles, this.lines);
    this.show(...drawings);
  }

  /** Replaces what it showed. */
  show(...drawings: DebugGeometry[]): void {
    for (const kind of ["triangles", "lines"] as const) {
      this[kind].geometry.dispose();
      this[kind].geometry = joined(drawings.map((drawing) => drawing[kind]));
    }
  }

  override dispose(): void {
    for (const { geometry, material } of [this.triangles, this.lines]) {
      geometry.dispose();
      material.dispose();
    }
  }
}
