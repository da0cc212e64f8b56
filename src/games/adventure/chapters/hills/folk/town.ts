import { grown, inBox } from '../../../../../core/grid.ts';
import { wander } from '../../../engine/creatures/behaviours.ts';
import { HALO } from '../../../engine/hero/travel.ts';
import { chooseHalo } from '../../../engine/props/uses.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import { beginQuest, track } from '../../../engine/quests/progress.ts';
import { anew, ever } from '../../../engine/quests/quest.ts';
import { gather, kill } from '../../../engine/village/errand.ts';
import type { Meeting } from '../../../engine/village/script.ts';
import { ware } from '../../../engine/village/shop.ts';
import { hasFinished } from '../../base/journey.ts';
import { reward } from '../../base/rewards.ts';
import { local } from './local.ts';

export const ENTRY_FEE = 5;

function openGates({ stage, hero }: Meeting): void {
  for (const gate of stage.zone.props) if (gate.kind === 'gate') gate.open = true;
  stage.cue('open', hero);
  // The way from a gate to most doors passes no halo, and a newcomer would wake far out of town.
  const town = stage.zone.havens.find((haven) => inBox(grown(haven, 1), hero.x, hero.y));
  const halo = stage.zone.props.find(({ kind, x, y }) => kind === HALO && town && inBox(town, x, y));
  if (halo) chooseHalo(stage, hero, halo, "The town's halo");
}

const guard = local({
  id: 'guard',
  name: 'Guard',
  text: `One stands at each gate of Thistlewick, and asks an entry fee of ${ENTRY_FEE} coins, once.`,
  says: ({ hero }) =>
    timesDone(hero, 'choose:guard:fee') > 0
      ? [
          'Move along. Nothing with corners gets past this gate, and nothing round either.',
          'If you want a game of something, the tavern is the long house with the music on its sign.',
        ]
      : [
          `Halt. Thistlewick has a fence, and fences cost money. ${ENTRY_FEE} coins, once, and every gate is open to you.`,
        ],
  once: [
    {
      id: 'fee',
      label: 'Pay the entry fee',
      quest: 'the-locked-door',
      price: [{ item: 'coin', count: ENTRY_FEE }],
      act: openGates,
      then: null,
    },
  ],
});

const elder = local({
  id: 'elder',
  name: 'Elder',
  text: 'The oldest reader in Thistlewick. He sells small flasks, and keeps the iron key and the gold one.',
  says: ['Sixty years I have read the same book, and this week it has begun to get shorter.'],
  wares: [ware('1 health-flask', '12 coin'), ware('1 mana-flask', '12 coin')],
  once: [
    {
      id: 'seal',
      label: 'Trade the Barrow seal',
      detail: 'For the Gold key, which wakes the Ring of Portals.',
      quest: 'the-barrow-seal',
      price: [{ item: 'barrow-seal', count: 1 }],
      gives: [{ item: 'gold-key', count: 1 }],
      then: 'seal',
    },
  ],
  topics: {
    seal: () => ({
      lines: [
        'So it was only the tail of the thing. This mark is not from our hills: it came through the ring.',
        'We put the portals to sleep to keep it out. Wake them, and go and ask it for our letters back.',
      ],
    }),
  },
  errands: [
    {
      id: 'lost-letters',
      name: 'The brass letters',
      ask: [
        'The Chief locked himself in when his name was torn off his door. I have the only key, and I do not lend it to strangers.',
        'Creatures have carried its three brass letters off to their lairs. Bring them back. Learn a trick or two in town first.',
      ],
      thanks: 'Only brass, and no cure for the gaps in our words. But take the key, and be gentle with him.',
      task: {
        steps: [
          {
            text: 'Recover the *brass letters*',
            goal: ever('collect:lost-letter', 3),
            target: { any: [{ drop: 'lost-letter' }, { prop: 'chest', holds: 'letter' }] },
          },
        ],
        brings: [{ item: 'lost-letter', count: 3 }],
      },
      reward: reward(40, 40, '1 iron-key'),
    },
  ],
});

const chief = local({
  id: 'chief',
  name: 'Chief',
  text: 'He has locked himself in his house. Those who get in can buy lasting health and mana from him.',
  says: ({ hero }) =>
    hasFinished(hero, 'barrow')
      ? ['I have slept a whole night, and woken with all my vowels. The Elder will know what that seal is worth.']
      : [
          'A visitor. Then you know: it is not thieves. Something under the hills is erasing us, a letter at a time.',
          'Those stairs go down to the *Barrow*, where I hear it chewing. Take what is in my chest, and bring up its *seal*.',
        ],
  once: [
    {
      id: 'friend',
      label: 'Offer to help the town',
      detail: 'A long task, for diamonds and fire essence.',
      act({ stage, hero }) {
        beginQuest(stage, hero, 'a-friend-of-thistlewick');
        // It takes hours, so the quest line stays with the story for as long as that is under way.
        track(stage, hero, 'the-barrow-seal');
      },
      then: 'friend',
    },
  ],
  topics: {
    friend: () => ({ lines: ['Then help my people as you meet them, and grow strong. There is no hurry in it.'] }),
  },
  wares: [ware('1 max-health', '20 xp', '25 coin'), ware('1 max-mana', '20 xp', '25 coin')],
});

const guy = local({
  id: 'guy',
  name: 'Guy',
  text: 'Strolls along the high street of Thistlewick, and would like plums.',
  says: ['I walk this street forty times a day. Somebody has to check that it is still there.'],
  behaviours: [wander(6)],
  errands: [
    {
      id: 'plums',
      name: 'Plum tired',
      ask: [
        'All this walking drains a man. Five plums would set me right, but the trees are outside, where the eyes are.',
      ],
      thanks: 'Wonderful. I found this on the street. I only ever pick things up with it by accident.',
      task: gather(5, 'plum', '*plums*', { scenery: 'plum-tree' }),
      reward: reward(10, 10, '1 magnet'),
    },
  ],
});

const girl = local({
  id: 'girl',
  name: 'Girl',
  text: 'Strolls near the farm of Thistlewick, with a secret in her apron.',
  says: ['Every lake has an island, and every island has a chest. I have never been allowed to check.'],
  behaviours: [wander(6)],
  errands: [
    {
      id: 'apples',
      name: 'A small appetite',
      ask: [
        'Can you keep a secret? I have a friend in my apron, and he eats five apples a day. Walk into a tree to shake them down.',
      ],
      thanks: 'He likes you! Mother is getting suspicious anyway. His name is Cube. Do not let him near the big ones.',
      task: gather(5, 'apple', '*apples*', { scenery: 'apple-tree' }),
      reward: reward(5, 10, '1 cute-cube'),
    },
  ],
});

const weaver = local({
  id: 'weaver',
  name: 'Weaver',
  text: 'Her house holds the simple quest of Thistlewick. She also has a cottage to sell.',
  says: ['Mind the loom. If you mean to stay, my late aunt left a cottage, a bed and a very good chest.'],
  once: [
    {
      id: 'home',
      label: 'Buy the cottage',
      detail: 'A home with a bed, and a chest that keeps what you store.',
      price: [{ item: 'coin', count: 100 }],
      gives: [{ item: 'home-key', count: 1 }],
    },
  ],
  errands: [
    {
      id: 'potsherds',
      name: 'Loom weights',
      ask: ['I weigh my threads down with bits of pot. Would you break five for me? They need not be mine.'],
      thanks: 'I heard every one. Here: I stitched this to hold more than it should.',
      task: { steps: [{ text: 'Smash *pots*', goal: anew('smash:pot', 5), target: { prop: 'pot' } }] },
      reward: reward(10, 6, '1 satchel'),
    },
    {
      id: 'algae',
      name: 'Green dye',
      after: 'potsherds',
      ask: ['Nothing dyes wool like algae. It comes up on a fishing line, when the fish do not.'],
      thanks: 'It stinks beautifully. I found this spring in the vat, and it will not stop dripping.',
      task: gather(5, 'algae', '*algae* with a fishing rod', { breeds: ['fisher'] }),
      reward: reward(20, 15, '1 wellspring'),
    },
  ],
});

const captain = local({
  id: 'captain',
  name: 'Captain',
  text: 'Her house holds the hard quest of Thistlewick.',
  says: ['I commanded forty. Then the muster roll lost some letters, and now I command three guards.'],
  errands: [
    {
      id: 'towers',
      name: 'Tall orders',
      ask: [
        'There are towers out there that nobody built, and a question mark that wears my own sword arm. Do not go with a stick.',
      ],
      thanks: "So it can be answered. You have earned a soldier's shield, and a second chance.",
      task: {
        steps: [
          ...kill(2, 'beam-tower', '*beam towers*').steps,
          ...kill(1, 'wave-tower', 'a *wave tower*').steps,
          ...kill(1, 'question-mark', 'the *question mark*').steps,
        ],
      },
      reward: reward(60, 60, '1 iron-shield', '2 gold', '1 extra-life'),
    },
  ],
});

export const TOWNSFOLK = [guard, elder, chief, guy, girl, weaver, captain];
