/* The page of `playerloop view`. The command bundles this module with the user's entry. */
import { render } from 'preact';
import { runFrames } from './frame-loop.js';
import { ConsoleLog } from './panels/console-log.js';
import { FrameTimes } from './panels/frame-times.js';
import { GamePanel } from './panels/game-panel.js';
import { Panels } from './panels/panels.js';
import { loadPreferences } from './preferences.js';
import { type PageOptions, Session } from './session.js';
import { Stage } from './viewport/stage.js';
import { Viewport } from './viewport/viewport.js';

const withoutWebGL = 'This browser has no WebGL 2, so there is no picture. The world runs, and the panels work.';

/** Builds the page, runs the entry, and goes on for as long as the page is open. */
export async function openPage(options: PageOptions): Promise<void> {
  const { title, threads } = options;
  const query = new URLSearchParams(location.search);
  const preferences = loadPreferences();
  if (query.has('paused')) preferences.paused = true;
  preferences.resolution = query.get('screen') ?? preferences.resolution;
  document.title = `${title} · playerloop`;

  // The stage is laid out first, because the world starts with its size.
  const root = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'page' }));
  const stage = new Stage(preferences);
  render(<GamePanel stage={stage} />, root);
  const screen = stage.requestedSize;
  stage.fit(screen);

  const log = new ConsoleLog();
  const times = new FrameTimes();
  const seed = Number(query.get('seed') ?? options.seed) || 0;
  const session: Session = new Session({ seed, screen, threads }, preferences, (entry) =>
    log.add(entry, session.world.frameCount),
  );
  session.onMeasured = (entries) => times.add(entries);
  const viewport = document.createElement('canvas').getContext('webgl2') ? new Viewport(session, stage) : undefined;
  if (!viewport) render(<p class="empty">{withoutWebGL}</p>, stage.overlay);
  const renderPanels = (framesPerSecond: number) =>
    session.attempt(() =>
      render(<Panels {...{ title, session, stage, viewport, log, times, framesPerSecond }} />, root),
    );
  renderPanels(0);

  await session.setUp(options, query.get('scene') ?? options.scene);
  // For the browser's console, and for tests.
  Object.assign(globalThis, {
    playerloop: { world: session.world, step: (seconds?: number) => session.step(seconds) },
  });
  stage.screen.focus();

  const draw = () => {
    const start = performance.now();
    session.attempt(() => viewport?.draw());
    times.drawMs = performance.now() - start;
  };
  await runFrames(session, { draw, renderPanels });
}
