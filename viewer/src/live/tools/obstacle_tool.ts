import { MathUtils, type Vector2 } from "three";
import type { Edit, Obstacle, Point } from "../../protocol";
import type { Drag } from "../../stage/pointer";
import { Choice, powerOfTen, row, Slider, Toggle } from "../../ui/controls";
import { element } from "../../ui/dom";
import type { Session } from "../session";
import { Selection } from "./selection";
import { SizeSliders } from "./size_sliders";
import { dragOf, type Tool } from "./tool";

type Shape = "box" | "wall" | "cylinder";
type Change = Omit<Extract<Edit, { kind: "obstacle" }>, "kind">;

const shapes: [string, Shape][] = [
  ["Box", "box"],
  ["Wall", "wall"],
  ["Barrel", "cylinder"],
];

export class ObstacleTool implements Tool {
  readonly name = "obstacle";
  readonly options: HTMLElement;
  private readonly shape = new Choice(shapes, "box");
  private readonly size = new Slider("Size");
  private readonly yaw: Slider;
  private readonly selection: Selection<Obstacle>;

  constructor(private readonly session: Session) {
    const { scenery } = session;
    this.selection = new Selection(
      scenery,
      () => scenery.ground.obstacles,
      () => this.remove(),
    );
    this.yaw = new Slider("Turn", (yaw) => this.change({ yaw })).span({ min: -180, max: 180, step: 5 });
    const carves = new Toggle("Carves the mesh", true, (carve) => this.change({ carve }));
    const sizes = new SizeSliders(session, (size) => this.change(size));
    this.selection.card.append(sizes.element, this.yaw.element, carves.element);
    this.selection.changed.listen((obstacle) => {
      if (!this.yaw.element.matches(":focus-within")) this.yaw.value = withinHalfTurn(obstacle.yaw);
      carves.box.checked = obstacle.carves;
      sizes.show(session.sizes[obstacle.name] ?? {});
    });
    this.options = element("div", "", row("Shape", this.shape.element), this.size.element, this.selection.card);
    scenery.siteShown.listen(() => {
      const { pace } = scenery.stage.space;
      const step = powerOfTen(pace / 5);
      this.size.span({ min: step, max: 12 * pace, step }, this.size.value || 2 * pace);
    });
  }

  hint(): string {
    return this.selection.thing
      ? "Drag it to move it · Q and E turn it · Delete removes it"
      : "Click to drop an obstacle, or drag one that is there";
  }

  click(pixel: Vector2): void {
    const { picker } = this.session.scenery;
    const there = picker.obstacle(pixel);
    const position = picker.point(pixel);
    this.selection.choose(there?.name ?? null);
    if (there || !position) return;
    this.session.edit({ kind: "obstacle", position, ...this.newShape() }, (name) => this.selection.choose(name));
  }

  grab(pixel: Vector2): Drag | null {
    const obstacle = this.session.scenery.picker.obstacle(pixel);
    if (!obstacle) return null;
    const edit = this.session.editsOfDrag();
    return dragOf(this.session.scenery, obstacle.position, pixel, (position) => {
      this.selection.choose(obstacle.name);
      edit({ kind: "obstacle", name: obstacle.name, position });
    });
  }

  letGo(): void {
    this.selection.choose(null);
  }

  remove(): void {
    const name = this.selection.thing?.name;
    if (name !== undefined) this.session.edit({ kind: "remove_obstacle", name });
    this.letGo();
  }

  /** Clockwise as it is seen from above. */
  turn(degrees: number): void {
    this.change({ turn: this.session.site.y_runs_up ? -degrees : degrees });
  }

  private change(change: Change): void {
    // One that was just dropped has no name until its edit is answered.
    const chosen = this.selection.name;
    this.session.edit(() => {
      const name = chosen ?? this.selection.name;
      return name === null ? null : { kind: "obstacle", name, ...change };
    });
  }

  private newShape(): Change {
    const { site, upAxis } = this.session.scenery.stage.space;
    const size = this.size.value;
    if (this.shape.value === "cylinder") return { cylinder: { radius: size / 2, height: site.height } };
    const box: Point = this.shape.value === "wall" ? [3 * size, size / 4, size / 4] : [size, size, size];
    box[upAxis] = site.height;
    return { box };
  }
}

function withinHalfTurn(degrees: number): number {
  return MathUtils.euclideanModulo(degrees + 180, 360) - 180;
}
