import { note } from '../output/streams.js';

/** For when esbuild takes the user's text but not what the script compiler made of it. The program still runs. */
export function warnOfUnusableOutput(problem: string): void {
  note(
    `warning: some scripts run as written, and so more slowly, through a fault in playerloop's script compiler. Please report it: ${problem.split('\n')[0]}`,
  );
}
