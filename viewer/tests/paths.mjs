import assert from "node:assert/strict";
import { test } from "node:test";
import { copyOf, example, wend } from "./support/program.mjs";
import { assertNear, numbersIn, withView } from "./support/viewer.mjs";

const keep = example("keep.obj");
const [meadow, yard, roof] = [
  [22, 0, 2],
  [-10, 0, 8],
  [-21, 6.4, -11],
];

const goalOf = async (viewer) => numbersIn(await viewer.field("Goal").inputValue());

test("a path follows its ends, and clicks pass through hidden storeys", () =>
  withView([keep], async (viewer) => {
    await viewer.click(meadow, yard);
    await viewer.seesLength(wend("path", keep, ...(await viewer.ends())).length);
    await viewer.drag(yard, roof, async () => {
      await viewer.fact(".outcome", "Length", (text) => parseFloat(text) > 50);
    });
    assertNear(await goalOf(viewer), roof, 0.5);
    await viewer.seesLength(wend("path", keep, ...(await viewer.ends())).length);

    await viewer.key("Delete");
    await viewer.field("Hide above").fill("70");
    await viewer.click(meadow, [-21, 0, -8]);
    assertNear(await goalOf(viewer), [-21, 0, -8], 0.5);
  }));

test("a way that is too narrow is explained, and the remedy opens it", () =>
  withView([keep], async (viewer) => {
    await viewer.click(meadow, roof);
    await viewer.sees(".outcome", "Reaches the goal");
    await viewer.type("Radius", 1.3);
    await viewer.sees(".outcome", "Stops short");
    await viewer.sees(".card.barrier", /opening .* is 2\.4 wide/);
    await viewer.sees(".pin.barrier", "1");
    await viewer.press(/^Use radius/);
    await viewer.sees(".outcome", "Reaches the goal");
    await viewer.seesNo(".pin.barrier");
    const radius = await viewer.field("Radius").inputValue();
    await viewer.seesLength(wend("path", keep, ...(await viewer.ends()), "--radius", radius).length);
  }));

test("the mesh follows the radius slider and a new bake", (t) =>
  withView([copyOf(t, "keep.obj")], async (viewer) => {
    const seesMeshOf = (...options) => {
      const { polygons, islands, radius } = wend("info", keep, ...options).mesh;
      return viewer.sees(
        ".mesh-summary",
        new RegExp(`^${polygons} polygons, ${islands} islands? at radius ${radius} m`),
      );
    };
    await viewer.field("Radius slider").press("End");
    await seesMeshOf("--radius", "2");
    await viewer.type("Radius", 0.5);
    await viewer.click(meadow, roof);
    await viewer.sees(".outcome", "Reaches the goal");
    await viewer.page.getByText("Bake settings").click();
    await viewer.type("Climb", 0.1);
    await viewer.press("Bake");
    await seesMeshOf("--radius", "0.5", "--climb", "0.1");
    await viewer.sees(".outcome", "Stops short");
  }));

test("dragging orbits the camera, and F brings it back", () =>
  withView([keep], async (viewer) => {
    const before = await viewer.pixelOf(meadow);
    await viewer.drag(yard, meadow);
    assert.notDeepEqual(await viewer.pixelOf(meadow), before);
    assert.equal(await viewer.field("Start").inputValue(), "");
    await viewer.key("f");
    assertNear(await viewer.pixelOf(meadow), before, 0.01);
  }));
