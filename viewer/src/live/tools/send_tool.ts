import { Box2, Vector2 } from "three";
import type { Formation } from "../../protocol";
import { Pins } from "../../stage/pins";
import type { Drag } from "../../stage/pointer";
import { Choice } from "../../ui/controls";
import { element } from "../../ui/dom";
import { counted } from "../../words";
import type { Session } from "../session";
import type { Tool } from "./tool";

const formations: [string, Formation][] = [
  ["Keep", "keep"],
  ["Line", "line"],
  ["Column", "column"],
  ["Wedge", "wedge"],
  ["Box", "box"],
];

/** Sends all agents, the inspected one, or those that a box was dragged round. */
export class SendTool implements Tool {
  readonly name = "send";
  private readonly formation = new Choice(formations, "box");
  readonly options = this.formation.element;
  private readonly flag: Pins;
  private readonly box = element("div", "marquee");

  constructor(private readonly session: Session) {
    this.flag = new Pins(session.scenery.stage);
  }

  hint(): string {
    const { group, names, selected } = this.session.scenery.crowd;
    if (group.length > 0) return `Click where ${counted(group.length, "agent")} should form up · Esc to let them go`;
    return selected === null
      ? "Click where all walkers should go, or drag a box to make a group · Shift-drag moves the camera"
      : `Click where ${names[selected] ?? "it"} should go · Esc to send them all`;
  }

  click(pixel: Vector2): void {
    const { crowd, picker } = this.session.scenery;
    const to = picker.point(pixel);
    if (!to) return;
    const whom =
      crowd.group.length > 0
        ? { agents: crowd.group, formation: this.formation.value }
        : { agents: crowd.selected === null ? undefined : [crowd.selected] };
    this.session.edit({ kind: "send", to, ...whom }, () => this.flag.show([{ at: to, kind: "destination" }]));
  }

  grab(start: Vector2): Drag {
    const { crowd, stage } = this.session.scenery;
    return {
      cursor: "",
      move: (pixel) => {
        const bounds = new Box2().setFromPoints([start, pixel]);
        const [{ x, y }, size] = [bounds.min, bounds.getSize(new Vector2())];
        Object.assign(this.box.style, { left: `${x}px`, top: `${y}px`, width: `${size.x}px`, height: `${size.y}px` });
        stage.element.append(this.box);
        crowd.selectGroup(crowd.within(bounds));
      },
      end: () => this.box.remove(),
    };
  }

  letGo(): void {
    this.flag.show([]);
    this.session.scenery.crowd.selectGroup([]);
  }
}
