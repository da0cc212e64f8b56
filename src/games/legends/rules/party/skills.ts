// The skills of a party's battle. Each class has one that guards, one that interrupts and one that sets up an ally.
import { expose, stun, wound } from '../blows.ts';
import { skillDamage } from '../combat.ts';
import { READY, isStanding, restoreShare } from '../hero.ts';
import type { SkillBook } from '../skills.ts';
import type { Turn, Use } from '../state.ts';
import type { Foe, Journey, Traveller } from './state.ts';

function anyFoe({ monsters }: Journey): Use[] {
  return monsters.filter(isStanding).map(({ id }) => ({ target: id }));
}

const isMarking = (foe: Foe): boolean => isStanding(foe) && foe.marks.length > 0;
const always = (): Use[] => [{}];

/** Skills reach either row at full power. Returns the monster. */
function hit(turn: Turn<Journey>, hero: Traveller, { target }: Use, percent: number): Foe {
  const foe = turn.state.monsters.find(({ id }) => id === target)!;
  wound(turn, hero, foe, skillDamage(hero, foe, percent));
  return foe;
}

function guard({ tell }: Turn<Journey>, hero: Traveller): void {
  hero.isGuarded = true;
  tell({ type: 'afflicted', who: hero.id, word: 'Guarded', text: `${hero.name} is guarded.` });
}

function heal({ tell }: Turn<Journey>, hero: Traveller, percent: number): void {
  restoreShare(hero, percent, 0);
  tell({ type: 'healed', who: hero.id, text: `${hero.name} was healed.` });
}

export const PARTY_SKILLS: SkillBook<Journey> = {
  warrior: [
    {
      id: 'bash',
      name: 'Bash',
      cooldown: 3,
      text: 'Hit a monster, and stun it for the round.',
      uses: anyFoe,
      perform: (turn, hero, use) => stun(turn, hit(turn, hero, use, 80)),
    },
    {
      id: 'taunt',
      name: 'Taunt',
      cooldown: 4,
      text: 'Step to the front, guarded. Every monster drops its marks, and strikes at you.',
      uses: always,
      perform(turn, hero) {
        hero.row = 'front';
        guard(turn, hero);
        for (const foe of turn.state.monsters) Object.assign(foe, { prey: hero.id, marks: [] });
      },
    },
    {
      id: 'sunder',
      name: 'Sunder',
      cooldown: 4,
      text: 'Hit a monster hard, drag it to the front row, and expose it.',
      uses: anyFoe,
      perform(turn, hero, use) {
        const foe = hit(turn, hero, use, 120);
        foe.row = 'front';
        expose(turn, foe);
      },
    },
  ],
  sorcerer: [
    {
      id: 'lay-bare',
      name: 'Lay Bare',
      cooldown: 3,
      text: 'Hit a monster, and expose it to your allies.',
      uses: anyFoe,
      perform: (turn, hero, use) => expose(turn, hit(turn, hero, use, 90)),
    },
    {
      id: 'beguile',
      name: 'Beguile',
      cooldown: 4,
      text: "Turn a monster's attack on its own side. A boss is not fooled.",
      uses: ({ monsters }) =>
        monsters.filter((foe) => isStanding(foe) && !foe.isBoss).map(({ id }) => ({ target: id })),
      perform({ state, tell }, _, { target }) {
        const foe = state.monsters.find(({ id }) => id === target)!;
        foe.isBeguiled = true;
        tell({ type: 'afflicted', who: foe.id, word: 'Beguiled', text: `${foe.name} is beguiled.` });
      },
    },
    {
      id: 'ward',
      name: 'Ward',
      cooldown: 5,
      text: 'Guard the whole party for the round.',
      uses: always,
      perform: (turn) => turn.state.heroes.filter(isStanding).forEach((ally) => guard(turn, ally)),
    },
  ],
  paladin: [
    {
      id: 'shield',
      name: 'Shield',
      cooldown: 3,
      text: 'Everyone in your row regains 15% of their health, and is guarded for the round.',
      uses: always,
      perform(turn, { row }) {
        for (const ally of turn.state.heroes.filter((each) => isStanding(each) && each.row === row)) {
          heal(turn, ally, 15);
          guard(turn, ally);
        }
      },
    },
    {
      id: 'rebuke',
      name: 'Rebuke',
      cooldown: 4,
      text: 'Hit every monster that has marked a row, and break its marks.',
      uses: ({ monsters }) => (monsters.some(isMarking) ? [{}] : []),
      perform(turn, hero) {
        for (const { id } of turn.state.monsters.filter(isMarking)) hit(turn, hero, { target: id }, 80).marks = [];
      },
    },
    {
      id: 'inspire',
      name: 'Inspire',
      cooldown: 5,
      text: 'An ally who has acted regains 20% of their health, and acts again with every skill ready.',
      uses: ({ heroes }) =>
        heroes.filter((ally) => isStanding(ally) && ally.hasActed).map(({ id }) => ({ target: id })),
      perform(turn, _, { target }) {
        const ally = turn.state.heroes[target!]!;
        Object.assign(ally, { hasActed: false, cooldowns: ally.class === 'paladin' ? ally.cooldowns : READY });
        heal(turn, ally, 20);
      },
    },
  ],
};
