export { asyncAwaitable, asyncTask, asyncVoid } from './async-method.js';
export { TaskCanceledException, TaskCompletionSource } from './task-completion-source.js';
export { TaskFactory, TaskStatus, Tasks } from './tasks.js';
