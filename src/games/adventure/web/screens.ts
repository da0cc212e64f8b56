// The screens and descriptions that no first frame needs. They are fetched together, by `lazy-screens.ts`.
export { describeSurroundings, describeTile, narrate } from '../text/narration.ts';
export { BagScreen } from './bag/bag-screen.tsx';
export { CraftScreen } from './craft/craft-screen.tsx';
export { DialogBox } from './dialog-box.tsx';
export { EndingScreen } from './ending-screen.tsx';
export { GoodsCard } from './goods-card.tsx';
export { LetterScreen } from './letters/letter-screen.tsx';
export { LetterStrip } from './letters/letter-strip.tsx';
export { MapScreen } from './map-screen.tsx';
export { PauseScreen } from './pause-screen.tsx';
export { QuestScreen } from './quest-screen.tsx';
