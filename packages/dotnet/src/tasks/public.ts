export { asyncAwaitable, asyncTask, asyncVoid } from './async-method.js';
export { TaskCanceledException, TaskCompletionSource } from './task-completion-source.js';
export { TaskStatus, Tasks } from './tasks.js';
