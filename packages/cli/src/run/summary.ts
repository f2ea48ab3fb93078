import type { Params } from '../options/params.js';
import { counted, duration, number } from '../output/format.js';
import type { FinalState } from '../simulation/simulation.js';
import type { FrameTimes } from '../statistics.js';

/** What `run --json` prints. */
export interface RunSummary extends FinalState {
  readonly format: 'playerloop-run';
  readonly version: 1;
  readonly errors: number;
  readonly exceptions: number;
  readonly warnings: number;
  readonly quitCode: number | null;
  readonly seed: number;
  readonly dt: number;
  readonly params: Params;
  readonly compiledModules: number;
  readonly setupMs: number;
  readonly frameMs: FrameTimes | null;
}

export function summaryText(summary: RunSummary): string {
  const { frames, frameMs, quitCode, errors, exceptions, warnings } = summary;
  const facts = [
    counted(frames, 'frame'),
    `Time.time ${number(summary.time)} s`,
    counted(summary.objects, 'object'),
    exceptions > 0 && counted(exceptions, 'exception'),
    errors > exceptions && counted(errors - exceptions, 'error'),
    warnings > 0 && counted(warnings, 'warning'),
    quitCode !== null && `quit with code ${quitCode}`,
  ];
  const lines = [facts.filter(Boolean).join(', ')];
  if (frameMs) {
    const times = Object.entries(frameMs).map(([name, ms]) => `${name} ${duration(ms)}`);
    lines.push(`frame time: ${times.join(', ')}`);
  }
  if (summary.compiledModules > 0) {
    lines.push(`scripts: ${counted(summary.compiledModules, 'module')} compiled; "playerloop explain" shows how`);
  }
  const total = frameMs ? `, frames ${duration(frameMs.mean * frames)}` : '';
  lines.push(`set-up ${duration(summary.setupMs)}${total}, seed ${summary.seed}, stateHash ${summary.stateHash}`);
  return lines.join('\n');
}

export function exitStatus({ quitCode, exceptions }: RunSummary): number {
  if (!quitCode) return exceptions > 0 ? 1 : 0;
  // A status has 8 bits, and Quit(256) must not pass for success.
  return quitCode & 0xff || 1;
}
