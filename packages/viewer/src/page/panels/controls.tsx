import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Stage } from '../viewport/stage.js';
import type { Commands } from './commands.js';

const icons: Partial<Record<keyof Commands, string>> = {
  Play: 'M4.5 2.5v11l9-5.5z',
  Pause: 'M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z',
  Step: 'M3 2.5v11l7.5-5.5zM11 2.5h2.3v11H11z',
  Restart: 'M8 2.2a5.8 5.8 0 1 1-5.75 6.6h1.85A4 4 0 1 0 5.3 5.1L7.2 7H2V1.8l2 2A5.8 5.8 0 0 1 8 2.2z',
};

/** A titled part of the page, which screen readers can jump to. */
export function Panel(props: { name: string; tools?: ComponentChildren; children: ComponentChildren }) {
  const area = props.name.toLowerCase();
  return (
    <section class={`panel ${area}`} style={`grid-area:${area}`} aria-label={props.name}>
      <header>
        <h2>{props.name}</h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}

/** A bar of controls. One that the mouse has used hands the keyboard back to the game. */
export function ControlBar({ stage, ...attributes }: { stage: Stage; class?: string; children: ComponentChildren }) {
  const usesMouse = useRef(false);
  const noteDevice = ({ type }: Event) => Object.assign(usesMouse, { current: type === 'pointerdown' });
  const handBack = ({ type, target }: Event) => {
    // A click only opens a picker.
    if (usesMouse.current && (type === 'change' || !(target instanceof HTMLSelectElement))) stage.screen.focus();
  };
  const listeners = { onPointerDown: noteDevice, onKeyDown: noteDevice, onClick: handBack, onChange: handBack };
  return <header {...attributes} {...listeners} />;
}

export function CommandButtons({ commands, names }: { commands: Commands; names: (keyof Commands)[] }) {
  const buttons = names.map((name) => {
    const { key, run, isOn } = commands[name];
    const labels = { 'aria-label': name, 'aria-keyshortcuts': `Alt+${key}`, title: `${name} (Alt+${key})` };
    return (
      <button key={name} type="button" aria-pressed={isOn?.()} onClick={run} {...labels}>
        {icons[name] ? <Icon path={icons[name]} /> : name}
      </button>
    );
  });
  return <div class="group">{buttons}</div>;
}

function Icon({ path }: { path: string }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Button(props: { class?: string; isOn?: boolean; onClick(): void; children: ComponentChildren }) {
  const { isOn, ...attributes } = props;
  return <button type="button" aria-pressed={isOn} {...attributes} />;
}

interface PickerProps {
  label: string;
  value: string;
  options: (readonly [value: string, text: string])[];
  /** Shown while the value is none of the options. */
  placeholder?: string;
  onPick(value: string): void;
}

export function Picker({ label, value, options, placeholder = value, onPick }: PickerProps) {
  const isListed = options.some(([option]) => option === value);
  return (
    <select aria-label={label} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
      {!isListed && <option value={value} label={placeholder} hidden />}
      {options.map(([option, text]) => (
        <option key={option} value={option} label={text} />
      ))}
    </select>
  );
}
