/*
 * Node tells only a worker's parent that it has died, and only through the event loop, which the main thread has left
 * while it waits for a job. So the workers are the children of a thread that does nothing but watch them.
 */

import { startNodeThread } from './node-builtins.js';
import { Word, WorkerStatus, WorkQueue } from './work-queue.js';

export interface SupervisorData {
  readonly role: 'supervisor';
  readonly queue: ArrayBufferLike;
  /** The workers' ends of their lines to the main thread. */
  readonly ports: readonly MessagePort[];
  /** Where to send the number of each worker that dies. */
  readonly deaths: MessagePort;
  readonly sourceMaps: boolean;
}

export interface WorkerData {
  readonly role: 'worker';
  readonly port: MessagePort;
  readonly sourceMaps: boolean;
}

const heartbeatMilliseconds = 500;

export function supervise(workerUrl: URL, { queue: buffer, ports, deaths, sourceMaps }: SupervisorData): void {
  const queue = new WorkQueue(buffer);
  for (const [worker, port] of ports.entries()) {
    const workerData: WorkerData = { role: 'worker', port, sourceMaps };
    startNodeThread(workerUrl, { workerData, transferList: [port] }, (cause) => {
      new WorkerStatus(queue, worker).die(cause);
      deaths.postMessage(worker);
    });
  }
  setInterval(() => Atomics.add(queue.words, Word.heartbeat, 1), heartbeatMilliseconds);
}
