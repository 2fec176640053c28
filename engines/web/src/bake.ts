import * as c from "./codecs.js";
import { badArgument } from "./errors.js";
import { Surface } from "./generated/calls.js";
import { bakeSettingsCodec, type BakeSettings } from "./generated/types.js";
import { owned } from "./handle.js";
import { call, check, defer, shielded, wasm } from "./runtime.js";
import { triangles, type Points } from "./values.js";

export interface BakeOptions extends BakeSettings {
  /** One for each triangle, from 0 to 255. */
  areas?: ArrayLike<number> | null;
  /** Is called after each tile, with a fraction up to 1. What it throws stops the bake. */
  onProgress?: (fraction: number) => void;
}

const watchers: ((fraction: number) => void)[] = [];

/** The module calls this. False stops the bake. */
export function tellProgress(done: number, total: number): boolean {
  return shielded(() => {
    watchers.at(-1)?.(Math.min(1, done / total));
    return true;
  }, false);
}

function watch(onProgress: (fraction: number) => void): number {
  if (typeof onProgress !== "function") throw badArgument("options.onProgress", "a function", onProgress);
  const at = c.room(c.uint32);
  check(wasm.wend_progress_create(at));
  const progress = c.uint32.read(at);
  watchers.push(onProgress);
  defer(() => {
    watchers.pop();
    wasm.wend_release(progress);
  });
  check(wasm.wend_web_watch(progress));
  return progress;
}

/** Finds the floor in a level. Without `indices`, each three positions are a triangle. */
export function bake(positions: Points, indices?: ArrayLike<number> | null, options: BakeOptions = {}): Surface {
  return call(() => {
    const { areas = null, onProgress, ...settings } = c.checkedObject(options, "options") as BakeOptions;
    const level = triangles.lower({ positions, indices: indices ?? null, areas }, "level");
    const surface = c.room(c.uint32);
    check(
      wasm.wend_bake(
        level,
        bakeSettingsCodec.lower(settings, "options"),
        0,
        onProgress ? watch(onProgress) : 0,
        surface,
      ),
    );
    return new Surface(owned(c.uint32.read(surface)));
  });
}
