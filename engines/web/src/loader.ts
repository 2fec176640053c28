// Loads the module. It is in two files, so that a game that only bakes, finds paths and moves crowds downloads less.
//
// The first has placeholders for the functions of the second. One that is called loads that, and goes on.
import { tellProgress } from "./bake.js";
import { WendError } from "./errors.js";
import { download, downloadNow } from "./host.js";
import { crash, refreshViews, start, type Native } from "./runtime.js";
import { stepClock } from "./step_clock.js";
import { askSightLine } from "./values.js";

export type ModuleSource = URL | string | BufferSource | WebAssembly.Module;

export interface InitOptions {
  /** Loads the extras now. Otherwise the first call that needs them waits while they load. */
  extras?: boolean;
  /** Where `wend.wasm` is, or its contents, if it isn't beside the script. */
  wasm?: ModuleSource;
  /** The same for `wend-extras.wasm`. */
  extrasWasm?: ModuleSource;
}

type Located = Exclude<ModuleSource, string>;

let essentials: Promise<WebAssembly.Module> | null = null;
let exported: WebAssembly.Exports = {};
let extras: Located = new URL("./wend-extras.wasm", import.meta.url);
let hasExtras = false;

function located(source: ModuleSource): Located {
  return typeof source === "string"
    ? new URL(source, (globalThis as { location?: Location }).location?.href ?? import.meta.url)
    : source;
}

async function compile(source: Located): Promise<WebAssembly.Module> {
  try {
    if (source instanceof WebAssembly.Module) return source;
    return await WebAssembly.compile(source instanceof URL ? await download(source) : source);
  } catch (cause) {
    throw new WendError(
      "file_access",
      `can't load ${source instanceof URL ? source.href : "the module"}: ${String(cause)}`,
    );
  }
}

function loadExtrasNow(): void {
  try {
    const source = extras instanceof URL ? downloadNow(extras) : extras;
    extras = source instanceof WebAssembly.Module ? source : new WebAssembly.Module(source);
    new WebAssembly.Instance(extras, { primary: exported });
    hasExtras = true;
  } catch (cause) {
    throw crash(`can't load wend-extras.wasm: ${String(cause)}`);
  }
}

/** Its name is its place in the table, which loading the extras fills with the real function. */
function placeholder(name: string): (...values: unknown[]) => unknown {
  return (...values) => {
    if (!hasExtras) loadExtrasNow();
    const real = (exported.__indirect_function_table as WebAssembly.Table).get(Number(name)) as (
      ...own: unknown[]
    ) => unknown;
    return real(...values);
  };
}

async function instantiate(source: Located): Promise<WebAssembly.Module> {
  const module = await compile(source);
  const placeholders = WebAssembly.Module.imports(module).filter((entry) => entry.module === "placeholder");
  const instance = await WebAssembly.instantiate(module, {
    env: {
      emscripten_notify_memory_growth: refreshViews,
      sight_line: askSightLine,
      progress: tellProgress,
      milliseconds: stepClock.read,
    },
    placeholder: Object.fromEntries(placeholders.map(({ name }) => [name, placeholder(name)])),
  });
  exported = instance.exports;
  (exported._initialize as () => void)();
  start(exported as Native);
  return module;
}

/** Loads Wend. Await it before any other call. Calling it again is harmless, and can load the extras later. */
export async function init(options: InitOptions = {}): Promise<void> {
  if (options.extrasWasm && !hasExtras) extras = located(options.extrasWasm);
  essentials ??= instantiate(located(options.wasm ?? new URL("./wend.wasm", import.meta.url))).catch(
    (error: unknown) => {
      essentials = null;
      throw error;
    },
  );
  const [, compiled] = await Promise.all([essentials, options.extras ? compile(extras) : null]);
  if (compiled && !hasExtras) {
    extras = compiled;
    loadExtrasNow();
  }
}

/** Whether the extras have been loaded, by `init` or by a call that needed them. */
export function areExtrasLoaded(): boolean {
  return hasExtras;
}

/** What a worker needs to start the same module without downloading it again. */
export async function optionsForWorker(): Promise<InitOptions> {
  if (!essentials) throw new WendError("wrong_state", "Wend isn't loaded yet: await init() first");
  return { wasm: await essentials, extrasWasm: extras instanceof URL ? extras.href : extras };
}
