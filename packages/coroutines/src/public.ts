export { AsyncOperation } from './async-operation.js';
export { Coroutine } from './coroutine.js';
export { CoroutineScheduler } from './coroutine-scheduler.js';
export { type AnyRoutine, type IEnumerator, type Routine, wait } from './routine.js';
export * from './yield-instructions.js';
