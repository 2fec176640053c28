// Usage: node measure.mjs SOURCE [OPTIONS]. Times the viewer while 2,000 agents cross a level that has room for them.
import { launchBrowser } from "./tests/support/browser.mjs";
import { serve } from "./tests/support/program.mjs";
import { Viewer } from "./tests/support/viewer.mjs";

const server = await serve(...process.argv.slice(2));
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
const viewer = new Viewer(page);

/** The page makes it, and times it until the answer is parsed. */
function call(name, request) {
  const inPage = async ([address, body]) => {
    const headers = { "X-Wend-Token": new URLSearchParams(location.search).get("token") };
    const start = performance.now();
    const answer = await (await fetch(address, { method: "POST", headers, body })).json();
    return { answer, milliseconds: performance.now() - start };
  };
  return page.evaluate(inPage, [`/api/${name}`, JSON.stringify(request)]);
}

async function reportCall(name, request) {
  const times = [];
  for (let i = 0; i < 101; i++) times.push((await call(name, request)).milliseconds);
  console.log(`A call of ${name}: ${times.sort((a, b) => a - b)[50].toFixed(1)} ms`);
}

/** By the processor time of the page's own thread, which leaves out the drawing: another process does that. */
async function reportPage(label, seconds) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(() => (globalThis.framesDrawn = 0));
  await page.waitForTimeout(seconds * 1000);
  const { metrics } = await devtools.send("Performance.getMetrics");
  const frames = await page.evaluate(() => globalThis.framesDrawn);
  const spent = (wanted) => (1000 * metrics.find(({ name }) => name === wanted).value).toFixed(0);
  console.log(`${label}, ${seconds} s: ${frames} frames, ${spent("TaskDuration")} ms of the page's thread`);
  await devtools.detach();
}

function countFrames() {
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    globalThis.framesDrawn++;
    clear.call(this, mask);
  };
}

try {
  page.setDefaultTimeout(120_000);
  await page.addInitScript(countFrames);
  await viewer.open(server.address);
  const { min, max, radius } = (await call("site", {})).answer;
  const [from, to] = [0.25, 0.75].map((share) => min.map((low, axis) => low + share * (max[axis] - low)));
  await viewer.click(from, to);
  await viewer.sees(".outcome");
  const [start, goal] = (await viewer.ends()).map((end) => end.split("=")[1].split(",").map(Number));
  await page.screenshot(); // Waits for the drawing to end.
  await reportPage("At rest", 5);

  await viewer.press("Spawn");
  await viewer.type("Count", 2000);
  await viewer.click(from);
  await viewer.sees(".census", "2,000");
  await viewer.press("Send");
  await viewer.click(to);
  await viewer.sees(".census", /[\d,]{5} moving/);
  await reportPage("Walking", 20);
  await viewer.press("Pause");
  await page.screenshot();
  console.log(await page.locator(".census li, .outcome dd, .step-time").allTextContents());
  await reportCall("frame", { steps: 1, known_agents: 2000, overlays: ["views"] });
  await reportCall("path", { from: start, to: goal, radius, by_cells: false });
} finally {
  await browser.close();
  await server.stop();
}
