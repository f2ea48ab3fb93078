import type { GameObject } from '#facade';
import { nameOfEntity } from '#state';
import { element, panel, setText } from '../dom.js';
import type { Session } from '../session.js';
import { HierarchyRows } from './hierarchy-rows.js';

const rowHeight = 22;

/** The tree of objects. Only the rows in sight exist as elements. */
export class HierarchyPanel {
  readonly root: HTMLElement;
  readonly #session: Session;
  readonly #rows: HierarchyRows;
  readonly #search = element('input', {
    type: 'search',
    placeholder: 'Search by name',
    'aria-label': 'Search the hierarchy',
  });
  readonly #count = element('span', { class: 'count' });
  readonly #sheet = element('div', { class: 'sheet', role: 'none' });
  readonly #tree = element('div', { class: 'tree', role: 'tree', tabindex: 0, 'aria-label': 'Objects' }, this.#sheet);
  #revealed: GameObject | null = null;

  /** `focus` points the camera at the selection. */
  constructor(session: Session, focus: () => void) {
    this.#session = session;
    this.#rows = new HierarchyRows(session.engine);
    this.root = panel('Hierarchy', [this.#count], this.#search, this.#tree);
    this.#search.addEventListener('input', () => {
      this.#tree.scrollTop = 0;
      this.update();
    });
    this.#search.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
      event.preventDefault();
      this.#tree.focus();
      this.#selectRow(0, 1);
    });
    this.#tree.addEventListener('scroll', () => this.#paint());
    this.#tree.addEventListener('pointerdown', (event) => this.#press(event));
    this.#tree.addEventListener('dblclick', focus);
    this.#tree.addEventListener('keydown', (event) => (event.key === 'Enter' ? focus() : this.#navigate(event)));
  }

  update(): void {
    const { selection, world } = this.#session;
    const isNew = selection !== null && selection !== this.#revealed;
    this.#revealed = selection;
    if (isNew) this.#rows.reveal(selection.entity);
    this.#rows.rebuild(this.#search.value.trim());
    this.#sheet.style.height = `${this.#rows.nodes.length * rowHeight}px`;
    setText(this.#count, world.objectCount.toLocaleString('en'));
    if (isNew) this.#scrollTo(this.#rows.nodes.indexOf(selection.entity));
    this.#paint();
  }

  #scrollTo(index: number): void {
    const tree = this.#tree;
    if (index >= 0)
      tree.scrollTop = Math.max(
        Math.min(tree.scrollTop, index * rowHeight),
        (index + 1) * rowHeight - tree.clientHeight,
      );
  }

  #paint(): void {
    const first = Math.floor(this.#tree.scrollTop / rowHeight);
    const count = Math.max(
      Math.min(Math.ceil(this.#tree.clientHeight / rowHeight) + 1, this.#rows.nodes.length - first),
      0,
    );
    const { children } = this.#sheet;
    while (children.length > count) children[count].remove();
    while (children.length < count)
      this.#sheet.append(element('div', { role: 'treeitem' }, element('span', { class: 'twisty' }), element('span')));
    this.#tree.removeAttribute('aria-activedescendant');
    for (let i = 0; i < count; i++) this.#paintRow(children[i] as HTMLElement, first + i);
  }

  #paintRow(row: HTMLElement, index: number): void {
    const { engine, selection } = this.#session;
    const [node, depth] = [this.#rows.nodes[index], this.#rows.depths[index]];
    const isSelected = node === selection?.entity;
    const opens = node > 0 && engine.hierarchy.firstChild[node] !== 0 && !this.#search.value;
    row.id = `row-${index}`;
    row.className = node < 0 ? 'scene' : engine.entities.active.has(node) ? '' : 'inactive';
    row.style.cssText = `top:${index * rowHeight}px;padding-left:${Math.min(Math.max(depth - 1, 0), 12) * 14 + 4}px`;
    Object.assign(row, {
      ariaLevel: String(depth + 1),
      ariaSelected: String(isSelected),
      ariaExpanded: opens ? String(this.#rows.isOpen(node)) : null,
    });
    setText(row.children[1], this.#rows.sceneNames.get(node) ?? nameOfEntity(engine, node));
    if (isSelected) this.#tree.setAttribute('aria-activedescendant', row.id);
  }

  #press({ target }: PointerEvent): void {
    const row = (target as Element).closest('[role=treeitem]');
    const index = Number(row?.id.slice('row-'.length));
    const node = this.#rows.nodes[index];
    if (!row || node < 0) return;
    if (target === row.firstChild && row.ariaExpanded) this.#rows.setOpen(node, !this.#rows.isOpen(node));
    else this.#selectRow(index, 1);
    this.update();
  }

  /** Takes the nearest object in `direction`, since a scene's row cannot be selected. */
  #selectRow(wanted: number, direction: 1 | -1): void {
    const { nodes } = this.#rows;
    let index = Math.max(Math.min(wanted, nodes.length - 1), 1);
    while (nodes[index] < 0) index += direction;
    if (nodes[index] > 0) this.#session.selection = this.#session.world.gameObjectOf(nodes[index]);
    this.update();
  }

  #navigate(event: KeyboardEvent): void {
    const { selection, engine } = this.#session;
    const entity = selection?.entity ?? 0;
    const index = this.#rows.nodes.indexOf(entity);
    const page = Math.floor(this.#tree.clientHeight / rowHeight);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    if (Object.hasOwn(steps, event.key)) this.#selectRow(index + steps[event.key], steps[event.key] > 0 ? 1 : -1);
    else if (event.key === 'ArrowRight') this.#rows.setOpen(entity, true);
    else if (event.key !== 'ArrowLeft') return;
    else if (this.#rows.isOpen(entity) && engine.hierarchy.firstChild[entity] !== 0) this.#rows.setOpen(entity, false);
    else this.#session.selection = selection?.transform.parent?.gameObject ?? selection;
    event.preventDefault();
    this.update();
  }
}
