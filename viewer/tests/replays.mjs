import assert from "node:assert/strict";
import { test } from "node:test";
import { example, scratchFile, wend } from "./support/program.mjs";
import { assertNear, numbersIn, withReplay } from "./support/viewer.mjs";

test("a replay plays from a file, and ends as the run did", (t) => {
  const file = scratchFile(t, "keep.html");
  const run = wend("run", example("keep.json"), "--html", file);
  const player = run.agents.find(({ name }) => name === "player");
  return withReplay(file, async (viewer) => {
    await viewer.key("Space");
    await viewer.press("Restart");
    await viewer.sees(".clock", /^0.00 s/);
    assert.ok((await viewer.page.locator(".ticks i").count()) > 10);
    await viewer.click([24, 1, 14]);
    await viewer.sees(".agent h3", "player");
    assertNear(numbersIn(await viewer.fact(".agent", "Position")), [24, 0, 14], 0.1);
    await viewer.key(".");
    await viewer.sees(".clock", /^0.03 s/);

    const crossing = run.events.find(({ agent, event }) => agent === "player" && event === "entered_link");
    await viewer.field("Time").fill(String(Number((crossing.time + 0.3).toFixed(1))));
    assert.equal(await viewer.fact(".agent", "State"), "on link");
    await viewer.sees(".agent .events li:first-child", "rope");

    await viewer.press("16×");
    await viewer.press("Play");
    await viewer.sees(".clock", "25.00 s");
    assertNear(numbersIn(await viewer.fact(".agent", "Position")), player.position, 0.02);
    await viewer.sees(".census", "1 dead");
  });
});

test("a replay moves agents between frames, and changes the ground as the run did", (t) => {
  const file = scratchFile(t, "yard.html");
  wend("run", example("yard.json"), "--html", file);
  return withReplay(file, async (viewer) => {
    const positionAt = async (time) => {
      await viewer.field("Time").fill(String(time));
      return numbersIn(await viewer.fact(".agent", "Position"));
    };
    await viewer.field("Time").fill("0");
    await viewer.click([2, 0, 10]);
    const [before, between, after] = [await positionAt(1), await positionAt(1.0167), await positionAt(1.0333)];
    assert.ok(before[0] < between[0] && between[0] < after[0]);
    await viewer.sees(".pin.thing", "gate");
    await viewer.sees(".mesh-summary", "2 islands");
    await positionAt(10);
    await viewer.seesNo(".pin.thing", "gate");
    await viewer.sees(".mesh-summary", "1 island");
    await viewer.press(/scout arrived/);
    assert.equal(await viewer.fact(".agent", "State"), "arrived");
  });
});

test("an event can be clicked while the replay plays", (t) => {
  const file = scratchFile(t, "keep.html");
  wend("run", example("keep.json"), "--html", file);
  return withReplay(file, async (viewer) => {
    await viewer.page.locator(".event-links").scrollIntoViewIfNeeded();
    const { x, y } = await viewer.page.locator(".event-links").boundingBox();
    await viewer.key("Home");
    await viewer.page.mouse.click(x + 40, y + 10, { delay: 600 });
    await viewer.sees(".agent h3");
    await viewer.sees("button[aria-label=Play]");
  });
});
