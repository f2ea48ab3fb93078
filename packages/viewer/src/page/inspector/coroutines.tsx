import { type CoroutineStatus, coroutinesOf } from '#coroutines';
import type { Engine } from '#facade';

const maxListed = 20;

/** An object's latest coroutines, with what each waits for. */
export function Coroutines({ engine, entity }: { engine: Engine; entity: number }) {
  const { unscaledTime, frameTime } = engine.core.clock;
  const describe = ({ waitsFor, until }: CoroutineStatus) => {
    if (!until) return `waits for ${waitsFor}`;
    const left = Math.max(until.seconds - (until.unscaled ? unscaledTime : frameTime), 0);
    return `${waitsFor} until ${until.seconds.toFixed(2)} s, in ${left.toFixed(2)} s`;
  };
  const statuses = coroutinesOf(engine.scheduler, entity, maxListed + 1);
  return (
    <details class="card" open>
      <summary>Coroutines</summary>
      <ul class="fields" aria-label="Coroutines">
        {statuses.length === 0 && <li class="dim">None</li>}
        {statuses.length > maxListed && <li class="dim">{`Only the latest ${maxListed} are listed.`}</li>}
        {statuses.slice(-maxListed).map((status, i) => (
          <li key={i}>
            <code>{status.routines.join(' › ')}</code>
            <span class="dim">{describe(status)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
