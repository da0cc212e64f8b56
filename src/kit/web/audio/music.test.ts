import { afterEach, expect, test, vi } from 'vitest';

const state = vi.hoisted(() => ({ loudness: 1, context: { state: 'running', currentTime: 0 } }));
vi.mock('./sound.ts', () => ({ audioContext: () => state.context, loudness: () => state.loudness, speakers: vi.fn() }));
vi.resetModules();
const { playVerses, readNotes } = await import('./music.ts');

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('notes have a pitch and are held by dashes', () => {
  const [a, , , rest, sharp, flat] = readNotes('A4 - - | . C#5 Db5');
  expect([a, rest]).toEqual([{ hertz: 440, steps: 3 }, undefined]);
  expect([Math.round(sharp.hertz), flat]).toEqual([554, sharp]);
  expect(() => readNotes('A4 H4')).toThrow('Bad note "H4"');
});

test('a tune loops, rests while muted or hidden, and stops', () => {
  const played = [];
  const nothing = () => {};
  class Node {
    gain = { setValueAtTime: nothing, linearRampToValueAtTime: nothing, setTargetAtTime: nothing };
    constructor(context, { frequency }) {
      Object.assign(this, { context, stop: nothing, disconnect: nothing, start: () => played.push(frequency) });
    }
    connect = (next) => next;
  }
  const document = { hidden: false, addEventListener: nothing, removeEventListener: nothing };
  for (const [name, value] of Object.entries({ GainNode: Node, OscillatorNode: Node, document }))
    vi.stubGlobal(name, value);
  vi.useFakeTimers();
  const listen = (seconds) => {
    for (let tenth = 0; tenth < 10 * seconds; tenth++) {
      vi.advanceTimersByTime(100);
      state.context.currentTime += 0.1;
    }
    return played.splice(0);
  };

  const tune = { stepsPerMinute: 60, voices: [{ wave: 'sine', volume: 1, notes: 'A4 A3' }] };
  const stop = playVerses(() => tune);
  expect(listen(2.5)).toEqual([440, 220, 440]);
  document.hidden = true;
  expect(listen(5)).toEqual([]);
  [document.hidden, state.loudness] = [false, 0];
  expect(listen(5)).toEqual([]);
  state.loudness = 1;
  expect(listen(0.5)).toEqual([220]);
  stop();
  expect(listen(5)).toEqual([]);
});
