import type { Vector2 } from "three";
import type { Point, Site } from "../../protocol";
import type { Drag } from "../../stage/pointer";
import { Choice, row, Slider } from "../../ui/controls";
import { element } from "../../ui/dom";
import type { Session } from "../session";
import type { Tool } from "./tool";

type Paint = "wall" | "open" | "costly";

const paints: [string, Paint][] = [
  ["Wall", "wall"],
  ["Open", "open"],
  ["Costly", "costly"],
];

export class PaintTool implements Tool {
  readonly name = "paint";
  private readonly brush = new Slider("Brush").span({ min: 0, max: 16, step: 1 }, 0).strict();
  private readonly cost = new Slider("Cost").span({ min: 1, max: 20, step: 0.5 }, 4);
  private readonly paint = new Choice(paints, "wall", (paint) => (this.cost.element.hidden = paint !== "costly"));
  readonly options = element("div", "", row("Cells", this.paint.element), this.brush.element, this.cost.element);

  constructor(private readonly session: Session) {
    this.cost.element.hidden = true;
  }

  suits(site: Site): boolean {
    return site.grid !== null;
  }

  hint(): string {
    return "Drag to paint cells · right-drag to pan";
  }

  click(pixel: Vector2): void {
    const point = this.session.scenery.picker.point(pixel);
    if (point) this.stroke(point, point);
  }

  grab(start: Vector2): Drag {
    const { picker } = this.session.scenery;
    let last: Point | null = null;
    const move = (pixel: Vector2) => {
      const from = last ?? picker.point(start);
      last = picker.point(pixel);
      if (last) this.stroke(from ?? last, last);
    };
    return { cursor: "cell", move };
  }

  private stroke(from: Point, to: Point): void {
    const paint = this.paint.value;
    const cost = paint === "costly" ? this.cost.value : 1;
    this.session.edit({
      kind: "paint",
      from,
      to,
      brush: this.brush.value,
      open: paint === "costly" ? undefined : paint === "open",
      cost,
    });
  }
}
