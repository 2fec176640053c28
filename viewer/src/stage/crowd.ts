import {
  type Box2,
  Color,
  DoubleSide,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
  type Vector2,
  Vector3,
} from "three";
import { Agents } from "../agents";
import { type Pin, Pins } from "./pins";
import { geometryOf } from "./shapes";
import type { Stage } from "./stage";

/** In pixels. From afar, figures are drawn larger than life. */
const leastRadius = { few: 6, many: 2.5 };
const mostNames = 16;
const mostNumberedNames = 5;
const reachInPixels = 14;

/** The agents: one instanced figure, with their names and rings round the chosen ones. */
export class Crowd {
  readonly labels: Pins;
  agents = new Agents();
  names: string[] = [];
  selected: number | null = null;
  /** Those who would be sent as one. */
  group: number[] = [];
  private readonly layer;
  private readonly ring: Pins;
  private readonly material = new MeshLambertMaterial({ flatShading: true, side: DoubleSide, transparent: true });
  private figures: InstancedMesh | null = null;

  constructor(private readonly stage: Stage) {
    this.material.forceSinglePass = true;
    this.layer = stage.layer("things");
    this.labels = new Pins(stage);
    this.ring = new Pins(stage);
    stage.beforeDrawing.listen(() => this.arrange());
  }

  show(agents: Agents): void {
    this.agents = agents;
    this.stage.invalidate();
  }

  select(agent: number | null): void {
    this.selected = agent;
    this.stage.invalidate();
  }

  selectGroup(agents: number[]): void {
    this.group = agents;
    this.stage.invalidate();
  }

  clear(): void {
    this.discardFigures();
    this.names = [];
    this.selected = null;
    this.group = [];
    this.show(new Agents());
  }

  /** The one that is drawn nearest to the pixel, if any is near. */
  at(pixel: Vector2): number | null {
    const { view } = this.stage;
    let best = { agent: null as number | null, gap: reachInPixels };
    for (const agent of this.inSight()) {
      const gap = this.pixelOf(agent).distanceTo(pixel);
      const beyondFigure = gap - this.sizeOf(agent).radius / view.unitsPerPixel;
      if (beyondFigure < best.gap) best = { agent, gap: beyondFigure };
    }
    return best.agent;
  }

  /** Those that are drawn within these pixels. */
  within(bounds: Box2): number[] {
    return this.inSight().filter((agent) => bounds.containsPoint(this.pixelOf(agent)));
  }

  private pixelOf(agent: number): Vector2 {
    return this.stage.view.pixelOf(this.along(agent, 0.5).applyMatrix4(this.stage.space.localToStage));
  }

  private inSight(): number[] {
    const [feet, { cut, space }] = [new Vector3(), this.stage];
    const all = Array.from({ length: this.agents.count }, (_, agent) => agent);
    return all.filter((agent) => this.agents.position(agent, feet).getComponent(space.upAxis) <= cut);
  }

  private sizeOf(agent: number): { radius: number; height: number } {
    const least = (this.agents.count > 200 ? leastRadius.many : leastRadius.few) * this.stage.view.unitsPerPixel;
    const radius = Math.max(this.agents.value(agent, "radius"), least);
    const height = Math.max(this.agents.value(agent, "height"), least * 4);
    const isDead = this.agents.state(agent, this.stage.space.site) === "dead";
    return { radius, height: isDead ? height / 8 : height };
  }

  /** The local point a share of the way up a figure. */
  private along(agent: number, share: number): Vector3 {
    const [place, up] = [this.agents.position(agent, new Vector3()), this.stage.space.upAxis];
    return place.setComponent(up, place.getComponent(up) + share * this.sizeOf(agent).height);
  }

  private arrange(): void {
    const shown = this.inSight();
    const figures = this.figuresFor(shown.length);
    const [pose, feet, colour] = [new Matrix4(), new Vector3(), new Color()];
    shown.forEach((agent, place) => {
      figures.setMatrixAt(place, this.turnAndScale(agent, pose).setPosition(this.agents.position(agent, feet)));
      figures.setColorAt(place, this.agents.colour(agent, colour));
    });
    Object.assign(figures, { count: shown.length, visible: shown.length > 0 });
    figures.instanceMatrix.needsUpdate = true;
    if (figures.instanceColor) figures.instanceColor.needsUpdate = true;
    this.label(shown);
  }

  private turnAndScale(agent: number, pose: Matrix4): Matrix4 {
    const { upAxis, secondAxis } = this.stage.space;
    const { radius, height } = this.sizeOf(agent);
    const heading = this.agents.value(agent, "heading");
    pose.elements[0] = pose.elements[secondAxis * 5] = radius * Math.cos(heading);
    pose.elements[secondAxis] = radius * Math.sin(heading);
    pose.elements[secondAxis * 4] = -radius * Math.sin(heading);
    pose.elements[upAxis * 5] = height;
    return pose;
  }

  private figuresFor(count: number): InstancedMesh {
    if (this.figures && this.figures.instanceMatrix.count >= count) return this.figures;
    this.discardFigures();
    const figure = geometryOf(this.stage.space.site.figure.triangles);
    this.figures = new InstancedMesh(figure, this.material, Math.max(2 * count, 64));
    this.figures.frustumCulled = false;
    this.layer.add(this.figures);
    return this.figures;
  }

  private discardFigures(): void {
    this.figures?.removeFromParent().dispose();
    this.figures?.geometry.dispose();
    this.figures = null;
  }

  private label(shown: number[]): void {
    // In a crowd, numbered names say little.
    const named =
      shown.length <= mostNumberedNames ? shown : shown.filter((agent) => /\D$/.test(this.names[agent] ?? ""));
    const chosen = shown.filter((agent) => agent === this.selected);
    this.labels.show([...new Set([...named.slice(0, mostNames), ...chosen])].map((agent) => this.nameTag(agent)));
    const mark = (kind: string) => (agent: number) => ({
      at: this.stage.space.fromLocal(this.along(agent, 0.4)),
      kind,
    });
    this.ring.show([...chosen.map(mark("ring")), ...this.group.map(mark("ring member"))]);
  }

  private nameTag(agent: number): Pin {
    const { space } = this.stage;
    const head = this.along(agent, 1);
    if (space.site.flat) {
      const upScreen = space.site.y_runs_up ? 1 : -1;
      head.setComponent(space.secondAxis, head.getComponent(space.secondAxis) + upScreen * this.sizeOf(agent).radius);
      head.setComponent(space.upAxis, 0);
    }
    const colour = `#${this.agents.colour(agent, new Color()).getHexString()}`;
    return { at: space.fromLocal(head), kind: "name", text: this.names[agent], colour };
  }
}
