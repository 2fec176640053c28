// The packed tarball, in a fresh project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { inPackage, nativeParade, temporaryFolder, withPage } from "./support.js";

const root = temporaryFolder();
const run = (...words) => execFileSync(words[0], words.slice(1), { cwd: root, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(`${root}/${name}`, text);
const hash = `hash ${nativeParade()}`;

write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", run("npm", "pack", "--silent", inPackage(".")));
symlinkSync(inPackage("node_modules/three"), `${root}/node_modules/three`);
copyFileSync(inPackage("tests/parade.js"), `${root}/parade.js`);
write("index.html", '<script type="module" src="main.js"></script>');
write(
  "main.js",
  `import * as wend from "wend-navigation";
  import { level, parade } from "./parade.js";
  await wend.init();
  console.log("hash " + parade(wend, await wend.bakeInWorker(level.positions, level.indices)).hash());`,
);

// The manual's first program, as it stands there.
const manual = readFileSync(inPackage("../../docs/web.md"), "utf8");
write("walk.js", manual.match(/```js\n(.*?)```/s)[1]);
write("walk.html", '<body><script type="module" src="walk.js"></script></body>');

async function assertSaid(server, page, line) {
  await withPage(async (tab) => {
    const said = tab.waitForEvent("console", (message) => message.type() === "log");
    await tab.goto(`${server.resolvedUrls.local[0]}${page}`);
    assert.equal((await said).text(), line);
  });
}

const quiet = { root, logLevel: "error" };

test("in Node it has native Wend's hash", () => assert.equal(run("node", "main.js"), hash));

test("in Chromium too, from Vite's server, where the manual's agent arrives", async (t) => {
  const server = await (await createServer(quiet)).listen();
  t.after(() => server.close());
  await assertSaid(server, "", hash);
  await assertSaid(server, "walk.html", "arrived");
});

test("and from Vite's build", async (t) => {
  await build(quiet);
  const server = await preview(quiet);
  t.after(() => server.close());
  await assertSaid(server, "", hash);
});

test("its types serve a strict project", () => {
  write(
    "typed.ts",
    `import { bake, World, type Path } from "wend-navigation";
    using world = new World(bake([0, 0, 0]));
    export const path: Path = world.mesh(0.5).findPath({ x: 0, y: 0, z: 0 }, { x: 1, y: 0, z: 0 });
    // @ts-expect-error An agent needs a position.
    world.addAgent({ radius: 1 });`,
  );
  assert.equal(
    run(
      inPackage("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "typed.ts",
    ),
    "",
  );
});
