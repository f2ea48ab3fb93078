import { defineCase } from '../../harness/define-case.js';
import { atMost } from '../../harness/targets.js';
import { hasMono } from './mono-tools.js';
import { PROGRAMS } from './programs.js';

const againstMono = (factor) => (hasMono ? [atMost(factor, 'mono')] : []);

const caseOf = ({ program, work }) =>
  defineCase({
    name: program.toLowerCase(),
    work,
    folder: 'csharp',
    per: 'run',
    count: 1,
    fixedCount: true,
    warmUpFrames: 30,
    params: { program },
    rows: [
      { library: 'playerloop', note: 'migrated C#' },
      { library: 'playerloop', variant: 'baseline', compiled: false, ofBaseline: true },
      ...(hasMono ? ['mono'] : []),
    ],
    targets: againstMono(1.5),
  });

export default {
  name: 'csharp',
  work: `The geometric mean of ${PROGRAMS.map(({ program }) => `\`${program.toLowerCase()}\``).join(', ')}: ordinary C# programs, migrated with the default settings.`,
  notice: hasMono ? undefined : 'The rows and targets of Mono are left out: "mcs" and "mono" are not on the PATH.',
  cases: PROGRAMS.map(caseOf),
  targets: againstMono(0.8),
};
