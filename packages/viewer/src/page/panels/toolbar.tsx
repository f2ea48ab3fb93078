import { SceneManager } from '#facade';
import { scenePathsOf } from '#state';
import type { Session } from '../session.js';
import type { Stage } from '../viewport/stage.js';
import type { Commands } from './commands.js';
import { CommandButtons, ControlBar, Picker } from './controls.js';

export function Toolbar(props: { title: string; session: Session; stage: Stage; commands: Commands }) {
  const { frameCount, time } = props.session.world;
  return (
    <ControlBar class="toolbar" stage={props.stage}>
      <div class="side">
        <h1>playerloop</h1>
        <span class="title">{props.title}</span>
        <ScenePicker session={props.session} />
      </div>
      <CommandButtons commands={props.commands} names={['Play', 'Pause', 'Step', 'Restart']} />
      <div class="side">
        <SpeedSlider session={props.session} />
        <span class="clock dim">{`frame ${frameCount} · ${time.toFixed(2)} s`}</span>
      </div>
    </ControlBar>
  );
}

function ScenePicker({ session }: { session: Session }) {
  const options = scenePathsOf(session.engine).map((path) => [path, path.replace(/^Assets\/|\.unity$/g, '')] as const);
  if (options.length === 0) return null;
  const load = (path: string) => {
    const url = new URL(location.href);
    url.searchParams.set('scene', path);
    session.preferences.orbit = null;
    location.assign(url);
  };
  const { path } = SceneManager.GetActiveScene();
  return <Picker label="Scene" placeholder="Choose a scene" value={path} options={options} onPick={load} />;
}

/** Each notch doubles `Time.timeScale`. */
function SpeedSlider({ session }: { session: Session }) {
  const notch = String(Math.log2(session.timeScale || 2 ** -4));
  const set = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    session.timeScale = 2 ** currentTarget.valueAsNumber;
  };
  return (
    <label class="speed">
      <span class="dim">Speed</span>
      <input type="range" min={-4} max={3} aria-label="Time scale" value={notch} onInput={set} />
      <output>{`${Number(session.timeScale.toFixed(3))}×`}</output>
    </label>
  );
}
