import type { VNode } from 'preact';
import { AlphabetScreen } from '../../../web/letters/letter-screen.tsx';
import { DELVE_CONTENT } from '../content.ts';
import type { DelveView } from '../game.ts';
import type { Relic } from '../../spelling/relics/relic.ts';

/** The score, over the world. */
export function ScoreStrip({ view }: { readonly view: DelveView }): VNode {
  return (
    <p class="score-strip">
      Score <span class="strong">{view.delve.score.total}</span>
    </p>
  );
}

export interface RelicScreenProps {
  readonly held: readonly Relic[];
  readonly caption: string;
  readonly onBack: () => void;
}

/** The alphabet away from any run, with the letters that have been held. */
export function RelicScreen({ held, caption, onBack }: RelicScreenProps): VNode {
  const hero = { letters: '', found: held.map(({ letter }) => letter).join(''), words: [] };
  return <AlphabetScreen spelling={DELVE_CONTENT.spelling!} hero={hero} caption={caption} onBack={onBack} />;
}
