import type { Point, Size } from "../../protocol";
import { powerOfTen, Slider } from "../../ui/controls";
import { element } from "../../ui/dom";
import type { Session } from "../session";

/** A length of a shape, and the shape with another such length. */
type Measure = [length: number, resized: (length: number) => Size];

/** A slider for each length that the chosen obstacle has. */
export class SizeSliders {
  readonly element = element("div");
  private readonly sliders = new Map<string, Slider>();
  private size: Size = {};

  constructor(
    private readonly session: Session,
    changed: (size: Size) => void,
  ) {
    for (const label of ["Width", "Depth", "Length", "Across", "Tall"]) {
      const slider = new Slider(label, (length) => {
        this.size = this.measures()[label]?.[1](length) ?? this.size;
        changed(this.size);
      });
      this.sliders.set(label, slider);
      this.element.append(slider.element);
    }
  }

  show(size: Size): void {
    this.size = size;
    const { pace } = this.session.scenery.stage.space;
    const step = powerOfTen(pace / 5);
    for (const [label, slider] of this.sliders) {
      const length = this.measures()[label]?.[0];
      slider.element.hidden = length === undefined;
      if (!slider.element.matches(":focus-within")) slider.span({ min: step, max: 12 * pace, step }, length ?? step);
    }
  }

  private measures(): Record<string, Measure | undefined> {
    const { box, cylinder, capsule, convex } = this.size;
    const { upAxis, secondAxis } = this.session.scenery.stage.space;
    if (box) {
      const side = (axis: 0 | 1 | 2): Measure => [box[axis], (length) => ({ box: box.with(axis, length) as Point })];
      return { Width: side(0), Depth: side(secondAxis), Tall: side(upAxis) };
    }
    if (cylinder) {
      return {
        Across: [2 * cylinder.radius, (across) => ({ cylinder: { ...cylinder, radius: across / 2 } })],
        Tall: [cylinder.height, (height) => ({ cylinder: { ...cylinder, height } })],
      };
    }
    if (capsule) {
      return {
        Length: [capsule.length, (length) => ({ capsule: { ...capsule, length } })],
        Across: [2 * capsule.radius, (across) => ({ capsule: { ...capsule, radius: across / 2 } })],
      };
    }
    if (!convex) return {};
    const xs = convex.outline.map(([x]) => x);
    const width = Math.max(...xs) - Math.min(...xs);
    const scaled = (by: number) => convex.outline.map(([x, y]): [number, number] => [x * by, y * by]);
    return {
      Across: [width, (across) => ({ convex: { ...convex, outline: scaled(across / width) } })],
      Tall: [convex.height, (height) => ({ convex: { ...convex, height } })],
    };
  }
}
