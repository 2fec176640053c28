export { WendCrowd } from "./crowd.js";
export { createNavigationPlugin, WendPlugin } from "./plugin.js";
