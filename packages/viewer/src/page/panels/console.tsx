import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isAlive } from '#facade';
import type { Session } from '../session.js';
import type { ConsoleLog, Level, Line } from './console-log.js';
import { Button, Panel } from './controls.js';

const maxLength = 4000;
const levelNames = Object.entries({ log: 'Logs', warning: 'Warnings', error: 'Errors' }) as [Level, string][];

export function Console({ session, log }: { session: Session; log: ConsoleLog }) {
  const [shown, setShown] = useState({ log: true, warning: true, error: true });
  const filters = levelNames.map(([level, name]) => (
    <Button key={level} isOn={shown[level]} onClick={() => setShown({ ...shown, [level]: !shown[level] })}>
      {`${name} ${log.counts[level]}`}
    </Button>
  ));
  const clear = <Button onClick={() => log.clear()}>Clear</Button>;
  const list = useMemo(() => {
    const lines = [...log.lines.values()].filter(({ level }) => shown[level]);
    return <Messages session={session} lines={lines} />;
  }, [log.version, shown]);
  return (
    <Panel name="Console" tools={[filters, clear]}>
      {list}
    </Panel>
  );
}

/** Follows the latest line, unless the user has scrolled away from it. */
function Messages({ session, lines }: { session: Session; lines: Line[] }) {
  const ref = useRef<HTMLDivElement>(null);
  const list = ref.current;
  const follows = !list || list.scrollTop + list.clientHeight >= list.scrollHeight - 8;
  useLayoutEffect(() => void (follows && ref.current?.scrollTo(0, ref.current.scrollHeight)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it.
    <div ref={ref} class="lines scrolls" role="log" aria-live="off" aria-label="Messages" tabIndex={0}>
      {lines.map((line) => (
        <Message key={line.key} session={session} line={line} />
      ))}
    </div>
  );
}

function Message({ session, line }: { session: Session; line: Line }) {
  const { level, frame, entry, source, repeats } = line;
  const select = () => isAlive(source?.object) && Object.assign(session, { selection: source.object });
  const text = entry.message.slice(0, maxLength);
  return useMemo(
    () => (
      <div class={`line ${level}`}>
        <span class="when" title="Frame">
          {frame}
        </span>
        {entry.error instanceof Error && entry.error.stack ? (
          <details>
            <summary>{text}</summary>
            {entry.error.stack.replace(`${entry.error}\n`, '')}
          </details>
        ) : (
          <span>{text}</span>
        )}
        {source && (
          <Button class="link" onClick={select}>
            {source.name}
          </Button>
        )}
        {repeats > 1 && <span class="repeats">{repeats}</span>}
      </div>
    ),
    [line, repeats],
  );
}
