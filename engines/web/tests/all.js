// One process, so that the tests can share the module and a browser. The first topic needs the extras unloaded.
import { describe } from "node:test";
import { init } from "../dist/index.js";

await init();
for (const topic of [
  "download",
  "library",
  "lockstep",
  "safety",
  "worker",
  "three",
  "babylon",
  "installed",
  "playground",
]) {
  await describe(topic, () => import(`./${topic}.js`));
}
