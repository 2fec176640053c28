import assert from "node:assert/strict";
import { test } from "node:test";
import { example, scratchFile } from "./support/program.mjs";
import { field } from "./support/scenes.mjs";
import { assertNear, numbersIn, withView } from "./support/viewer.mjs";

test("a crowd is spawned, sent, and arrives", (t) =>
  withView([scratchFile(t, "field.json", field)], async (viewer) => {
    await viewer.press("Spawn");
    await viewer.type("Count", 30);
    await viewer.click([6, 0, 10]);
    await viewer.sees(".census", /^30 idle$/);
    await viewer.press("Send");
    await viewer.click([24, 0, 10]);
    await viewer.press("16×");
    await viewer.sees(".census", /^30 arrived$/);
    await viewer.press("Inspect");
    await viewer.click([24, 0, 10]);
    await viewer.sees(".agent .events", "arrived");
    assertNear(numbersIn(await viewer.fact(".agent", "Position")), [24, 0, 10], 2);
    assert.ok(parseFloat(await viewer.fact(".agent", "Walked")) > 12);
  }));

test("a box is dragged round some agents, and they form a line", (t) =>
  withView([scratchFile(t, "field.json", field)], async (viewer) => {
    await viewer.press("Spawn");
    await viewer.type("Count", 5);
    await viewer.click([6, 0, 10]);
    await viewer.sees(".census", /^5 idle$/);
    await viewer.click([26, 0, 4]);
    await viewer.sees(".census", /^10 idle$/);
    await viewer.press("Send");
    await viewer.press("Line");
    const [x, y] = await viewer.pixelOf([6, 1, 10]);
    await viewer.page.mouse.move(x - 100, y - 100);
    await viewer.page.mouse.down();
    await viewer.page.mouse.move(x + 100, y + 100, { steps: 3 });
    await viewer.page.mouse.up();
    await viewer.sees(".hint", "5 agents");
    await viewer.click([18, 0, 10]);
    await viewer.press("16×");
    await viewer.sees(".census", "5 arrived");
    await viewer.key("Space");
    await viewer.key("Home");
    await viewer.seesNo(".census", "arrived");
    await viewer.key("Space");
    await viewer.sees(".census", "5 arrived");
    await viewer.press("Inspect");
    await viewer.click([18, 0, 13]);
    assertNear(numbersIn(await viewer.fact(".agent", "Position")), [18, 0, 13], 0.5);
  }));

test("a run is paused, restarted and stepped", () =>
  withView([example("yard.json")], async (viewer) => {
    await viewer.key("Space");
    await viewer.press("Restart");
    await viewer.sees(".clock", /^0.00 s/);
    for (let steps = 0; steps < 3; steps++) await viewer.key(".");
    await viewer.sees(".clock", /^0.10 s/);
    await viewer.key("9");
    await viewer.click([2, 0, 10]);
    await viewer.sees(".agent h3", "scout");
    assert.equal(await viewer.fact(".agent", "State"), "moving");
    assert.equal(await viewer.fact(".agent", "Destination"), "38, 0, 10");
    await viewer.press("16×");
    await viewer.press("Play");
    await viewer.seesNo(".pin.thing", "gate");
    await viewer.sees(".pin.thing", "tree");
  }));

test("the keys steer the player across the screen, and an enemy hunts it", (t) =>
  withView([scratchFile(t, "field.json", field)], async (viewer) => {
    const start = [15, 0, 10];
    await viewer.press("Player");
    await viewer.click(start);
    await viewer.sees(".pin.name", "player");
    await viewer.press("Inspect");
    await viewer.click(start);
    const walk = async (key, isThere) => {
      await viewer.page.keyboard.down(key);
      await viewer.fact(".agent", "Position", (text) => isThere(numbersIn(text)));
      await viewer.page.keyboard.up(key);
    };
    await walk("d", ([x]) => x > 16);
    const topIsNear = (await viewer.pixelOf([0, 0, 0]))[1] < (await viewer.pixelOf([0, 0, 20]))[1];
    await walk("ArrowUp", ([, , z]) => (topIsNear ? z < 9 : z > 11));
    await viewer.fact(".agent", "Speed", (text) => parseFloat(text) === 0);

    await viewer.key("Space");
    await viewer.press("Enemy");
    await viewer.click([12, 0, 10]);
    await viewer.sees(".pin.name", "enemy");
    await viewer.press("Inspect");
    await viewer.click([12, 0, 10]);
    await viewer.sees(".agent h3", "enemy");
    await viewer.press("16×");
    await viewer.press("Play");
    await viewer.sees(".agent .events", "player");
    await viewer.fact(".agent", "Behaviour", (text) => text === "attacking");
  }));
