// Needs nothing of Node's, since the browser's page uses it too.

// Taken now, since some engines' cells replace this clock.
const now = performance.now.bind(performance);

const FEWEST_FRAMES = 3;
export const WINDOW_SECONDS = { warmUp: 1.5, timed: 1 };

/** The frames in a window: as much work at any count as 64 frames of 100,000 objects. */
export const windowFrames = (count) => Math.max(64, Math.round(6_400_000 / count));

/** Runs `frames` frames, or as many as fit in `seconds`, and gives the mean seconds of one. `prepare` is not timed. */
export function runWindow(frame, frames, seconds, prepare) {
  const deadline = now() + seconds * 1000;
  let milliseconds = 0;
  let done = 0;
  for (; done < FEWEST_FRAMES || (done < frames && now() < deadline); done++) {
    prepare?.();
    const start = now();
    frame();
    milliseconds += now() - start;
  }
  return milliseconds / 1000 / done;
}
