import { describeValue } from '#ecs-core';
import type { Scene } from '../objects/scene.js';

export interface RegisteredScene {
  readonly path: string;
  readonly buildIndex: number;
  readonly build: (scene: Scene) => void;
}

/** The scenes that a world can load: what Unity lists in its build settings. */
export class BuildList {
  readonly entries: RegisteredScene[] = [];
  /** Set if a migrated project has scenes after those of its build. */
  countInBuild: number | undefined;

  add(path: string, build: (scene: Scene) => void): void {
    if (typeof path !== 'string' || path === '' || typeof build !== 'function') {
      throw new TypeError(`Scene ${describeValue(path)} needs a name and a builder: register('Main', () => { ... }).`);
    }
    if (this.entries.some((entry) => entry.path === path)) {
      throw new Error(`Scene "${path}" is already registered in this world. Choose another name.`);
    }
    this.entries.push({ path, build, buildIndex: this.entries.length });
  }

  require(key: string | number): RegisteredScene {
    const entry = findScene(this.entries, key);
    if (entry) return entry;
    const known = this.entries.map(({ path, buildIndex }) => `${buildIndex} "${path}"`).join(', ') || 'none';
    throw new Error(
      `There is no scene ${describeValue(key)}. This world has: ${known}. Add it with SceneManager.register.`,
    );
  }
}

/** By build index, or as Unity does by name: the end of a path will do, and case and ".unity" do not count. */
export function findScene<T extends { path: string; buildIndex: number }>(
  scenes: readonly T[],
  key: string | number,
): T | undefined {
  if (typeof key !== 'string') return scenes.find(({ buildIndex }) => buildIndex === key && key >= 0);
  return scenes.find(({ path }) => path === key) ?? scenes.find(({ path }) => plain(path).endsWith(plain(key)));
}

const plain = (path: string) => `/${path.toLowerCase().replace(/\.unity$/, '')}`;
