import { seconds } from "../words";
import { Choice, iconButton } from "./controls";
import { element, setText } from "./dom";
import { icon } from "./icons";
import { onKey } from "./keys";

export interface Playable {
  /** Playing, or the speed, has changed. */
  paceChanged(): void;
  step(): void;
  stepBack?(): void;
  restart(): void;
}

const speeds: [string, number][] = [
  ["¼×", 0.25],
  ["1×", 1],
  ["4×", 4],
  ["16×", 16],
];

/** Play, pause, step, restart, the speed and the clock. */
export class Transport {
  readonly element: HTMLElement;
  private readonly toggle = iconButton("pause", "Pause", "Space", () => this.play(!this.playing));
  private readonly clock = element("time", "clock");
  private readonly speeds = new Choice(speeds, 1, () => this.played.paceChanged());
  private playing = true;

  constructor(private readonly played: Playable) {
    const paused = (act: () => void) => () => {
      this.play(false);
      act();
    };
    const step = paused(() => played.step());
    const back = paused(() => played.stepBack?.());
    const restart = () => played.restart();
    this.element = element("div", "transport", iconButton("restart", "Restart", "Home", restart));
    if (played.stepBack) this.element.append(iconButton("back", "Step back", ",", back));
    this.toggle.className = "primary";
    this.element.append(this.toggle, iconButton("step", "Step", ".", step), this.speeds.element, this.clock);
    onKey(" ", ({ repeat }) => this.play(repeat ? this.playing : !this.playing));
    onKey(".", step);
    onKey(",", back);
    onKey("Home", restart);
  }

  /** Seconds of the run for each real one. It is 0 while paused. */
  get pace(): number {
    return this.playing ? this.speeds.value : 0;
  }

  get speed(): number {
    return this.speeds.value;
  }

  play(playing: boolean): void {
    if (playing === this.playing) return;
    this.show(playing, this.speed);
    this.played.paceChanged();
  }

  show(playing: boolean, speed: number): void {
    this.speeds.show(speed);
    if (playing === this.playing) return;
    this.playing = playing;
    const label = playing ? "Pause" : "Play";
    Object.assign(this.toggle, { ariaLabel: label, title: `${label} (Space)` });
    this.toggle.replaceChildren(icon(playing ? "pause" : "play"));
  }

  showTime(time: number): void {
    setText(this.clock, seconds(time));
  }
}
