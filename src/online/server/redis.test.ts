import { expect, test } from 'vitest';
import { isGuarded } from './redis.ts';

test.each([
  ['redis://localhost', ['127.0.0.1', '::1'], true],
  ['redis://cache', ['10.0.0.7'], true],
  ['rediss://:secret@cache.example', ['203.0.113.9'], true],
  ['redis://:secret@cache.example', ['203.0.113.9'], false],
  ['rediss://cache.example', ['10.0.0.7', '203.0.113.9'], false],
])('%s at %j may be used: %s', (url, addresses, isAllowed) => {
  expect(isGuarded(new URL(url), addresses)).toBe(isAllowed);
});
