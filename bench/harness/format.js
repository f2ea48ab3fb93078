const threeDigits = new Intl.NumberFormat('en-US', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** Three significant digits: runs differ by more than a fourth would show. */
export const formatFigure = (value) => threeDigits.format(value);

export const formatCount = (count) => count.toLocaleString('en-US');

export const describeMachine = ({ cpu, cores, memoryGiB, platform, node, browser }) =>
  `${cpu}, ${cores} cores, ${memoryGiB} GiB, ${platform}, ${browser ?? `Node ${node}`}`;

export function describeUnit(metric, per) {
  return {
    time: `ns per ${per}`,
    cpuTime: `ns of CPU time per ${per}, on all threads`,
    allocated: `bytes allocated per ${per}`,
    bytes: 'bytes per object',
  }[metric];
}
