const defaults = {
  paused: false,
  timeScale: 1,
  /** Such as "1920x1080", or "" to fill the space. */
  resolution: '',
  orbits: false,
  gizmos: true,
  /** Null shows markers just when the world has no renderers. */
  markers: null as boolean | null,
  /** The orbit camera's position and target. */
  orbit: null as number[] | null,
};

/** The settings that survive a restart, which reloads the page. */
export type Preferences = typeof defaults;

const key = 'playerloop.view.1';

/** This tab's preferences. They are saved when the page closes. */
export function loadPreferences(): Preferences {
  const preferences = { ...defaults };
  try {
    Object.assign(preferences, JSON.parse(sessionStorage.getItem(key) ?? '{}'));
    addEventListener('pagehide', () => sessionStorage.setItem(key, JSON.stringify(preferences)));
  } catch {
    // An embedded page may have no storage. It then starts with the defaults every time.
  }
  return preferences;
}
