/** Node imports this first in each thread of a sweep's run, so that what workers read is noted too. */
import { getEnvironmentData } from 'node:worker_threads';
import { InputLog, threadDataKey } from './input-log.js';

const args = getEnvironmentData(threadDataKey) as ConstructorParameters<typeof InputLog> | undefined;
if (args) new InputLog(...args);
