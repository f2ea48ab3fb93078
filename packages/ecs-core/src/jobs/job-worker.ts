/** The entry of every thread that jobs start. Nothing imports it. */
import type { Command, Port, Reply } from './messages.js';
import { nodeProcess } from './node-builtins.js';
import { serve } from './serve.js';
import { type SupervisorData, supervise, type WorkerData } from './supervisor.js';

const process = nodeProcess();
const data = process?.getBuiltinModule('node:worker_threads').workerData as SupervisorData | WorkerData | undefined;

if (data?.role === 'supervisor') supervise(new URL(import.meta.url), data);
else {
  if (data?.sourceMaps) process?.setSourceMapsEnabled?.(true);
  serve((data?.port ?? globalThis) as unknown as Port<Command, Reply>);
}
