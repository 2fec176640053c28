import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const at = (x, y, z) => ({ x, y, z });
export const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export function assertNear(actual, expected, tolerance = 1e-6) {
  const gap =
    typeof expected === "number"
      ? Math.abs(actual - expected)
      : Math.hypot(actual.x - expected.x, actual.y - expected.y, actual.z - expected.z);
  assert.ok(gap <= tolerance, `${JSON.stringify(actual)} is ${gap} from ${JSON.stringify(expected)}`);
}

export function play(world, seconds) {
  for (let step = 0; step < 30 * seconds; ++step) world.step(1 / 30);
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wend-web-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** The hash of native Wend's run, which also leaves its files in the folder. */
export function nativeParade(folder = temporaryFolder()) {
  return BigInt(`0x${execFileSync(process.env.WEND_PARADE ?? inPackage("../../build/bin/wend_parade"), [folder])}`);
}

/** Any error in the page fails the work. */
export async function withPage(work) {
  const installed = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? installed.find(existsSync),
    args: ["--disable-background-networking", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 640 }, deviceScaleFactor: 0.5 });
    page.setDefaultTimeout(180_000);
    await Promise.race([work(page), new Promise((_, reject) => page.on("pageerror", reject))]);
  } finally {
    await browser.close();
  }
}
