// Each chief's key opens a vault, and the puzzle in it draws one bolt of the Last gate.
import { capital } from '../../../../core/words.ts';
import type { Boss } from '../../engine/bosses/boss.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { ever, type Step } from '../../engine/quests/quest.ts';
import type { Vault } from '../outlands/sanctum.ts';
import { fuse } from './fuse.ts';
import { plot } from './plot.ts';
import { watermark } from './watermark.ts';

interface Lock extends Vault {
  readonly element: string;
  readonly puzzle: Boss;
}

function lock(element: string, puzzle: Boss): Lock {
  const name = capital(element);
  const text = `The ${name} key turns in it. The ${puzzle.name} lies behind.`;
  const gate = { id: `${element}-lock`, name: `${name} lock`, text };
  return { element, puzzle, gate, boss: puzzle.id, name: `${name} Vault`, wall: 'arena-wall' };
}

export const LOCKS = [lock('fire', fuse), lock('water', watermark), lock('earth', plot)];

/** Nobody gets into the Void without the keys, and they are needed again to come back, so a lock does not keep its own. */
export function keyhole({ element, gate }: Lock): PropKind {
  return {
    ...gate,
    isSolid: ({ open }) => !open,
    verb: ({ open }) => (open ? undefined : 'Unlock'),
    use(stage, hero, prop) {
      prop.open = true;
      noteDeed(hero, `turn:${element}`);
      stage.cue('unlock', prop);
      stage.tell(hero, `The ${capital(element)} key turns. One bolt of the Last gate is worked from inside.`, 'good');
    },
  };
}

export function stepsThrough({ element, gate, puzzle }: Lock): Step[] {
  return [
    {
      text: `Turn the *${capital(element)} key* in its lock`,
      goal: ever(`turn:${element}`),
      target: { prop: gate.id },
    },
    { text: `Solve the *${puzzle.name}*`, goal: ever(`beat:${puzzle.id}`), target: { boss: puzzle.id } },
  ];
}
