import { lazy } from '../../../kit/web/shell/lazy.tsx';
import type { Loop } from './loop.ts';

export type Screens = typeof import('./screens.ts');

export const screens = (): Promise<Screens> => import('./screens.ts');
const resume =
  ({ loop }: { readonly loop: Loop }) =>
  (): void =>
    loop.open(undefined);
const close =
  ({ loop }: { readonly loop: Loop }) =>
  (): void =>
    loop.send({ type: 'close' });

export const BagScreen = lazy(async () => (await screens()).BagScreen, resume);
export const CraftScreen = lazy(async () => (await screens()).CraftScreen, resume);
export const DialogBox = lazy(async () => (await screens()).DialogBox, close);
export const EndingScreen = lazy(async () => (await screens()).EndingScreen, close);
export const GoodsCard = lazy(async () => (await screens()).GoodsCard);
export const LetterScreen = lazy(async () => (await screens()).LetterScreen, resume);
export const LetterStrip = lazy(async () => (await screens()).LetterStrip, resume);
export const MapScreen = lazy(async () => (await screens()).MapScreen, resume);
export const PauseScreen = lazy(async () => (await screens()).PauseScreen, resume);
export const QuestScreen = lazy(async () => (await screens()).QuestScreen, resume);

export async function preloadScreens(): Promise<void> {
  await Promise.all(
    [
      BagScreen,
      CraftScreen,
      DialogBox,
      EndingScreen,
      LetterScreen,
      LetterStrip,
      MapScreen,
      PauseScreen,
      QuestScreen,
    ].map(({ preload }) => preload()),
  );
}
