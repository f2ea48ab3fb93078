import { watchAllocation } from '../../dist/cli/bench/meters.js';
import { runWindow, WINDOW_SECONDS } from './frame-window.js';
import { collectGarbage, watchMemory } from './memory.js';

export const DEFAULT_SECONDS = 0.4;
const WARM_UP_SHARE = 0.5;

/**
 * Sets a cell up in this process, measures it and checks its result.
 *
 * `setUp({ count, ...params })` gives `{ frame(), check(frames), dispose?() }`; each may be async.
 * In a case with `sameFrames` it may also have `prepare()`, which runs off the clock between frames.
 * `check` is told how many frames ran, and throws if the result is wrong.
 * `timeFrame(frame, { seconds, minSamples })` gives the seconds that a frame takes.
 */
export async function measureCell(setUp, timeFrame, { benchCase, row, count, seconds, baseline }) {
  const { metrics, minSamples, sameFrames } = benchCase;
  const bytesGrown = metrics.includes('bytes') ? await watchMemory() : undefined;
  const cell = await setUp({ count, ...row.params, ...(row.ofBaseline && { checkout: baseline }) });
  try {
    let frames = 0;
    const frame = () => {
      frames++;
      return cell.frame();
    };
    const figures = {};

    // The first frame runs the scripts' Start. What it and the set-up leave behind must not be collected on the clock.
    await frame();
    collectGarbage();
    const warmUntil = Date.now() + (seconds ?? DEFAULT_SECONDS) * WARM_UP_SHARE * 1000;
    if (sameFrames) runWindow(frame, sameFrames(count), WINDOW_SECONDS.warmUp, cell.prepare);
    else while (frames < row.warmUpFrames || Date.now() < warmUntil) await frame();

    if (metrics.includes('time')) {
      const bytesAllocated = metrics.includes('allocated') ? watchAllocation({ buffers: false }) : undefined;
      const frameLimit = seconds ? Number.POSITIVE_INFINITY : sameFrames?.(count);
      const [framesBefore, cpuBefore] = [frames, process.cpuUsage()];
      const frameSeconds = sameFrames
        ? runWindow(frame, frameLimit, seconds ?? WINDOW_SECONDS.timed, cell.prepare)
        : await timeFrame(frame, { seconds: seconds ?? DEFAULT_SECONDS, minSamples });
      const { user, system } = process.cpuUsage(cpuBefore);
      const operations = (frames - framesBefore) * row.operations(count);
      figures.time = (frameSeconds * 1e9) / row.operations(count);
      figures.cpuTime = ((user + system) * 1000) / operations;
      if (bytesAllocated) figures.allocated = bytesAllocated() / operations;
    }
    if (bytesGrown) figures.bytes = (await bytesGrown()) / count;
    await cell.check(frames);
    return figures;
  } finally {
    await cell.dispose?.();
  }
}
