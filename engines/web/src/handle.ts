// Objects that own memory in the module.
/// <reference lib="esnext.disposable" preserve="true" />
import { badArgument, WendError } from "./errors.js";
import { call, isRunning, wasm } from "./runtime.js";

declare const ownership: unique symbol;
/** A handle that nothing else will release. Only the package makes one. */
export type Owned = number & { readonly [ownership]: true };

export function owned(handle: number): Owned {
  return handle as Owned;
}

export function release(handle: number): void {
  if (isRunning()) call(() => wasm.wend_release(handle));
}

// Where `using` is missing, compilers stand this symbol in for its own.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for("Symbol.dispose");

const finaliser = new FinalizationRegistry(release);

export let handleOf: (object: Handle, name: string) => number;

/** Dispose of it when you have done. The garbage collector does so too, but doesn't know how large it is. */
export class Handle implements Disposable {
  #handle: number;

  constructor(handle: Owned) {
    if (!Number.isInteger(handle))
      throw new WendError("invalid_argument", `a ${new.target.name} can't be made with new`);
    this.#handle = handle;
    finaliser.register(this, handle, this);
  }

  get isDisposed(): boolean {
    return this.#handle === 0;
  }

  /** What was made from it lives on. A second call does nothing. */
  dispose(): void {
    finaliser.unregister(this);
    release(this.#handle);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  static {
    handleOf = (object, name) => {
      if (!(object instanceof Handle)) throw badArgument(name, "one of Wend's objects", object);
      if (object.isDisposed) throw new WendError("invalid_handle", `this ${object.constructor.name} was disposed of`);
      return object.#handle;
    };
  }
}
