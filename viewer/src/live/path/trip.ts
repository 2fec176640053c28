import type { FoundPath, Point, Question, Refusal, View } from "../../protocol";
import { Signal } from "../../signal";
import { Pins } from "../../stage/pins";
import { noShapes } from "../../stage/shapes";
import { Stroke } from "../../stage/stroke";
import { messageOf } from "../../ui/notices";
import { call } from "../client";
import type { Session } from "../session";
import { Explanation } from "./explanation";
import { SearchView } from "./search_view";

export type End = "start" | "goal";

export const ends: End[] = ["start", "goal"];

/** A start, a goal, and the path between them, which is kept up to date. */
export class Trip {
  readonly points: Record<End, Point | null> = { start: null, goal: null };
  readonly endsMoved = new Signal();
  readonly found = new Signal<FoundPath | Refusal | null>();
  readonly explanation: Explanation;
  readonly search: SearchView;
  isDragged = false;
  private asked = "";
  private readonly line: Stroke;
  private readonly pins: Pins;
  private readonly refresh: () => void;

  constructor(private readonly session: Session) {
    const { stage } = session.scenery;
    this.explanation = new Explanation(session);
    this.search = new SearchView(stage);
    this.line = new Stroke(stage, { width: 4, cased: true, showsThrough: true });
    this.pins = new Pins(stage);
    this.refresh = session.turns.latest(() => this.find());
    session.groundChanged.listen(this.refresh);
    session.documentChanged.listen(this.refresh);
    session.viewChanged.listen((view) => this.show(view));
  }

  move(points: Partial<Record<End, Point | null>>): void {
    const { start: from, goal: to } = { ...this.points, ...points };
    this.session.setView({ from, to });
  }

  private show({ from, to, search }: View): void {
    const asked = JSON.stringify([from, to, search]);
    if (asked === this.asked) return;
    this.asked = asked;
    Object.assign(this.points, { start: from ?? null, goal: to ?? null });
    const pins = ends.flatMap((end) => {
      const at = this.points[end];
      return at ? [{ at, kind: `end ${end}`, text: end === "start" ? "A" : "B" }] : [];
    });
    this.pins.show(pins);
    this.endsMoved.send();
    this.refresh();
  }

  private question(): Question | null {
    const { start: from, goal: to } = this.points;
    const { radius, site, view } = this.session;
    return from && to && { from, to, radius, by_cells: site.grid !== null && view.search !== "any_angle" };
  }

  private async find(): Promise<void> {
    const question = this.question();
    const search = this.session.view.search === "automatic" ? "automatic" : "a_star";
    const refusal = (error: unknown) => ({ error: messageOf(error) });
    const answer = question && (await call("path", { ...question, search }).catch(refusal));
    const path = answer && "status" in answer ? answer : null;
    this.line.show(path?.shapes ?? noShapes);
    this.search.show(path?.search?.shapes ?? noShapes, !this.isDragged);
    this.explanation.ask(path && path.status !== "complete" ? question : null);
    this.found.send(answer);
  }
}
