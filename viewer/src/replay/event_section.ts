import type { AgentEvent, Replay } from "../protocol";
import { button } from "../ui/controls";
import { element, section } from "../ui/dom";
import { seconds } from "../words";
import { countUpTo } from "./recording";

const rows = 10;
const rowsToCome = 3;

/** The events round the present moment. Each leads to its time and its agent. */
export class EventSection {
  private readonly list = element("div", "event-links");
  readonly element = section("Events", this.list);
  private passed = -1;

  constructor(
    private readonly replay: Replay,
    private readonly chosen: (event: AgentEvent) => void,
  ) {
    this.element.hidden = replay.events.length === 0;
  }

  show(time: number): void {
    const { events } = this.replay;
    const passed = countUpTo(events, time);
    if (passed === this.passed) return;
    this.passed = passed;
    const first = Math.max(Math.min(passed + rowsToCome, events.length) - rows, 0);
    this.list.replaceChildren(...events.slice(first, first + rows).map((event) => this.link(event, event.time > time)));
  }

  private link(event: AgentEvent, isToCome: boolean): HTMLElement {
    const words = element("span", "", element("b", "", this.replay.names[event.agent] ?? ""), ` ${event.text}`);
    const link = button(
      isToCome ? "to-come" : "",
      () => this.chosen(event),
      element("time", "", seconds(event.time)),
      words,
    );
    // While the replay plays, the list may change before the button is let go.
    link.addEventListener("pointerdown", () => this.chosen(event));
    return link;
  }
}
