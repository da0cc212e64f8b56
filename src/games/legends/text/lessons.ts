// The coach of a first match and a first land. One lesson shows at a time, when it is of use, until it has been tried.
import { maxHp } from '../rules/hero.ts';
import type { PartyView } from '../rules/party/state.ts';
import { calmRoundsOf, rageOf } from '../rules/party/tactics.ts';
import { activeHero, type LegendsView } from '../rules/state.ts';
import { matchNumber } from '../rules/valor/battlefield.ts';
import { laneOf, teleportCells } from '../rules/valor/board.ts';
import { whyNot } from '../rules/valor/legal.ts';
import type { ValorView } from '../rules/valor/state.ts';

interface Lesson<V> {
  /** Giving any of these commands ends it. */
  readonly learntBy: readonly string[];
  readonly isDue: (view: V) => boolean;
  readonly text: string;
}

function isMarked({ intents, active }: LegendsView): boolean {
  return intents.some(({ move, blows }) => move !== undefined && blows.some(({ hero }) => hero === active));
}

const ATTACKING: Lesson<LegendsView> = {
  learntBy: ['attack', 'cast'],
  isDue: ({ previews }) => previews.length > 0,
  text: 'Each monster shows what it will do this round. Attack [F] before it does.',
};

const VALOR_LESSONS: readonly Lesson<ValorView>[] = [
  {
    learntBy: ['outfit', 'buy'],
    isDue: (view) => whyNot(view, { type: 'outfit' }) === undefined,
    text: 'Your heroes have no gear. Shop [B], and then Outfit [O] buys for all three. It takes no turn.',
  },
  { learntBy: ['move'], isDue: () => true, text: 'Each hero takes one action a round. Move [Arrows] north.' },
  ATTACKING,
  {
    learntBy: [],
    isDue: (view) => isMarked(view) && view.round <= 6,
    text: 'The cells marked in red will be hit hard. Step off them, and the monster is left exposed.',
  },
  {
    learntBy: ['skill'],
    isDue: ({ previews, skills }) => previews.length > 0 && skills.length > 0,
    text: 'Try a Skill [V]. It never misses, and a monster that is moved takes its marks along.',
  },
  {
    learntBy: ['recall'],
    isDue: (view) => activeHero(view).hp < maxHp(activeHero(view)) / 3 && !whyNot(view, { type: 'recall' }),
    text: 'This hero is badly hurt. Recall [R] goes home from anywhere.',
  },
  {
    learntBy: ['teleport'],
    isDue: (view) =>
      view.round > 6 &&
      view.monsters.filter(({ at }) => laneOf(at) === laneOf(activeHero(view).at)).length <
        Math.min(2, view.monsters.length) &&
      view.previews.length === 0 &&
      teleportCells(view, activeHero(view)).length > 0,
    text: 'Waves press one lane harder. Teleport [T] takes this hero to an ally.',
  },
  {
    learntBy: ['attack', 'cast'],
    isDue: ({ round }) => round === 2,
    text: 'Ground helps. A koulou lengthens reach, a cave stops marked attacks, and a bush readies skills.',
  },
];

const isRoundNew = ({ heroes }: PartyView): boolean => heroes.every(({ hasActed }) => !hasActed);

const PARTY_LESSONS: readonly Lesson<PartyView>[] = [
  ATTACKING,
  {
    learntBy: ['shift'],
    isDue: (view) => isMarked(view) && !view.hasShifted,
    text: 'The row marked in red will be hit hard. One hero a round may change Row [R], and still act.',
  },
  {
    learntBy: ['skill'],
    isDue: ({ skills, round }) => round > 1 && skills.length > 0,
    text: 'Try a Skill [V]. It never misses, and can stop a blow or set up an ally.',
  },
  {
    learntBy: [],
    isDue: (view) => view.battlesWon === 0 && view.round === calmRoundsOf(view) && isRoundNew(view),
    text: 'Win in this round, and it pays more. After it the monsters rage.',
  },
  {
    learntBy: [],
    isDue: (view) => view.battlesWon === 0 && rageOf(view) > 0 && isRoundNew(view),
    text: 'The monsters are raging, and hit harder every round.',
  },
];

function lessonOf<V extends LegendsView>(lessons: readonly Lesson<V>[], view: V): string | undefined {
  return lessons.find(({ learntBy, isDue }) => !learntBy.some((type) => view.tried.includes(type)) && isDue(view))
    ?.text;
}

export function valorLesson(view: ValorView): string | undefined {
  return matchNumber(view) === 1 && !view.dialog ? lessonOf(VALOR_LESSONS, view) : undefined;
}

export function partyLesson(view: PartyView): string | undefined {
  return view.lairsBeaten === 0 && view.phase === 'battle' ? lessonOf(PARTY_LESSONS, view) : undefined;
}
