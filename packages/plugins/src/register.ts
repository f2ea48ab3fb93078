/**
 * `node --import playerloop/register main.js` compiles a program's own modules as Node loads them, TypeScript included.
 *
 * @packageDocumentation
 */
import Module from 'node:module';

const { registerHooks } = Module as { registerHooks?(hooks: object): void };

process.setSourceMapsEnabled(true);
if (registerHooks) registerHooks(await import('./node/hooks.js'));
else Module.register('./node/hooks.js', import.meta.url);
