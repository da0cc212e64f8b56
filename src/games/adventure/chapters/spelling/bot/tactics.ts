import { samePoint, stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { isAtLeisure } from '../../../bot/habits/leisure.ts';
import { Patience } from '../../../bot/patience.ts';
import type { Tactic, Tactics } from '../../../bot/tactic.ts';
import type { Content } from '../../../engine/content/content.ts';
import { spells } from '../../../engine/hero/spelling.ts';
import { HALO } from '../../../engine/hero/travel.ts';
import type { SelfView } from '../../../engine/view/view.ts';
import { bestOf, worthOf } from './taste.ts';

/** It goes this far out of its way for a halo. */
const DETOUR = 12;

const union = (...sets: string[]): string => [...new Set(sets.join(''))].join('');

/** Tries each word and pair of words that it could spell, and fills the other slots with the best letters. */
function planFor({ found, words, class: player }: SelfView, slots: number): string {
  const worth = (letters: string): number => worthOf(letters, words, player);
  const filled = (letters: string): string => {
    const longer = Array.from(found, (letter) => union(letters, letter)).filter((set) => set !== letters);
    return letters.length < slots && longer.length > 0 ? filled(bestOf(longer, worth)) : letters;
  };
  const possible = ['', ...words.filter((word) => spells(found, word))];
  const cores = possible.flatMap((first, at) => possible.slice(at).map((second) => union(first, second)));
  return bestOf(cores.filter(({ length }) => length <= slots).map(filled), worth);
}

/** Binds the best letters that it has, whenever it passes a halo. */
function binding({ spelling }: Content): Tactic {
  const patience = new Patience(seconds(15));
  let plan = { basis: '', letters: '' };
  return {
    before({ content, view }) {
      const { hero, props } = view;
      if (!spelling || spelling.isForOneRun || !hero.found) return undefined;
      const basis = `${hero.found} ${hero.words.length}`;
      if (basis !== plan.basis) plan = { basis, letters: planFor(hero, spelling.slotsFor(hero.found)) };
      const spare = Array.from(hero.letters).find((letter) => !plan.letters.includes(letter));
      const wanted = Array.from(plan.letters).find((letter) => !hero.letters.includes(letter));
      if (!wanted || !isAtLeisure(content, view)) return undefined;
      const halo = props.find((prop) => prop.kind === HALO && stepsBetween(prop, hero) <= DETOUR);
      if (!halo || patience.isSpent(view, `${halo.id} ${basis}`)) return undefined;
      patience.begin(view, `${halo.id} ${basis}`);
      if (!samePoint(halo, hero)) return { goTo: halo };
      return spare ? { type: 'unbind', letter: spare } : { type: 'bind', letter: wanted };
    },
  };
}

export const tactics: Tactics = { hazards: [binding] };
