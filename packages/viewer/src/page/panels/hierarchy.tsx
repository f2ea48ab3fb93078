import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import { Mathf } from '#math';
import type { Session } from '../session.js';
import { Panel } from './controls.js';
import { HierarchyRows } from './hierarchy-rows.js';

const rowHeight = 22;

const useRerender = () => useReducer<number, void>((count) => count + 1, 0)[1];

/** The tree of objects, with a search. Enter or a double click calls `onActivate`. */
export function Hierarchy({ session, onActivate }: { session: Session; onActivate(): void }) {
  const rows = useMemo(() => new HierarchyRows(session), [session]);
  const [search, setSearch] = useState('');
  const rerender = useRerender();
  const tree = useRef<HTMLDivElement>(null);
  rows.rebuild(search.trim().toLowerCase());

  const enterTree = (event: KeyboardEvent) => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    tree.current?.focus();
    rows.select(0);
    rerender();
  };
  return (
    <Panel name="Hierarchy" tools={<span class="dim">{session.world.objectCount.toLocaleString('en')}</span>}>
      <input
        type="search"
        placeholder="Search by name"
        aria-label="Search the hierarchy"
        onInput={(event) => setSearch(event.currentTarget.value)}
        onKeyDown={enterTree}
      />
      <Tree ref={tree} session={session} rows={rows} onChange={rerender} onActivate={onActivate} />
    </Panel>
  );
}

interface TreeProps {
  ref: RefObject<HTMLDivElement | null>;
  session: Session;
  rows: HierarchyRows;
  onChange(): void;
  onActivate(): void;
}

/** Only the rows in sight exist as elements. Scrolling renders this alone, and does not list the objects again. */
function Tree({ ref, session: { selection }, rows, onChange, onActivate }: TreeProps) {
  const rerender = useRerender();
  const { scrollTop = 0, clientHeight = 0 } = ref.current ?? {};
  const pageSize = Math.floor(clientHeight / rowHeight);
  // The list may have shrunk since it was scrolled.
  const first = Math.min(Math.floor(scrollTop / rowHeight), Math.max(rows.nodes.length - pageSize - 1, 0));
  const inSight = rows.nodes.slice(first, first + pageSize + 2);

  useLayoutEffect(() => ref.current?.scrollTo(0, 0), [rows.search]);
  useLayoutEffect(() => {
    const tree = ref.current;
    const top = rows.nodes.indexOf(selection?.entity ?? 0) * rowHeight;
    if (tree && top >= 0) tree.scrollTop = Mathf.Clamp(tree.scrollTop, top + rowHeight - tree.clientHeight, top);
  }, [selection, rows.search]);

  const press = (event: KeyboardEvent) => {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: pageSize, PageUp: -pageSize, End: Infinity, Home: -Infinity };
    if (Object.hasOwn(steps, event.key)) rows.moveSelection(steps[event.key as keyof typeof steps]);
    else if (event.key === 'ArrowRight') rows.setOpen(selection?.entity ?? 0, true);
    else if (event.key === 'ArrowLeft') rows.closeOrSelectParent();
    else if (event.key === 'Enter') onActivate();
    else return;
    event.preventDefault();
    onChange();
  };
  return (
    <div
      ref={ref}
      class="tree scrolls"
      role="tree"
      tabIndex={0}
      aria-label="Objects"
      aria-activedescendant={selection && inSight.includes(selection.entity) ? `row-${selection.entity}` : undefined}
      onScroll={() => rerender()}
      onKeyDown={press}
      onDblClick={onActivate}
    >
      <div
        class="rows"
        role="none"
        style={`height:${rows.nodes.length * rowHeight}px;padding-top:${first * rowHeight}px`}
      >
        {inSight.map((node, i) => (
          <Row key={node} rows={rows} index={first + i} isSelected={node === selection?.entity} onChange={onChange} />
        ))}
      </div>
    </div>
  );
}

function Row(props: { rows: HierarchyRows; index: number; isSelected: boolean; onChange(): void }) {
  const { rows, index, isSelected, onChange } = props;
  const { node, name, kind, depth, isOpen } = rows.at(index);
  const press = ({ target, currentTarget }: PointerEvent) => {
    // The arrow is the row's only child element.
    if (target !== currentTarget && isOpen !== undefined) rows.setOpen(node, !isOpen);
    else if (kind !== 'scene') rows.select(index);
    onChange();
  };
  const states = { 'aria-level': depth + 1, 'aria-selected': isSelected, 'aria-expanded': isOpen };
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree has the focus, and names its active row.
    <div role="treeitem" id={`row-${node}`} class={kind} style={`--depth:${depth}`} onPointerDown={press} {...states}>
      <span class="arrow" />
      {name}
    </div>
  );
}
