// What `sound.spec.ts` plays in the page.
export { compose } from '../../src/kit/web/audio/composer.ts';
export {
  enableSoundOnFirstGesture,
  audioContext,
  loudness,
  playSound,
  speakers,
} from '../../src/kit/web/audio/sound.ts';
export { HEADROOM, scoreOf } from '../../src/kit/web/audio/synth.ts';
export { soundOf } from '../../src/games/adventure/web/sounds.ts';
export { settings } from '../../src/kit/web/storage/settings.ts';
