// Bakes a level, and sends a crowd to wherever it is clicked. ./dev web makes one page of this folder.
import { Raycaster, Vector2 } from "three";
import { init } from "wend-navigation";
import { bakeObject, DebugObject } from "wend-navigation/three";
import wasm from "wend-navigation/wend.wasm";
import extrasWasm from "wend-navigation/wend-extras.wasm";
import { Crowd } from "./crowd.js";
import { exampleLevel, readGlb } from "./levels.js";
import { Stage } from "./stage.js";

await init({ wasm, extrasWasm });

const form = document.forms[0];
const [bakeNote, crowdNote, clickNote] = ["bake", "crowd", "click"].map((id) => document.getElementById(id));
const stage = new Stage(document.body);
const floor = new DebugObject();
stage.scene.add(floor);
let shown = null;
let crowd = null;

function show(name, level) {
  const begun = performance.now();
  using surface = bakeObject(level, { climb: form.climb.valueAsNumber, sight: false });
  const milliseconds = performance.now() - begun;
  const next = new Crowd(surface, form.radius.valueAsNumber, form.count.valueAsNumber);
  crowd?.dispose();
  crowd = next;
  stage.scene.add(crowd.bodies);
  floor.show(crowd.mesh.drawFloor(), crowd.mesh.drawWalls());
  if (level !== shown?.level) stage.replaceLevel(level);
  shown = { name, level };
  const warnings = surface.warnings().map(({ message }) => ` Note: ${message}`);
  bakeNote.textContent = `${name}: baked in ${milliseconds.toFixed(0)} ms.${warnings.join("")}`;
  bakeNote.className = "";
}

/** A level that fails leaves the one before it in place. */
async function attempt(name, load) {
  if (!form.reportValidity()) return;
  try {
    show(name, await load());
  } catch (error) {
    bakeNote.textContent = `${name}: ${error.message}`;
    bakeNote.className = "error";
  }
}

const open = (file) => file && attempt(file.name, () => readGlb(file));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  if (target === form.level) open(target.files[0]);
  else attempt(shown.name, () => shown.level);
});

stage.onClick((x, y, event) => {
  const ray = new Raycaster();
  ray.setFromCamera(new Vector2(x, y), stage.camera);
  const [hit] = ray.intersectObjects([floor.triangles, shown.level]);
  const spot = hit && crowd.mesh.nearest(hit.point, 10)?.position;
  clickNote.textContent = spot ? "" : "There is no floor near that click.";
  if (spot && event.shiftKey) crowd.gather(spot);
  else if (spot) crowd.send(spot);
});

await attempt("The keep", exampleLevel);
stage.onFrame((seconds) => {
  crowd.step(seconds);
  crowdNote.textContent = crowd.summary();
});
