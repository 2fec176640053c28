export { WendCrowd } from "./crowd.js";
export { trianglesOf } from "./level.js";
export { createNavigationPlugin, WendPlugin } from "./plugin.js";
