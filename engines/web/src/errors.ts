/** What went wrong. `crashed` means that the module ran out of memory, and can't be used again. */
export type ErrorCode =
  | "invalid_argument"
  | "invalid_level"
  | "invalid_file"
  | "file_access"
  | "limit_exceeded"
  | "stale_id"
  | "cancelled"
  | "off_mesh"
  | "wrong_state"
  | "invalid_handle"
  | "crashed";

/** A setting that would mend the problem, by its name in C++, and a value to try. Either may be empty. */
export interface Advice {
  setting: string;
  value: string;
}

/** Every call throws this when it fails, and has then changed nothing. */
export class WendError extends Error {
  override readonly name = "WendError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly mend: Advice | null = null,
  ) {
    super(message);
  }
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  const isPlain = value === null || value === undefined || typeof value === "number" || typeof value === "boolean";
  return isPlain ? String(value) : `this ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

export function badArgument(name: string, expected: string, value: unknown): WendError {
  return new WendError("invalid_argument", `${name} must be ${expected}, not ${shown(value)}`);
}
