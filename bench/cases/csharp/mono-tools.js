import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isOnPath = (tool) => (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, tool)));

/** Whether Mono's compiler and runtime are installed. Debian has both in `mono-mcs`. */
export const hasMono = isOnPath('mcs') && isOnPath('mono');
