/*
 * The panels are rendered from the top about ten times a second, and read the world as they go. So they keep no copy of
 * it and subscribe to nothing: hooks hold only what is the user's, such as a search or a half-typed number.
 */
import { Inspector } from '../inspector/inspector.js';
import type { Session } from '../session.js';
import type { Stage } from '../viewport/stage.js';
import type { Viewport } from '../viewport/viewport.js';
import { useCommands } from './commands.js';
import { Console } from './console.js';
import type { ConsoleLog } from './console-log.js';
import type { FrameTimes } from './frame-times.js';
import { GamePanel, ViewControls } from './game-panel.js';
import { Hierarchy } from './hierarchy.js';
import { Profiler } from './profiler.js';
import { Toolbar } from './toolbar.js';

interface Props {
  title: string;
  session: Session;
  stage: Stage;
  /** Without WebGL there is none. */
  viewport?: Viewport;
  log: ConsoleLog;
  times: FrameTimes;
  framesPerSecond: number;
}

export function Panels({ title, session, stage, viewport, log, times, framesPerSecond }: Props) {
  const commands = useCommands(session, viewport);
  const rate = session.preferences.paused ? '' : `${Math.round(framesPerSecond)} fps · `;
  return (
    <>
      <Toolbar title={title} session={session} stage={stage} commands={commands} />
      <GamePanel stage={stage}>
        <ViewControls session={session} commands={commands} />
      </GamePanel>
      <Hierarchy session={session} onActivate={commands.Focus.run} />
      <Inspector session={session} />
      <Console session={session} log={log} />
      <Profiler times={times} summary={`${rate}draw calls: ${viewport?.drawCalls ?? 0}`} />
    </>
  );
}
