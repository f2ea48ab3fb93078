export { TaskCompletionSource, Tasks } from './tasks.js';
