import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const flags = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // WebGL without a graphics card.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-gpu-compositing",
];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!path) throw new Error("the viewer's tests need Chromium: put it on PATH, or its path in CHROMIUM");
  return path;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: flags });
}

let browser = null;
let shared = null;

/** It has few pixels, since software draws them slowly. */
export async function newPage() {
  browser ??= launchBrowser();
  return (await browser).newPage({ viewport: { width: 960, height: 640 }, deviceScaleFactor: 0.5 });
}

/** One tab serves every test. */
export function sharedPage() {
  return (shared ??= newPage());
}

export async function closeBrowser() {
  await (await browser)?.close();
}
