import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.doUnmock('./sampler.ts');
  vi.unstubAllGlobals();
  vi.resetModules();
});

test.each([
  ['suspended', 1],
  ['interrupted', 1],
  ['running', 0],
])('a gesture resumes sound that is %s %d times', async (state, times) => {
  const [page, resume] = [new EventTarget(), vi.fn(async () => undefined)];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal(
    'AudioContext',
    class {
      state = state;
      resume = resume;
    },
  );
  vi.doMock('./sampler.ts', () => ({ startSampler: () => undefined }));
  vi.resetModules();
  const { audioContext, enableSoundOnFirstGesture } = await vi.importActual('./sound.ts');
  enableSoundOnFirstGesture();
  page.dispatchEvent(new Event('pointerup'));
  await expect.poll(audioContext).toBeDefined();
  page.dispatchEvent(new Event('pointerup'));
  expect(resume).toHaveBeenCalledTimes(times);
});
