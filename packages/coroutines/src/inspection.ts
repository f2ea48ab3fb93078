import { nameOf, ticksOf } from '#ecs-core';
import type { Coroutine } from './coroutine.js';
import type { Wait } from './queue/delay-queue.js';
import { type RoutineIterator, sourceOf } from './routine.js';
import { routineName } from './routine-name.js';
import type { Scheduler } from './scheduler.js';
import { CustomYieldInstruction, WaitForSecondsRealtime } from './yield-instructions.js';

/** A coroutine that is waiting. */
export interface CoroutineStatus {
  /** Its routines, outermost first, such as "Rocket.Launch". */
  readonly routines: readonly string[];
  readonly waitsFor: string;
  /** When it resumes, if that is known. */
  readonly until?: { readonly seconds: number; readonly unscaled: boolean };
}

const passNames = {
  nextFrame: 'the next frame',
  timer: 'a timer',
  fixedUpdate: 'WaitForFixedUpdate',
  endOfFrame: 'WaitForEndOfFrame',
};

/** An entity's latest coroutines, oldest first. Ask between frames: it searches the whole queue for each. */
export function coroutinesOf(scheduler: Scheduler, entity: number, limit: number): CoroutineStatus[] {
  const found: CoroutineStatus[] = [];
  for (let coroutine = scheduler.live.firstOf(entity); coroutine && found.length < limit; coroutine = coroutine.$next)
    found.unshift({ routines: routinesOf(coroutine), ...waitOf(scheduler, coroutine) });
  return found;
}

function routinesOf({ $outer, $iterator, $owner }: Coroutine): string[] {
  return [...($outer?.slice(-8) ?? []), $iterator as RoutineIterator]
    .filter((iterator) => !(sourceOf(iterator) instanceof CustomYieldInstruction))
    .map((iterator) => routineName(iterator, $owner));
}

function waitOf({ queue, live }: Scheduler, coroutine: Coroutine): Omit<CoroutineStatus, 'routines'> {
  const source = sourceOf(coroutine.$iterator as RoutineIterator);
  if (source instanceof WaitForSecondsRealtime)
    return {
      waitsFor: 'WaitForSecondsRealtime',
      until: { seconds: (source.$deadline ?? 0) / ticksOf(1), unscaled: true },
    };
  if (source instanceof CustomYieldInstruction)
    return { waitsFor: nameOf(source.constructor) ?? 'a CustomYieldInstruction' };
  let wait: Wait | undefined;
  queue.forEachWait((each) => {
    if (each.task === coroutine) wait = each;
  });
  if (wait?.kind === 'sleep')
    return { waitsFor: 'WaitForSeconds', until: { seconds: wait.due / ticksOf(1), unscaled: false } };
  if (wait) return { waitsFor: passNames[wait.kind] };
  for (let entity = 0; entity < live.end; entity++) {
    for (let other = live.firstOf(entity); other; other = other.$next)
      if (other.$waiter === coroutine) return { waitsFor: `the coroutine ${routinesOf(other)[0] ?? ''}` };
  }
  return { waitsFor: 'a promise or an AsyncOperation' };
}
