import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';

/**
 * Aborts, with the exit status as its reason, on Ctrl-C or when a scheduler ends the job. Only for a process that
 * runs no scripts itself: a handler would make Ctrl-C wait for a script's endless loop.
 */
export function interruption(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => controller.abort(128 + constants.signals[name]));
  }
  return controller;
}
