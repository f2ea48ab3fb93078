/*
 * An async method that is called and not awaited (`this.Patrol()`) rejects a promise that nobody holds when its wait is
 * cancelled. C# ignores that; a browser reports it, and Node ends the process. The engine cannot reach that promise, so it
 * listens for unhandled rejections instead, and only until the next task.
 */
import { OperationCanceledException } from '#facade';

type Listener = (reason: unknown) => void;

interface NodeProcess {
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
  listenerCount(event: string): number;
}

let timer: ReturnType<typeof setTimeout> | undefined;
let stopListening: (() => void) | undefined;

/** Call before a cancellation is thrown into an async function. */
export function ignoreEscapedCancellations(): void {
  const { process } = globalThis as { process?: NodeProcess };
  stopListening ??= process?.listenerCount ? listenInNode(process) : listenInBrowser();
  clearTimeout(timer);
  // Twice, because a browser reports in a task of its own, which is queued after the first timer.
  timer = setTimeout(() => {
    timer = setTimeout(() => {
      stopListening?.();
      stopListening = undefined;
    });
  });
}

function listenInBrowser(): () => void {
  const listener = (event: PromiseRejectionEvent) => {
    if (event.reason instanceof OperationCanceledException) event.preventDefault();
  };
  globalThis.addEventListener?.('unhandledrejection', listener);
  return () => globalThis.removeEventListener?.('unhandledrejection', listener);
}

function listenInNode(process: NodeProcess): () => void {
  const event = 'unhandledRejection';
  const stop = () => process.off(event, listener);
  const listener: Listener = (reason) => {
    if (reason instanceof OperationCanceledException || process.listenerCount(event) > 1) return;
    // Any listener switches off Node's own handling, so a real failure is handed back to it.
    queueMicrotask(() => {
      stop();
      stopListening = undefined;
      Promise.reject(reason);
    });
  };
  process.on(event, listener);
  return stop;
}
