import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Starts `playerloop view` in a project, on a free port, until the test ends. Resolves to its URL. */
export async function startViewer(project, line, ...more) {
  const run = project.playerloop(`view --port 0 ${line}`, ...more);
  onTestFinished(() => void run.child.kill());
  const ended = run.then(({ stderr }) => Promise.reject(new Error(`The server ended: ${stderr}`)));
  const [url] = await Promise.race([once(run.child.stdout, 'data'), ended]);
  return new URL(String(url).trim());
}
