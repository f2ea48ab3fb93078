import { DateTime } from 'playerloop/dotnet';
import { expect, onTestFinished, test, vi } from 'vitest';

test.for([
  ['the hour before summer time', [3, 10, 1], 6],
  ['its first hour', [3, 10, 3], 7],
  ['the hour that comes twice, which is standard time', [11, 3, 1], 6],
  ['the morning after', [11, 3, 4], 9],
])('a local time in %s has the offset of its own moment', ([, parts, hour]) => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(new DateTime(2024, ...parts).ToUniversalTime().Hour).toBe(hour);
});
