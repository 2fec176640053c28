// Carries values to and from the module's memory, and checks those that the game gives.
import { badArgument, WendError } from "./errors.js";
import type { FunctionName } from "./generated/functions.js";
import { allocate, check, heap, textAt, view, wasm, type Argument } from "./runtime.js";

/** `In` is what it takes, and `Out` what it gives. Any value may be passed from JavaScript, so it checks them. */
export interface Codec<Out, In = Out> {
  size: number;
  /** Its first field is its size, which is set before it is answered. */
  isSized?: boolean;
  read(at: number): Out;
  write(at: number, value: In, name: string): void;
  /** As an argument of a function. */
  lower(value: In, name: string): Argument;
}

function scalar<T>(
  size: number,
  lower: (value: T, name: string) => Argument,
  read: (at: number) => T,
  set: (at: number, raw: never) => void,
): Codec<T> {
  return { size, lower, read, write: (at, value, name) => set(at, lower(value, name) as never) };
}

/** C passes a struct as the address of a copy. */
export function stored<Out, In = Out>(parts: Omit<Codec<Out, In>, "lower">): Codec<Out, In> {
  const lower = (value: In, name: string): number => {
    const at = allocate(parts.size);
    parts.write(at, value, name);
    return at;
  };
  return { ...parts, lower };
}

export function checkedNumber(value: unknown, name: string): number {
  if (typeof value !== "number") throw badArgument(name, "a number", value);
  return value;
}

export function checkedObject(value: unknown, name: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null) throw badArgument(name, "an object", value);
  return value as Record<string, unknown>;
}

export function checkedList<T>(value: ArrayLike<T>, name: string): ArrayLike<T> {
  if (!Array.isArray(value) && (!ArrayBuffer.isView(value) || value instanceof DataView))
    throw badArgument(name, "an array", value);
  return value;
}

function whole(least: number, most: number): (value: number, name: string) => number {
  return (value, name) => {
    if (!Number.isInteger(value) || value < least || value > most)
      throw badArgument(name, `a whole number from ${least} to ${most}`, value);
    return value;
  };
}

function truth(value: unknown, name: string): number {
  if (typeof value !== "boolean") throw badArgument(name, "true or false", value);
  return Number(value);
}

const setDouble = (at: number, raw: number): void => view.setFloat64(at, raw, true);
const setWord = (at: number, raw: number): void => view.setUint32(at, raw, true);
const setLong = (at: number, raw: bigint): void => view.setBigUint64(at, raw, true);
const safeWhole = whole(0, Number.MAX_SAFE_INTEGER);
const unset = -Number.MAX_VALUE;

export const double = scalar<number>(8, checkedNumber, (at) => view.getFloat64(at, true), setDouble);
export const float = scalar<number>(
  4,
  checkedNumber,
  (at) => view.getFloat32(at, true),
  (at, raw: number) => view.setFloat32(at, raw, true),
);
export const int32 = scalar(4, whole(-(2 ** 31), 2 ** 31 - 1), (at) => view.getInt32(at, true), setWord);
export const uint32 = scalar(4, whole(0, 2 ** 32 - 1), (at) => view.getUint32(at, true), setWord);
/** JavaScript's bit operators give signed numbers. */
export const mask = scalar(4, whole(-(2 ** 31), 2 ** 32 - 1), (at) => view.getUint32(at, true), setWord);
export const uint8 = scalar(
  1,
  whole(0, 255),
  (at) => view.getUint8(at),
  (at, raw: number) => view.setUint8(at, raw),
);
export const uint64 = scalar<number>(
  8,
  (value, name) => BigInt(safeWhole(value, name)),
  (at) => view.getUint32(at, true) + view.getUint32(at + 4, true) * 2 ** 32,
  setLong,
);
export const bits = scalar<bigint>(
  8,
  (value) => value,
  (at) => view.getBigUint64(at, true),
  setLong,
);
export const bool = scalar<boolean>(4, truth, (at) => view.getInt32(at, true) !== 0, setWord);
export const wideBool = scalar<boolean>(
  8,
  (value, name) => BigInt(truth(value, name)),
  (at) => bool.read(at),
  setLong,
);
export const optional = scalar<number | null>(
  8,
  (value, name) => (value === null ? unset : checkedNumber(value, name)),
  (at) => (double.read(at) === unset ? null : double.read(at)),
  setDouble,
);
/** Wend gives texts, and takes none. */
export const text = scalar<string>(
  4,
  () => 0,
  (at) => textAt(uint32.read(at)),
  setWord,
);

export function choice<Word extends string>(words: readonly Word[]): Codec<Word> & { words: readonly Word[] } {
  const lower = (value: Word, name: string): number => {
    if (!words.includes(value)) throw badArgument(name, `one of ${words.join(", ")}`, value);
    return words.indexOf(value);
  };
  return { ...scalar(4, lower, (at) => words[int32.read(at)] as Word, setWord), words };
}

/** Null is a null pointer. An answer has no others. */
export function pointer<In>(target: Codec<unknown, In>): Codec<null, In | null> {
  return stored<null, In | null>({
    size: 4,
    read: () => null,
    write: (at, value, name) => setWord(at, value === null ? 0 : Number(target.lower(value, name))),
  });
}

/** A flag that lies `toFlag` bytes on says whether there is a value. */
export function flagged<Out, In>(inner: Codec<Out, In>, toFlag: number): Codec<Out | null, In | null> {
  return stored<Out | null, In | null>({
    size: inner.size,
    read: (at) => (bool.read(at + toFlag) ? inner.read(at) : null),
    write(at, value, name) {
      setWord(at + toFlag, Number(value !== null));
      if (value !== null) inner.write(at, value, name);
    },
  });
}

/** An address and a count, side by side in a struct or among a function's arguments. */
export type ListCodec<Out, In> = Codec<Out, In> & { spread(value: In, name: string): [number, number] };

export function spreading<Out, In>(
  spread: (value: In, name: string) => [number, number],
  read: (items: number, count: number) => Out,
): ListCodec<Out, In> {
  const write = (at: number, value: In, name: string): void => {
    const [items, count] = spread(value, name);
    setWord(at, items);
    setWord(at + 4, count);
  };
  return { ...stored({ size: 8, read: (at) => read(uint32.read(at), uint32.read(at + 4)), write }), spread };
}

export function list<Out, In>(item: Codec<Out, In>): ListCodec<Out[], ArrayLike<In>> {
  return spreading((value: ArrayLike<In>, name) => {
    const count = checkedList(value, name).length;
    const at = allocate(count * item.size);
    for (let i = 0; i < count; ++i) item.write(at + i * item.size, value[i] as In, `${name}[${i}]`);
    return [at, count];
  }, readEach(item));
}

export const bytes = spreading((value: Uint8Array, name) => {
  if (!ArrayBuffer.isView(value)) throw badArgument(name, "a Uint8Array", value);
  const at = allocate(value.byteLength);
  heap.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), at);
  return [at, value.byteLength];
}, readBytes);

export interface StructShape<T> {
  size: number;
  isSized?: boolean;
  /** The function that gives it its defaults. */
  init?: FunctionName;
  defaults?: Partial<T>;
  /** Of the flag that says whether there is an answer. */
  foundAt?: number;
  required: string[];
}

export type StructCodec<T> = Codec<Required<T>, Partial<T>> & {
  find(at: number): Required<T> | null;
  offsetOf(field: keyof T): number;
};

export function struct<T>(
  shape: StructShape<T>,
  fields: Record<keyof T, [number, Codec<unknown, never>]>,
): StructCodec<T> {
  const listed = Object.entries<[number, Codec<unknown, never>]>(fields);
  const byName = new Map(listed);
  const read = (at: number): Required<T> => {
    const value: Record<string, unknown> = {};
    for (const entry of listed) value[entry[0]] = entry[1][1].read(at + entry[1][0]);
    return value as Required<T>;
  };
  const write = (at: number, value: Partial<T>, name: string): void => {
    const given = checkedObject(
      shape.defaults ? { ...shape.defaults, ...withoutUndefined(checkedObject(value, name)) } : value,
      name,
    );
    heap.fill(0, at, at + shape.size);
    if (shape.isSized) setWord(at, shape.size);
    if (shape.init) check(wasm[shape.init](at, shape.size));
    const missing = shape.required.find((key) => given[key] === undefined);
    if (missing) throw new WendError("invalid_argument", `${name} needs "${missing}"`);
    for (const key of Object.keys(given)) {
      const own = given[key];
      if (own === undefined) continue;
      const field = byName.get(key);
      if (!field)
        throw new WendError("invalid_argument", `${name} has no "${key}"; it has ${[...byName.keys()].join(", ")}`);
      field[1].write(at + field[0], own as never, `${name}.${key}`);
    }
  };
  return {
    ...stored({ size: shape.size, isSized: shape.isSized ?? false, read, write }),
    find: (at) => (bool.read(at + (shape.foundAt ?? 0)) ? read(at) : null),
    offsetOf: (field) => fields[field][0],
  };
}

function withoutUndefined(object: object): object {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
}

/** For an answer. */
export function room(codec: Codec<unknown, never>): number {
  const at = allocate(codec.size);
  if (codec.isSized) setWord(at, codec.size);
  return at;
}

export function readEach<T>(item: Codec<T, never>): (items: number, count: number) => T[] {
  return (items, count) => {
    const all = new Array<T>(count);
    for (let i = 0; i < count; ++i) all[i] = item.read(items + i * item.size);
    return all;
  };
}

export function readBytes(items: number, count: number): Uint8Array {
  return heap.slice(items, items + count);
}

export function readDoubles(items: number, count: number): Float64Array {
  return new Float64Array(heap.buffer, items, count).slice();
}

export const shortBuffer = 101;
const lastCounts = new Map<string, number>();

/** Each try works the list out anew, so it starts with room for somewhat more than that `kind` had last time. */
export function listed<T>(
  kind: string,
  itemSize: number,
  fill: (items: number, capacity: number, count: number, itemSize: number) => number,
  read: (items: number, count: number) => T,
): T {
  const count = allocate(4);
  let capacity = Math.ceil(1.25 * (lastCounts.get(kind) ?? 0)) + 16;
  for (;;) {
    const items = allocate(capacity * itemSize);
    const status = fill(items, capacity, count, itemSize);
    capacity = uint32.read(count);
    if (status !== shortBuffer) {
      check(status);
      lastCounts.set(kind, capacity);
      return read(items, capacity);
    }
  }
}
