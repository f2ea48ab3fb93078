import * as engine from 'playerloop';
import { checkAgainstTwin, startScripts, startTwin } from '../cases/realistic/simulations.js';
import { runWindow, WINDOW_SECONDS, windowFrames } from '../harness/frame-window.js';

/** What `cell.js` does for a realistic workload, in a page. */
export async function measure(program, twin, { library, count }) {
  const { frame } = library === 'bare' ? startTwin(twin, count) : await startScripts(engine, program, count);
  frame();
  runWindow(frame, windowFrames(count), WINDOW_SECONDS.warmUp);
  const seconds = runWindow(frame, windowFrames(count), WINDOW_SECONDS.timed);
  await checkAgainstTwin(engine, program, twin);
  return { time: (seconds * 1e9) / count };
}
