import type { BakeOptions } from "./bake.js";
import { checkedList } from "./codecs.js";
import { WendError, type Advice, type ErrorCode } from "./errors.js";
import { Surface } from "./generated/calls.js";
import type { Warning } from "./generated/types.js";
import { nodeThreads } from "./host.js";
import { optionsForWorker, type InitOptions } from "./loader.js";
import type { Points, Vec3 } from "./values.js";

export interface WorkerBakeOptions extends BakeOptions {
  /** Aborting it ends the worker at once. The promise is rejected with the signal's reason. */
  signal?: AbortSignal;
}

export interface BakeRequest {
  init: InitOptions;
  positions: Points;
  indices: ArrayLike<number> | null;
  options: BakeOptions;
}

interface Baked {
  bytes: Uint8Array;
  warnings: Warning[];
}

export type BakeReply = { fraction: number } | Baked | { code: ErrorCode; message: string; mend: Advice | null };

interface Running {
  postMessage(request: BakeRequest): void;
  terminate(): unknown;
}

function startWorker(onReply: (reply: BakeReply) => void, onFailure: (error: unknown) => void): Running {
  const threads = typeof Worker === "undefined" ? nodeThreads() : undefined;
  if (threads) {
    const script = "./bake_worker.js"; // Bundlers would copy a file that is named in place.
    return new threads.Worker(new URL(script, import.meta.url), { execArgv: [] })
      .on("message", onReply)
      .on("error", onFailure);
  }
  const worker = new Worker(new URL("./bake_worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<BakeReply>) => onReply(event.data);
  worker.onerror = (event) =>
    onFailure(new WendError("file_access", `the bake's worker failed: ${event.message || "its script didn't load"}`));
  return worker;
}

/** A message drops them, and Babylon's vectors have nothing else. */
function withoutGetters(positions: Points): Points {
  return typeof checkedList<unknown>(positions, "positions")[0] === "object"
    ? Array.from(positions as ArrayLike<Vec3>, ({ x, y, z }) => ({ x, y, z }))
    : positions;
}

/** As `bake`, on another thread. The arrays are copied, and stay yours. */
export async function bakeInWorker(
  positions: Points,
  indices?: ArrayLike<number> | null,
  options: WorkerBakeOptions = {},
): Promise<Surface> {
  const { signal, onProgress, ...settings } = options;
  const init = await optionsForWorker();
  signal?.throwIfAborted();
  const ended = new AbortController();
  const baked = new Promise<Baked>((resolve, reject) => {
    const worker = startWorker((reply) => {
      try {
        if ("bytes" in reply) resolve(reply);
        else if ("code" in reply) reject(new WendError(reply.code, reply.message, reply.mend));
        else if (!ended.signal.aborted) onProgress?.(reply.fraction);
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
      }
    }, reject);
    ended.signal.addEventListener("abort", () => worker.terminate());
    signal?.addEventListener("abort", () => reject(signal.reason as Error), { signal: ended.signal });
    worker.postMessage({ init, positions: withoutGetters(positions), indices: indices ?? null, options: settings });
  });
  const { bytes, warnings } = await baked.finally(() => ended.abort());
  // The bytes hold no warnings.
  return Object.assign(Surface.fromBytes(bytes), { warnings: () => structuredClone(warnings) });
}
