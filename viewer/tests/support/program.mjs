import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const program = process.env.WEND ?? inProject("build/bin/wend");

export const example = (name) => inProject(`examples/${name}`);

/** What a command prints with --json. */
export function wend(...words) {
  const { stdout, stderr, error } = spawnSync(program, [...words, "--json"], { encoding: "utf8" });
  if (error || !stdout) throw error ?? new Error(stderr);
  return JSON.parse(stdout);
}

/** The path of a file that lasts as long as the test. It holds the scene, if one is given. */
export function scratchFile(test, name, scene) {
  const folder = mkdtempSync(join(tmpdir(), "wend-viewer-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, name);
  if (scene) writeFileSync(file, JSON.stringify(scene));
  return file;
}

/** An example to edit, among copies of the others. */
export function copyOf(test, name) {
  const file = scratchFile(test, name);
  cpSync(example(""), dirname(file), { recursive: true });
  return file;
}

/** Starts `wend view`, and waits for its address. */
export async function serve(...words) {
  const child = spawn(program, ["view", ...words, "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const stop = () => {
    child.kill("SIGINT");
    return ended;
  };
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\/\/\S+/.exec(line)?.[0];
    if (address) return { address, stop };
  }
  throw new Error("wend view ended without printing an address");
}
