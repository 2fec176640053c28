/** It times a step's phases. Each reading is garbage, so it stands still until the game asks for those times. */
export const stepClock = {
  isRunning: false,
  read: (): number => (stepClock.isRunning ? performance.now() : 0),
};
