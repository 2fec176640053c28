import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { scratchFile } from "./support/program.mjs";
import { boxes, field, slab } from "./support/scenes.mjs";
import { assertNear, numbersIn, withView } from "./support/viewer.mjs";

function sceneOn(t, solids, more = {}) {
  const level = scratchFile(t, "level.obj");
  const file = join(dirname(level), "scene.json");
  writeFileSync(level, boxes(...solids));
  writeFileSync(file, JSON.stringify({ level, ...more }));
  return file;
}

async function savedScene(viewer, file) {
  await viewer.press("Save");
  await viewer.sees(".notice", "Saved");
  return JSON.parse(readFileSync(file));
}

const start = async (viewer) => numbersIn(await viewer.field("Start").inputValue());

test("a roofed level opens on its floor, and a roof that is shown hides what is under it", (t) => {
  const chest = { name: "chest", position: [15, 0, 10], box: [2, 1, 2] };
  const file = sceneOn(t, [slab(0, 30, 0), slab(0, 30, 3)], { obstacles: [chest] });
  return withView([file], async (viewer) => {
    await viewer.click([8, 0, 10]);
    assertNear(await start(viewer), [8, 0, 10], 0.3);
    await viewer.field("Hide above").fill("200");
    await viewer.press("Obstacle");
    await viewer.click([15, 0.5, 10]);
    await viewer.sees(".selection", "obstacle 1");
    assertNear([(await savedScene(viewer, file)).obstacles[1].position[1]], [3], 0.1);
  });
});

test("a click on a solid's side lands at its foot", (t) =>
  withView(
    [
      sceneOn(t, [
        slab(0, 30, 0),
        [
          [11, 0, 6],
          [19, 4, 14],
        ],
      ]),
    ],
    async (viewer) => {
      const [near, far] = [await viewer.pixelOf([15, 0, 14]), await viewer.pixelOf([15, 0, 6])];
      const side = near[1] > far[1] ? 14 : 6;
      await viewer.click([15, 1.5, side]);
      assertNear(await start(viewer), [15, 0, side + Math.sign(side - 10) * 0.25], 0.24);
    },
  ));

test("a double click and quick keys count once each", (t) => {
  const file = scratchFile(t, "field.json", field);
  return withView([file], async (viewer) => {
    await viewer.press("Spawn");
    await viewer.page.mouse.dblclick(...(await viewer.pixelOf([5, 0, 5])));
    await viewer.press("Obstacle");
    await viewer.page.mouse.dblclick(...(await viewer.pixelOf([15, 0, 10])));
    await viewer.page.keyboard.type("eeeeeqeeq");
    const { agents, obstacles } = await savedScene(viewer, file);
    assert.deepEqual([agents.length, obstacles.map(({ yaw }) => Math.abs(yaw))], [10, [75]]);
  });
});

test("costly paint leaves walls, and paint beyond the map does nothing", (t) => {
  const map = scratchFile(t, "room.map");
  writeFileSync(map, "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n..@..\n");
  return withView([map], async (viewer) => {
    await viewer.press("Paint");
    await viewer.drag([0.5, -0.3, 0], [4.5, -0.3, 0]);
    await viewer.press("Costly");
    await viewer.drag([1.5, 1.5, 0], [3.5, 1.5, 0]);
    const { cells } = await savedScene(viewer, join(dirname(map), "room-edited.json"));
    const costly = (x) => ({ from: [x, 1], to: [x, 1], open: true, cost: 4 });
    assert.deepEqual(cells, [costly(1), costly(3)]);
  });
});

test("a strike on the player shows", (t) => {
  const agents = [
    { name: "player", position: [15, 0, 10] },
    { position: [13, 0, 10], enemy: { target: "player" } },
  ];
  return withView([scratchFile(t, "field.json", { ...field, agents })], (viewer) => viewer.sees(".pin.strike", "−"));
});
