import { Vector2 } from "three";
import type { Stage } from "./stage";

/** In pixels: a press that moves less is a click. */
const slack = 4;

export interface Drag {
  cursor?: string;
  move(pixel: Vector2): void;
  end?(): void;
}

export interface PointerUser {
  click(pixel: Vector2): void;
  /** What a drag from here would do instead of moving the camera. It is also asked on hovering, so it changes nothing. */
  grab?(pixel: Vector2): Drag | null;
}

/** Shares the main button between the camera and a user. */
export function followPointer(stage: Stage, user: PointerUser): void {
  const { canvas } = stage;
  let press: { start: Vector2; drag: Drag | null; hasMoved: boolean } | null = null;
  let clicked: Vector2 | null = null;
  const pixelOf = (event: PointerEvent) => {
    const { left, top } = canvas.getBoundingClientRect();
    return new Vector2(event.clientX - left, event.clientY - top);
  };

  const down = (event: PointerEvent) => {
    if (event.target !== canvas || event.button !== 0 || !event.isPrimary) return;
    const start = pixelOf(event);
    press = { start, drag: event.shiftKey ? null : (user.grab?.(start) ?? null), hasMoved: false };
    if (!press.drag) return;
    event.stopPropagation();
    canvas.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    if (press) {
      press.hasMoved ||= pixel.distanceTo(press.start) > slack;
      if (press.hasMoved) press.drag?.move(pixel);
    } else if (event.buttons === 0) {
      const drag = user.grab?.(pixel);
      canvas.style.cursor = drag ? (drag.cursor ?? "grab") : "";
    }
  };
  const release = (event: PointerEvent) => {
    if (press?.hasMoved) press.drag?.end?.();
    clicked = press && !press.hasMoved && event.type === "pointerup" ? press.start : null;
    press = null;
  };
  // Only this event knows the second half of a double click, which counts for nothing.
  const click = ({ detail }: MouseEvent) => {
    if (clicked && detail < 2) user.click(clicked);
    clicked = null;
  };

  // On the way down, so that it comes before the camera's controls.
  stage.element.addEventListener("pointerdown", down, { capture: true });
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("click", click);
  canvas.addEventListener("pointercancel", release);
}
