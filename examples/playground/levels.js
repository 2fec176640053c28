// Reads levels with three.js's own loaders.
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import dracoWasm from "draco/decoder.wasm" with { type: "bytes" };
import dracoScript from "draco/wrapper" with { type: "bytes" };
import keep from "../keep.obj" with { type: "bytes" };

const addressOf = (bytes) => URL.createObjectURL(new Blob([bytes]));
const draco = new DRACOLoader().setDecoderPath({ js: addressOf(dracoScript), wasm: addressOf(dracoWasm) });
const gltf = new GLTFLoader().setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder);

export function exampleLevel() {
  const level = new OBJLoader().parse(new TextDecoder().decode(keep));
  level.traverse((part) => [part.material ?? []].flat().forEach((material) => material.color.set(0x9aa1ab)));
  return level;
}

export async function readGlb(file) {
  if ((await file.slice(0, 4).text()) !== "glTF")
    throw new Error("this isn't a GLB file; export the level as binary glTF");
  return (await gltf.parseAsync(await file.arrayBuffer(), "")).scene;
}
