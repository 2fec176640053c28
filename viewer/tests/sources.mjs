import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { scratchFile, wend } from "./support/program.mjs";
import { banks, field } from "./support/scenes.mjs";
import { assertNear, withReplay, withView } from "./support/viewer.mjs";

test("a changed file is read again, and the camera, the ends and the tool stay", (t) => {
  const file = scratchFile(t, "level.json", field);
  return withView([file], async (viewer) => {
    await viewer.drag([15, 0, 10], [16, 0, 12]);
    await viewer.click([3, 0, 10], [27, 0, 10]);
    await viewer.sees(".outcome", "Reaches the goal");
    await viewer.press("Link");
    const [ends, pixel] = [await viewer.ends(), await viewer.pixelOf([3, 0, 10])];

    writeFileSync(file, '{"flor": {}}');
    await viewer.sees(".notice.problem", "flor");
    writeFileSync(file, JSON.stringify(banks));
    await viewer.sees(".mesh-summary", "2 islands");
    await viewer.sees(".outcome", "Stops short");
    assert.deepEqual(await viewer.ends(), ends);
    assertNear(await viewer.pixelOf([3, 0, 10]), pixel, 0.01);
    await viewer.sees(".tool[aria-pressed=true]", "Link");
  });
});

test("a level with z up, in centimetres and far from the origin, is picked where it is", (t) => {
  const level = scratchFile(t, "ramp.obj");
  const corners = ["5e6 -3e6 0", "5003000 -3e6 600", "5003000 -2998000 600", "5e6 -2998000 0"];
  writeFileSync(level, `${corners.map((corner) => `v ${corner}\n`).join("")}f 1 2 3 4\n`);
  const source = [level, "--up", "z", "--unit", "cm"];
  return withView(source, async (viewer) => {
    await viewer.click([5_000_500, -2_999_000, 100], [5_002_500, -2_999_000, 500]);
    const { length } = wend("path", ...source, ...(await viewer.ends()));
    assertNear([length], [Math.hypot(2000, 400)], 30);
    await viewer.seesLength(length);
    await viewer.sees(".outcome", " cm");
  });
});

test("names that hold markup stay text", async (t) => {
  const markup = (what) => `</script><img src=x onerror=alert(1)><u>${what}`;
  const file = scratchFile(t, "<u>level.json", {
    ...field,
    areas: [{ name: markup("area"), cost: 2, outline: field.floor.outline }],
    obstacles: [{ name: markup("obstacle"), position: [15, 0, 10], box: [1, 2, 30] }],
    agents: [{ name: markup("agent"), position: [5, 0, 4] }],
    seconds: 0.1,
  });
  const seesNames = async (viewer) => {
    await viewer.sees("header h1", "<u>level.json");
    await viewer.sees(".legend", markup("area"));
    await viewer.sees(".pin.thing", markup("obstacle"));
    await viewer.sees(".pin.name", markup("agent"));
    await viewer.click([5, 0, 4]);
    await viewer.sees(".agent h3", markup("agent"));
    assert.equal(await viewer.page.locator("img, u").count(), 0);
  };
  await withView([file], async (viewer) => {
    await viewer.click([3, 0, 10], [27, 0, 10]);
    await viewer.sees(".remedy", markup("obstacle"));
    await viewer.press("Inspect");
    await seesNames(viewer);
  });
  const replay = scratchFile(t, "replay.html");
  wend("run", file, "--html", replay);
  await withReplay(replay, seesNames);
});

test("the page says when the program has ended", (t) =>
  withView([scratchFile(t, "field.json", field)], async (viewer, server) => {
    // The browser itself logs the calls that find nobody.
    viewer.expectedError = /net::ERR_/;
    await server.stop();
    await viewer.sees("[role=alert]", "The program has ended");
  }));
