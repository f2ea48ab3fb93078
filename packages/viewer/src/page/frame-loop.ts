import type { Session } from './session.js';

const panelIntervalMs = 100;
/** While the world is paused and the user does nothing, the picture is drawn at most this often. */
const idleIntervalMs = 1000;
/** Without a graphics card, a large world's picture takes seconds, and would hold up the panels all the time. */
const idleMsPerObject = 0.3;
/** A tab that was in the background comes back with one ordinary frame. */
const longestFrameSeconds = 0.25;
const inputEvents = ['pointerdown', 'pointermove', 'click', 'wheel', 'keydown', 'input', 'change', 'resize'];

interface Page {
  draw(): void;
  renderPanels(framesPerSecond: number): void;
}

/** Steps the world by the wall clock and shows it, for as long as the page is open. */
export async function runFrames(session: Session, page: Page): Promise<never> {
  const { world, preferences, engine } = session;
  let drawnAt = 0;
  let panelsDue = 0;
  let lastFrame = await nextFrame();
  let drawnFrame = -1;
  let meanSeconds = 1 / 60;
  let hasInput = true;
  const noteInput = (event: Event) => {
    hasInput ||= event.type !== 'pointermove' || (event as PointerEvent).buttons !== 0;
  };
  for (const type of inputEvents) addEventListener(type, noteInput, { capture: true, passive: true });
  for (;;) {
    const now = await nextFrame();
    const seconds = (now - lastFrame) / 1000;
    const isPlaying = !preferences.paused && session.canStep;
    const { targetFrameRate } = engine.core.clock;
    if (isPlaying && targetFrameRate > 0 && seconds < 0.9 / targetFrameRate) continue;
    lastFrame = now;
    if (isPlaying) meanSeconds += (Math.min(seconds, 1) - meanSeconds) / 10;
    await (isPlaying ? session.step(Math.min(seconds, longestFrameSeconds)) : session.settled);
    const idleMs = Math.max(idleIntervalMs, world.objectCount * idleMsPerObject);
    if (hasInput || world.frameCount !== drawnFrame || now >= drawnAt + idleMs) {
      page.draw();
      drawnFrame = world.frameCount;
      [drawnAt, hasInput] = [now, false];
    }
    if (now < panelsDue) continue;
    const start = performance.now();
    page.renderPanels(1 / meanSeconds);
    // In a large world the panels come less often, so that they take about a tenth of the time.
    panelsDue = now + Math.max(panelIntervalMs, Math.min(10 * (performance.now() - start), 500));
  }
}

function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}
