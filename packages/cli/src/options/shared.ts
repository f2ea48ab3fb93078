/* The options that several commands have. */
import { Command, Option } from '@commander-js/extra-typings';
import { defaultDt, defaultSeed } from '../simulation/settings.js';
import { positiveCount, seconds, seed } from './numbers.js';

/** The parser of an option that may be repeated. */
export const collect = (text: string, earlier: string[] = []) => [...earlier, text];

export const seedOption = new Option('--seed <N>', 'Seed of Random').argParser(seed).default(defaultSeed);
export const paramHelp = 'A parameter for the entry, read as JSON, else as text; repeatable';
export const gridHelp = 'A value, a list (10,20) or a range (1..4, 0..1:0.25); repeatable';

/** A command that starts an entry. */
export function startCommand(name: string, defaultThreads = 'one per core') {
  return new Command(name)
    .option('--scene <NAME>', 'Load this scene once the entry has run')
    .option('--attach <CLASS>', 'Put a script that the entry exports on a new object; repeatable', collect)
    .option('--threads <N>', `Threads for the parallel jobs of a run (default: ${defaultThreads})`, positiveCount)
    .option('--no-compile', 'Run scripts as written, without the script compiler');
}

/** One that also steps the frames itself. */
export function headlessCommand(name: string, defaultThreads?: string) {
  return startCommand(name, defaultThreads)
    .addOption(new Option('--dt <S>', 'Seconds per frame, such as 0.02').argParser(seconds).default(defaultDt, '1/60'))
    .option('--input <FILE>', 'Replay recorded input');
}
