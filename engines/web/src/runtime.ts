// The running module: its memory, the temporary values of a call, and its errors.
import { WendError, type ErrorCode } from "./errors.js";
import type { FunctionName } from "./generated/functions.js";

export type Argument = number | bigint;
export type Native = Record<FunctionName, (...values: Argument[]) => number> & { memory: WebAssembly.Memory };

const codes: ErrorCode[] = [
  "invalid_argument",
  "invalid_level",
  "invalid_file",
  "file_access",
  "limit_exceeded",
  "stale_id",
  "cancelled",
  "off_mesh",
  "wrong_state",
];
const scratchBytes = 1 << 16;

export let wasm: Native;
/** Growing the memory replaces these, so none may be kept across a call into the module. */
export let view: DataView;
export let heap: Uint8Array;

let unusable: WendError | null = new WendError("wrong_state", "Wend isn't loaded yet: await init() first");
let scratchTop = 0;
let scratchEnd = 0;
const cleanups: (() => void)[] = [];
let callbackFailure: { cause: unknown } | null = null;

export function refreshViews(): void {
  view = new DataView(wasm.memory.buffer);
  heap = new Uint8Array(wasm.memory.buffer);
}

export function start(native: Native): void {
  wasm = native;
  refreshViews();
  scratchTop = wasm.malloc(scratchBytes);
  scratchEnd = scratchTop + scratchBytes;
  unusable = null;
}

export function isRunning(): boolean {
  return unusable === null;
}

export function expectRunning(): void {
  if (unusable) throw unusable;
}

/** Whatever is thrown through the module has left its state half changed. */
export function crash(cause: unknown): WendError {
  const reason = cause instanceof WebAssembly.RuntimeError ? "it may have run out of memory" : String(cause);
  return (unusable ??= new WendError("crashed", `Wend has stopped for good: ${reason}`));
}

/** Runs `cleanup` when the present call ends. */
export function defer(cleanup: () => void): void {
  cleanups.push(cleanup);
}

/** Memory that lasts until the present call ends. */
export function allocate(bytes: number): number {
  const size = Math.ceil(bytes / 8) * 8;
  if (size <= scratchEnd - scratchTop) return (scratchTop += size) - size;
  const at = size < 2 ** 31 ? wasm.malloc(size) : 0;
  if (at === 0) throw new WendError("limit_exceeded", `there is no room for ${bytes} bytes; the limit is 2 GB in all`);
  defer(() => wasm.free(at));
  return at;
}

/** Every use of the module is within one of these. They may nest, as when a callback asks a question. */
export function call<T>(work: () => T): T {
  expectRunning();
  const top = scratchTop;
  const depth = cleanups.length;
  try {
    return work();
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? crash(error) : error;
  } finally {
    while (cleanups.length > depth) {
      const cleanup = cleanups.pop();
      if (isRunning()) cleanup?.();
    }
    scratchTop = top;
  }
}

/** For the game's code that the module calls. What it throws waits until the module has returned. */
export function shielded<T>(callback: () => T, otherwise: T): T {
  try {
    return callbackFailure ? otherwise : callback();
  } catch (cause) {
    callbackFailure = { cause };
    return otherwise;
  }
}

export function textAt(at: number): string {
  return at === 0 ? "" : new TextDecoder().decode(heap.subarray(at, heap.indexOf(0, at)));
}

/** Throws unless the status is that of success. */
export function check(status: number): void {
  if (callbackFailure) {
    const { cause } = callbackFailure;
    callbackFailure = null;
    throw cause;
  }
  if (status !== 0) throw takeError(status);
}

// In `check`, this closure would cost an allocation on success too.
const takeError = (status: number): WendError => call(() => lastError(status));

function lastError(status: number): WendError {
  const at = allocate(8);
  wasm.wend_last_mend(at);
  const mend = { setting: textAt(view.getUint32(at, true)), value: textAt(view.getUint32(at + 4, true)) };
  return new WendError(
    codes[status - 1] ?? "invalid_handle",
    textAt(wasm.wend_last_error()),
    mend.setting ? mend : null,
  );
}
