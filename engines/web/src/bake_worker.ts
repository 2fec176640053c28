// The worker's side of bakeInWorker.
import { bake } from "./bake.js";
import type { BakeReply, BakeRequest } from "./bake_in_worker.js";
import { WendError } from "./errors.js";
import { nodeThreads } from "./host.js";
import { init } from "./loader.js";

const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
const reply = (message: BakeReply): void => port.postMessage(message);

async function answer({ init: module, positions, indices, options }: BakeRequest): Promise<void> {
  let told = 0;
  const onProgress = (fraction: number): void => {
    if (fraction >= Math.min(1, told + 0.01)) reply({ fraction: (told = fraction) });
  };
  try {
    await init(module);
    const surface = bake(positions, indices, { ...options, onProgress });
    reply({ bytes: surface.toBytes(), warnings: surface.warnings() });
  } catch (error) {
    const { code, message, mend } = error instanceof WendError ? error : new WendError("crashed", String(error));
    reply({ code, message, mend });
  }
}

port.addEventListener("message", (event: MessageEvent<BakeRequest>) => void answer(event.data));
