import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inPackage, temporaryFolder, withPage } from "./support.js";

/** A floor of 12 by 12, quantised and compressed as levels for the web often are. */
function yardGlb() {
  const folder = temporaryFolder();
  writeFileSync(`${folder}/yard.obj`, "v 0 0 0\nv 0 0 12\nv 12 0 12\nv 12 0 0\nf 1 2 3 4\n");
  execFileSync("gltfpack", ["-cc", "-i", `${folder}/yard.obj`, "-o", `${folder}/yard.glb`]);
  return readFileSync(`${folder}/yard.glb`);
}

async function drop(page, name, bytes) {
  await page.evaluate(
    ([fileName, contents]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(contents)], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]],
  );
}

test("from a file, it bakes what is dropped, and a click sends the crowd", () =>
  withPage(async (page) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(inPackage("../../build-web/playground.html")).href);
    await page.getByText("The keep: baked").waitFor();
    await page.getByText("100 idle").waitFor();

    await drop(page, "<b>notes.glb", Buffer.from("words"));
    await page.getByText("<b>notes.glb: this isn't a GLB file").waitFor();

    await drop(page, "yard.glb", yardGlb());
    await page.getByText("yard.glb: baked").waitFor();
    await page.getByLabel("Agents").fill("20");
    await page.getByLabel("Agents").blur();
    await page.getByText("20 idle").waitFor();
    await page.mouse.click(560, 340);
    await page.getByText("20 arrived").waitFor();
    assert.deepEqual(
      requests.filter((url) => !/^(blob|data):/.test(url)),
      [page.url()],
    );
  }));
