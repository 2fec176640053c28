import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { program, scratchFile, wend } from "./support/program.mjs";
import { banks, boxes, field, slab } from "./support/scenes.mjs";
import { withOtherTab, withView } from "./support/viewer.mjs";

const read = (file) => JSON.parse(readFileSync(file));

async function dropObstacle(viewer, point, name) {
  await viewer.press("Obstacle");
  await viewer.click(point);
  await viewer.sees(".pin.thing", name);
}

async function save(viewer) {
  await viewer.sees(".unsaved");
  await viewer.press("Save");
  await viewer.seesNo(".unsaved");
}

function levelFile(t, ...solids) {
  const level = scratchFile(t, "level.obj");
  writeFileSync(level, boxes(...solids));
  return level;
}

test("edits are marked, and come back after Ctrl+C", async (t) => {
  const file = scratchFile(t, "field.json", field);
  await withView([file], async (viewer) => {
    await viewer.seesNo(".unsaved");
    await dropObstacle(viewer, [15, 0, 10], "obstacle 1");
    await viewer.sees(".unsaved");
    assert.match(await viewer.page.title(), /^•/);
  });
  assert.deepEqual(read(file), field);
  await withView([file], async (viewer) => {
    await viewer.sees(".pin.thing", "obstacle 1");
    await viewer.press("Drop them");
    await viewer.seesNo(".pin.thing");
  });
  assert.deepEqual(readdirSync(dirname(file)), ["field.json"]);
});

test("a scene saves to itself, and keeps what was written by hand", (t) => {
  const file = scratchFile(t, "field.json", { ...field, seed: 9 });
  return withView([file], async (viewer) => {
    await dropObstacle(viewer, [15, 0, 10], "obstacle 1");
    await save(viewer);
    await dropObstacle(viewer, [5, 0, 5], "obstacle 2");
    writeFileSync(file, JSON.stringify({ ...read(file), seconds: 7 }));
    await save(viewer);
    const { obstacles, ...rest } = read(file);
    assert.deepEqual([obstacles.length, rest], [2, { ...field, seed: 9, seconds: 7 }]);
    assert.deepEqual(readdirSync(dirname(file)), ["field.json"]);

    writeFileSync(file, '{"half": ');
    await viewer.press("Save");
    await viewer.sees(".notice.question", "has changed on disk");
    assert.equal(readFileSync(file, "utf8"), '{"half": ');
    await viewer.press("Overwrite");
    await viewer.sees(".notice", "Saved");
    assert.equal(read(file).seconds, 7);
  });
});

test("a file that -o names is not overwritten without asking", (t) => {
  const other = scratchFile(t, "other.json", banks);
  return withView([scratchFile(t, "field.json", field), "-o", other], async (viewer) => {
    await viewer.press("Save");
    await viewer.sees(".notice.question", "is there already");
    await viewer.press("Save a copy");
    await viewer.sees("header h1", "field-edited.json");
    assert.deepEqual(read(other), banks);
  });
});

test("two tabs show one document and one clock", (t) => {
  const file = scratchFile(t, "field.json", { ...field, agents: [{ name: "ann", position: [3, 0, 3] }] });
  return withView([file], (one, server) =>
    withOtherTab(server, async (two) => {
      const started = performance.now();
      await one.press("Restart");
      await dropObstacle(one, [15, 0, 10], "obstacle 1");
      await two.sees(".pin.thing", "obstacle 1");
      await two.press("Pause");
      await one.sees("button[aria-label=Play]");
      const clock = await one.sees(".clock");
      assert.ok(parseFloat(clock) <= (performance.now() - started) / 1000, "it never runs ahead of real time");
      await two.sees(".clock", clock);

      await save(one);
      await dropObstacle(one, [5, 0, 15], "obstacle 2");
      await two.press("Discard edits");
      await one.seesNo(".pin.thing", "obstacle 2");
      await one.press("Save");
      await one.sees(".notice", "Saved");
      assert.equal(read(file).obstacles.length, 1);

      writeFileSync(file, JSON.stringify({ ...banks, agents: [{ name: "bob", position: [3, 0, 3] }] }));
      for (const tab of [one, two]) {
        await tab.sees(".mesh-summary", "2 islands");
        await tab.sees(".pin.name", "bob");
      }
    }),
  );
});

test("a drag is one step to undo, and a size can be changed", (t) => {
  const file = scratchFile(t, "field.json", field);
  return withView([file], async (viewer) => {
    await viewer.click([3, 0, 10], [27, 0, 10]);
    await dropObstacle(viewer, [15, 0, 10], "obstacle 1");
    await viewer.type("Depth", 30);
    await viewer.sees(".outcome", "Stops short");
    await viewer.key("Control+z");
    await viewer.sees(".outcome", "Reaches the goal");
    await viewer.drag([15, 0, 10], [15, 0, 16]);
    await viewer.fact(".outcome", "Length", (text) => parseFloat(text) < 24.05);
    await viewer.press("Undo");
    await viewer.fact(".outcome", "Length", (text) => parseFloat(text) > 24.1);
    await viewer.press("Undo");
    await viewer.seesNo(".unsaved");
    await viewer.key("Control+Shift+z");
    await viewer.sees(".pin.thing", "obstacle 1");

    await viewer.field("Width").fill("7");
    await viewer.key("Control+s");
    await viewer.sees(".notice", "Saved");
    assert.equal(read(file).obstacles[0].box[0], 7);
  });
});

test("a player whose floor goes is moved, and what is saved opens", (t) => {
  const level = levelFile(t, slab(0, 30, 0));
  return withView([level], async (viewer) => {
    await viewer.press("Player");
    await viewer.click([27, 0, 10]);
    await viewer.sees(".pin.name", "player");
    writeFileSync(level, boxes(slab(0, 12, 0)));
    await viewer.sees(".notice", '"player" had no floor');
    await save(viewer);
    assert.ok(wend("run", join(dirname(level), "level-edited.json")).agents[0].position[0] < 12);
  });
});

test("the radius, the ends and the pause outlast F5 and a save, and the card's command finds the path", async (t) => {
  const file = scratchFile(t, "it's a field.json", field);
  const seesAll = async (viewer) => {
    await viewer.sees(".mesh-summary", "radius 1.2");
    await viewer.sees(".outcome", "Reaches the goal");
    await viewer.sees("button[aria-label=Play]");
  };
  await withView([file], async (viewer) => {
    await viewer.click([3, 0, 10], [27, 0, 10]);
    await viewer.type("Radius", 1.2);
    await viewer.press("Pause");
    await dropObstacle(viewer, [15, 0, 10], "obstacle 1");
    await viewer.page.reload();
    await seesAll(viewer);
    await viewer.sees(".outcome .note:visible", "Save first");
    await save(viewer);
  });
  await withView([file], async (viewer) => {
    await seesAll(viewer);
    const command = await viewer.sees(".command", "wend path");
    const { length } = JSON.parse(execSync(`${command.replace("wend", program)} --json`));
    assert.ok(length > 24.3);
    await viewer.seesLength(length);
  });
});

test("a setting in the file wins over the page's, and the unit and the axis are settings", (t) => {
  const level = levelFile(t, slab(0, 30, 0));
  const file = join(dirname(level), "scene.json");
  writeFileSync(file, JSON.stringify({ level }));
  return withView([file], async (viewer) => {
    await viewer.page.getByText("Bake settings").click();
    await viewer.type("Climb", 0.2);
    await viewer.type("Unit", 0.3048);
    await viewer.press("Bake");
    await viewer.sees(".mesh-summary", " ft");
    writeFileSync(file, JSON.stringify({ level, bake: { climb: 0.3 } }));
    await viewer.sees(".notice", '"climb" has changed in the file');
    assert.equal(await viewer.field("Climb").inputValue(), "0.3");

    await viewer.field("Up").selectOption("z");
    await viewer.press("Bake");
    await viewer.sees(".notice.error", "up");
    await viewer.press("Undo");
    await viewer.sees(".mesh-summary", / m$/);
  });
});

test("a long bake can be cancelled", (t) =>
  withView(
    [
      levelFile(t, [
        [0, -1, 0],
        [300, 0, 300],
      ]),
    ],
    async (viewer) => {
      await viewer.page.getByText("Bake settings").click();
      await viewer.type("Cell", 0.01);
      await viewer.press("Bake");
      await viewer.press("Cancel");
      await viewer.sees(".notice.error", "cancelled");
      await viewer.seesNo(".unsaved");
      await viewer.press("Restart");
      await viewer.seesNo(".notice.error");
    },
  ));

test("it says how many of a crowd fit", (t) =>
  withView([levelFile(t, slab(0, 5, 0))], async (viewer) => {
    await viewer.press("Spawn");
    await viewer.type("Count", 200);
    await viewer.click([2.5, 0, 10]);
    const fit = parseInt((await viewer.sees(".notice", "of the 200 fit")).replace("Only", ""));
    await viewer.sees(".census", `${fit} idle`);
  }));
