import type { Calls, Frame } from "../protocol";
import { Signal } from "../signal";
import { type Playable, Transport } from "../ui/transport";
import { call } from "./client";
import type { Session } from "./session";
import { Steering } from "./steering";

export type Overlay = Calls["frame"][0]["overlays"][number];

/** Once nothing has changed for this long, frames are asked for with rests between them. */
const stillMilliseconds = 1000;
const restMilliseconds = 250;

/** Asks for frames of the program's run, which keeps its own time. */
export class Run implements Playable {
  readonly transport = new Transport(this);
  readonly frames = new Signal<Frame>();
  readonly overlays = new Set<Overlay>(["views"]);
  readonly refresh: () => void;
  private readonly steering: Steering;
  private wasSteering = false;
  private shown = "";
  private stillSince = 0;
  private wake: (() => void) | null = null;

  constructor(private readonly session: Session) {
    this.steering = new Steering(session.scenery.stage);
    this.refresh = session.turns.latest(() => this.fetch());
    this.steering.changed.listen(() => this.stir());
    session.acted.listen(this.refresh);
    session.viewChanged.listen(({ paused, speed }) => {
      this.transport.show(!paused, speed ?? 1);
      this.stir();
    });
  }

  paceChanged(): void {
    this.session.setView({ paused: this.transport.pace === 0, speed: this.transport.speed });
  }

  step(): void {
    void this.session.turns.take(() => this.fetch(1));
  }

  restart(): void {
    void this.session.command("restart");
  }

  async keepUp(): Promise<never> {
    for (;;) {
      await this.session.turns.take(() => this.fetch());
      await this.rest();
      await new Promise(requestAnimationFrame);
    }
  }

  private stir(): void {
    this.stillSince = performance.now();
    this.wake?.();
  }

  private async rest(): Promise<void> {
    const { pace } = this.transport;
    if (pace > 0 && performance.now() - this.stillSince < stillMilliseconds) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, restMilliseconds / Math.max(pace, 1));
    });
  }

  private async fetch(steps?: number): Promise<void> {
    const { names, selected } = this.session.scenery.crowd;
    const { direction } = this.steering;
    // A tab whose keys are up says so once, and then leaves the player to the others.
    const drive = direction ?? (this.wasSteering ? [0, 0, 0] : undefined);
    this.wasSteering = direction !== undefined;
    const request = { known_agents: names.length, selected: selected ?? undefined, overlays: [...this.overlays] };
    const frame = await call("frame", { ...request, steps, drive });
    if (!(await this.session.follow(frame.state))) return this.fetch(0);
    const content = frame.agents + String(frame.state.ground);
    if (content !== this.shown) this.stir();
    this.shown = content;
    this.transport.showTime(frame.time);
    this.frames.send(frame);
  }
}
