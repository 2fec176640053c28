import { Agents } from "../agents";
import { decoded } from "../bytes";
import type { AgentDetail, Frame, Site } from "../protocol";
import { Pins } from "../stage/pins";
import { noShapes } from "../stage/shapes";
import { Stroke } from "../stage/stroke";
import { AgentSection } from "../ui/agent_section";
import { element, setText } from "../ui/dom";
import { coordinates, distance, duration, figure } from "../words";
import type { Run } from "./run";
import type { Session } from "./session";

/** Shows each frame of the run, on the stage and in the panel. */
export class RunView {
  readonly section: AgentSection;
  readonly stepTime = element("span", "note step-time");
  private readonly path: Stroke;
  private readonly destination: Pins;
  private readonly strikes: Pins;
  private agents: string | null = null;
  private rest = "";

  constructor(
    private readonly session: Session,
    private readonly run: Run,
  ) {
    const { stage, crowd } = session.scenery;
    this.section = new AgentSection(session.scenery, () => this.select(null));
    this.path = new Stroke(stage, { width: 3, colour: "#2450c8", cased: true, showsThrough: true });
    this.destination = new Pins(stage);
    this.strikes = new Pins(stage);
    run.frames.listen((frame) => this.show(frame));
    session.restarted.listen(() => {
      crowd.clear();
      this.agents = null;
    });
  }

  select(agent: number | null): void {
    this.session.scenery.crowd.select(agent);
    this.run.refresh();
  }

  private show(frame: Frame): void {
    const { crowd, overlays, site } = this.session.scenery;
    crowd.names = crowd.names.concat(frame.names);
    if (frame.agents !== this.agents) crowd.show(new Agents(decoded(frame.agents)));
    this.agents = frame.agents;
    // A tab that only waits draws nothing.
    const rest = JSON.stringify([frame.overlays, frame.selected?.path]);
    if (rest !== this.rest) overlays.showAll([frame.overlays]);
    if (rest !== this.rest) this.path.show(frame.selected?.path ?? noShapes);
    this.rest = rest;
    const { selected, step_microseconds: microseconds } = frame;
    this.destination.show(selected?.destination ? [{ at: selected.destination, kind: "destination" }] : []);
    this.section.show(selected ? factsOf(selected, site) : {}, selected?.events);
    this.strikes.show(frame.strikes.map(({ at, damage }) => ({ at, kind: "strike", text: `−${figure(damage)}` })));
    setText(this.stepTime, frame.agents && microseconds > 0 ? `${duration(microseconds)} a step` : "");
  }
}

function factsOf(agent: AgentDetail, site: Site): Record<string, string | null> {
  return {
    Position: coordinates(agent.position),
    Destination: agent.destination && coordinates(agent.destination),
    Speed: `${distance(Number(agent.speed.toFixed(2)), site)}/s`,
    Radius: distance(agent.radius, site),
    Walked: distance(agent.walked, site),
    "To go": agent.remaining === null ? null : distance(agent.remaining, site),
    Waiting: agent.wait === "" ? null : `It ${agent.wait}`,
    Health: agent.health === null ? null : figure(agent.health),
  };
}
