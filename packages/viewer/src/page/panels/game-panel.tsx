import type { ComponentChildren } from 'preact';
import { useCallback } from 'preact/hooks';
import { Camera } from '#components';
import type { Session } from '../session.js';
import type { Stage } from '../viewport/stage.js';
import type { Commands } from './commands.js';
import { CommandButtons, ControlBar, Picker } from './controls.js';

const resolutions = ['', '1920x1080', '1280x720', '1024x768', '1080x1920'];

/** Holds the stage, which knows nothing of the panels, under a bar of controls. */
export function GamePanel({ stage, children }: { stage: Stage; children?: ComponentChildren }) {
  const mountStage = useCallback((panel: HTMLElement | null) => panel?.append(stage.root), [stage]);
  return (
    <main class="panel view" ref={mountStage}>
      <ControlBar stage={stage}>{children}</ControlBar>
    </main>
  );
}

export function ViewControls({ session, commands }: { session: Session; commands: Commands }) {
  const { preferences } = session;
  const options = resolutions.map((size) => [size, size.replace('x', ' × ') || 'Free size'] as const);
  const resize = (resolution: string) => Object.assign(preferences, { resolution });
  return (
    <>
      <CommandButtons commands={commands} names={['Game', 'Scene']} />
      <Picker label="Resolution" value={preferences.resolution} options={options} onPick={resize} />
      <span class="notice dim">{noticeOf(session)}</span>
      <CommandButtons commands={commands} names={['Focus']} />
      <CommandButtons commands={commands} names={['Markers', 'Gizmos']} />
    </>
  );
}

function noticeOf({ world, preferences }: Session): string {
  if (world.quitCode !== undefined) return `A script has quit, with code ${world.quitCode}`;
  if (preferences.orbits) return 'Drag to turn, right-drag to pan, scroll to zoom';
  return Camera.allCamerasCount === 0 ? 'No camera in the world: drag to look around' : '';
}
