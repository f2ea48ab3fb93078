import { useLayoutEffect } from 'preact/hooks';
import type { Preferences } from '../preferences.js';
import type { Session } from '../session.js';
import type { Viewport } from '../viewport/viewport.js';

interface Command {
  /** The letter that runs it, with Alt. Of two commands with one letter, it runs the one that is off. */
  readonly key: string;
  run(): void;
  isOn?(): boolean;
}

export type Commands = ReturnType<typeof useCommands>;

/** What the buttons above the picture do, by their names. This also listens for their shortcuts. */
export function useCommands(session: Session, viewport: Viewport | undefined) {
  const { preferences } = session;
  const set = (values: Partial<Preferences>) => Object.assign(preferences, values);
  const command = (key: string, run: () => void, isOn?: () => boolean): Command => ({
    key,
    run: () => session.attempt(() => void run()),
    isOn,
  });
  const choice = (key: string, name: 'paused' | 'orbits', value: boolean) => {
    const isOn = () => preferences[name] === value;
    return command(key, () => set({ [name]: value }), isOn);
  };
  const toggle = (key: string, name: 'markers' | 'gizmos', isOn: () => boolean) =>
    command(key, () => set({ [name]: !isOn() }), isOn);
  const commands = {
    Play: choice('P', 'paused', false),
    Pause: choice('P', 'paused', true),
    Step: command('N', () => {
      preferences.paused = true;
      void session.step();
    }),
    // Only a new page gives the entry's modules a fresh start.
    Restart: command('R', () => location.reload()),
    Game: choice('V', 'orbits', false),
    Scene: choice('V', 'orbits', true),
    Focus: command('F', () => viewport?.frameSelection()),
    Markers: toggle('M', 'markers', () => Boolean(viewport?.showsMarkers)),
    Gizmos: toggle('G', 'gizmos', () => preferences.gizmos),
  };
  useLayoutEffect(() => addEventListener('keydown', (event) => runShortcut(event, commands), { capture: true }), []);
  return commands;
}

function runShortcut(event: KeyboardEvent, commands: Record<string, Command>): void {
  if (!event.altKey || event.ctrlKey || event.metaKey) return;
  const matching = Object.values(commands).filter(({ key }) => event.code === `Key${key}`);
  if (matching.length === 0) return;
  event.preventDefault();
  (matching.find(({ isOn }) => !isOn?.()) ?? matching[0]).run();
}
