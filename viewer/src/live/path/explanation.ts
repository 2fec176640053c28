import type { BakeSettings, Barrier, Edit, Question } from "../../protocol";
import { Pins } from "../../stage/pins";
import { Stroke } from "../../stage/stroke";
import { button } from "../../ui/controls";
import { element } from "../../ui/dom";
import { sentence } from "../../words";
import { call } from "../client";
import { settingLabels } from "../mesh_sections";
import type { Session } from "../session";

/** An explanation may take seconds, so it waits until the question has stopped changing. */
const restMilliseconds = 300;

/** Why there is no way: the barriers, marked on the stage and listed with their remedies. */
export class Explanation {
  readonly element = element("div", "barriers");
  private readonly marks: Pins;
  private readonly crossings: Stroke;
  private question: Question | null = null;
  /** The barriers that are listed, as JSON. Null until the question has been answered. */
  private listed: string | null = null;
  private timer = 0;

  constructor(private readonly session: Session) {
    const { stage } = session.scenery;
    this.marks = new Pins(stage);
    this.crossings = new Stroke(stage, { width: 3, colour: "#c81e3c", cased: true, showsThrough: true });
  }

  /** Null if there is nothing to explain. The same question again means that the ground has changed. */
  ask(question: Question | null): void {
    const isSame = JSON.stringify(question) === JSON.stringify(this.question);
    // Ground that never rests mustn't put off the first answer for ever.
    if (isSame && this.listed === null) return;
    clearTimeout(this.timer);
    this.question = question;
    if (!isSame) this.reset();
    if (!question) return;
    this.timer = setTimeout(() => void this.session.turns.take(() => this.fetch(question)), restMilliseconds);
  }

  private reset(): void {
    this.listed = null;
    this.mark([]);
    this.element.replaceChildren(...(this.question ? [element("p", "note", "Looking for the reason…")] : []));
  }

  private async fetch(question: Question): Promise<void> {
    const isWanted = () => question === this.question;
    if (!isWanted()) return;
    let barriers: Barrier[] = [];
    try {
      ({ barriers } = await call("explain", question));
    } finally {
      if (isWanted()) this.list(barriers);
    }
  }

  private list(barriers: Barrier[]): void {
    const content = JSON.stringify(barriers);
    if (content === this.listed) return;
    this.listed = content;
    this.mark(barriers);
    this.element.replaceChildren(...barriers.map((barrier, index) => this.card(barrier, index + 1)));
  }

  private mark(barriers: Barrier[]): void {
    const { space } = this.session.scenery.stage;
    this.marks.show(barriers.map(({ position }, index) => ({ at: position, kind: "barrier", text: `${index + 1}` })));
    this.crossings.showSegments(barriers.flatMap(({ from, to }) => [...space.local(from), ...space.local(to)]));
  }

  private card({ message, advice, remedy }: Barrier, number: number): HTMLElement {
    const label = labelOf(remedy);
    const words = element("div", "", element("p", "", sentence(message)), element("p", "note", sentence(advice)));
    if (label) words.append(button("remedy", () => this.apply(remedy), sentence(label)));
    return element("div", "card barrier", element("b", "", `${number}`), words);
  }

  private apply({ radius, bake, edit }: Barrier["remedy"]): void {
    if (radius !== undefined) this.session.setView({ radius });
    if (bake) void this.session.command("bake", bake);
    if (edit) this.session.edit(edit);
  }
}

function labelOf({ radius, bake, edit }: Barrier["remedy"]): string {
  const settings = Object.entries(bake ?? {}).map(
    ([name, value]) => `${settingLabels[name as keyof BakeSettings].toLowerCase()} ${value}`,
  );
  return [
    ...(radius === undefined ? [] : [`use radius ${radius}`]),
    ...(bake ? [`bake with ${settings.join(", ")}`] : []),
    ...(edit ? [editLabel(edit)] : []),
  ].join(" and ");
}

function editLabel(edit: Edit): string {
  switch (edit.kind) {
    case "link":
      return edit.name === undefined ? "add the link" : `change ${edit.name}`;
    case "remove_obstacle":
    case "remove_link":
      return `remove ${edit.name}`;
    case "paint":
      return "open the cells";
    default:
      return "apply";
  }
}
