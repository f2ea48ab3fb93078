export { Inbox } from './inbox.js';
export { type CoroutineStatus, coroutinesOf } from './inspection.js';
export * from './public.js';
export type { DelayedPass, DelayQueue, Wait } from './queue/delay-queue.js';
export type { Task } from './queue/task.js';
export { asyncGeneratorAdvice, isAsyncGenerator, isRoutine, isRoutineResult, neverAnIterator } from './routine.js';
export { checkRoutine, Scheduler } from './scheduler.js';
