/** The settings that survive a restart, which reloads the page. */
export interface Preferences {
  paused: boolean;
  timeScale: number;
  /** Such as "1920x1080", or "" to fill the space. */
  resolution: string;
  orbits: boolean;
  gizmos: boolean;
  /** Null shows markers just when the world has no renderers. */
  markers: boolean | null;
  /** The orbit camera's position and target. */
  orbit: number[] | null;
}

const key = 'playerloop.view.1';

/** This tab's preferences. They are saved when the page closes. */
export function loadPreferences(): Preferences {
  const preferences: Preferences = {
    paused: false,
    timeScale: 1,
    resolution: '',
    orbits: false,
    gizmos: true,
    markers: null,
    orbit: null,
  };
  try {
    Object.assign(preferences, JSON.parse(sessionStorage.getItem(key) ?? '{}'));
    addEventListener('pagehide', () => sessionStorage.setItem(key, JSON.stringify(preferences)));
  } catch {
    // An embedded page may have no storage. It then starts with the defaults every time.
  }
  return preferences;
}
