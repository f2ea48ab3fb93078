import { RandomStream } from 'playerloop';
import { expect, test } from 'vitest';
import { ChurnMap } from '../../packages/ecs-core/src/churn-map.js';

test('it agrees with a Map as it fills and empties', () => {
  const random = new RandomStream(11);
  const [map, model] = [new ChurnMap(), new Map()];
  for (const setChance of [0.9, 0.5, 0.02, 0.7, 0]) {
    for (let step = 0; step < 2000; step++) {
      const key = Math.floor(random.value * 200);
      const change = random.value < setChance ? 'set' : 'delete';
      for (const target of [map, model]) target[change](key, step);
      expect([map.size, map.get(key)]).toEqual([model.size, model.get(key)]);
    }
    expect(new Map(map.entries())).toEqual(model);
  }
});
