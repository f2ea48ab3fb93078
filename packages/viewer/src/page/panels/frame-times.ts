import { frame as frameTable, type ProfileEntry } from '#ecs-core';

export const keptFrames = 150;
const engineSteps: unknown[] = Object.values(frameTable).flat();
/** The engine's other steps do little but call scripts, which are listed themselves. */
const isListedSystem = (name: string) => !engineSteps.includes(name) || /Physics|Canvas/.test(name);

export type Grouping = 'Phases' | 'Scripts';
/** Milliseconds by name. */
export type Times = Map<string, number>;

/** Where the time of the latest measured frames went, by phase of the loop and by script class. */
export class FrameTimes {
  readonly frames: Record<Grouping, Times>[] = [];
  /** What the last picture took, on the main thread. */
  drawMs = 0;

  add(entries: readonly ProfileEntry[]): void {
    const frame = { Phases: new Map<string, number>(), Scripts: new Map<string, number>() };
    for (const { kind, name, totalMs } of entries) {
      if (kind === 'phase') frame.Phases.set(name, totalMs);
      const isListed = kind === 'script' || kind === 'coroutine' || (kind === 'system' && isListedSystem(name));
      const owner = kind === 'system' ? name : name.replace(/\.[^.]*$/, '');
      if (isListed) frame.Scripts.set(owner, (frame.Scripts.get(owner) ?? 0) + totalMs);
    }
    frame.Phases.set('Drawing', this.drawMs);
    this.drawMs = 0;
    if (this.frames.push(frame) > keptFrames) this.frames.shift();
  }
}
