import { useMemo, useState } from 'preact/hooks';
import { createPalette } from '../palette.js';
import { Button, Panel } from './controls.js';
import { type FrameTimes, type Grouping, keptFrames, type Times } from './frame-times.js';

const legendRows = 6;

export function Profiler({ times, summary }: { times: FrameTimes; summary: string }) {
  const [grouping, setGrouping] = useState<Grouping>('Phases');
  const buttons = (['Phases', 'Scripts'] as const).map((name) => (
    <Button key={name} isOn={name === grouping} onClick={() => setGrouping(name)}>
      {name}
    </Button>
  ));
  const tools = (
    <>
      <span class="dim">{summary}</span>
      <div class="group">{buttons}</div>
    </>
  );
  const graph = useMemo(
    () => <Graph key={grouping} frames={times.frames.map((frame) => frame[grouping])} />,
    [times.frames.at(-1), grouping],
  );
  return (
    <Panel name="Profiler" tools={tools}>
      {graph}
    </Panel>
  );
}

/** A stacked bar for each frame, and the largest means. */
function Graph({ frames }: { frames: Times[] }) {
  const colorOf = useMemo(() => createPalette(String), []);
  const means: Times = new Map();
  for (const times of frames)
    for (const [name, ms] of times) means.set(name, (means.get(name) ?? 0) + ms / frames.length);
  const topMs = scaleOf(frames);
  const heights = frames.map(() => 0);
  const series = [...means.keys()].map((name) => {
    const bars = frames.map((times, i) => {
      const length = Math.round((1000 * (times.get(name) ?? 0)) / topMs);
      heights[i] += length;
      return length > 0 ? `M${i - frames.length} ${-heights[i]}h1v${length}h-1` : '';
    });
    return <path key={name} d={bars.join('')} fill={colorOf(name)} />;
  });
  const largest = [...means].sort((a, b) => b[1] - a[1]).slice(0, legendRows);
  return (
    <div class="graph">
      <div class="plot" role="img" aria-label="Frame times; the table beside it has their means">
        <svg viewBox={`${-keptFrames} -1000 ${keptFrames} 1000`} preserveAspectRatio="none" aria-hidden="true">
          {series}
        </svg>
        <div class="gridline" data-level={`${topMs} ms`} />
        <div class="gridline" data-level={`${topMs / 2} ms`} />
      </div>
      <table aria-label="Mean milliseconds for each frame">
        {largest.map(([name, ms]) => (
          <tr key={name}>
            <th scope="row" style={`--color:${colorOf(name)}`}>
              {name}
            </th>
            <td>{`${ms.toFixed(ms < 100 ? 2 : 0)} ms`}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}

/** A power of two above nine frames in ten. A single slow frame, such as the first, would flatten all the others. */
function scaleOf(frames: Times[]): number {
  const totals = frames.map((times) => [...times.values()].reduce((sum, ms) => sum + ms, 0)).sort((a, b) => a - b);
  return 2 ** Math.ceil(Math.log2(Math.max(1.3 * (totals[Math.floor(0.9 * totals.length)] ?? 0), 1)));
}
