// One process, so that the tests can share a browser.
import { after, describe } from "node:test";
import { closeBrowser } from "./support/browser.mjs";

await describe("the viewer", async () => {
  after(closeBrowser);
  for (const topic of ["paths", "edits", "agents", "sources", "document", "picking", "replays"])
    await import(`./${topic}.mjs`);
});
