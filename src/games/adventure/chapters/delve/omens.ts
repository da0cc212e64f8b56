// What sets one stairway's floor apart from the other's, beside its theme and its boss. Each gives and takes.

export interface Omen {
  readonly name: string;
  readonly text: string;
  /** These multiply the budget of each pack, the coins and experience among the rewards, and the shop's prices. */
  readonly packs: number;
  readonly bounty: number;
  readonly prices: number;
  /** The letters on offer in the treasure room. */
  readonly letters: number;
  /** The rewards to choose from in a cleared room. */
  readonly rewards: number;
  /** Gold leaders in each pack, beyond the floor's own. */
  readonly leaders: number;
  /** Without this, half of the floors have one. */
  readonly rareRooms?: number;
  readonly halos: readonly ('start' | 'boss')[];
  readonly isSecretOpen?: boolean;
}

export const NO_OMEN: Omen = {
  name: 'Plain',
  text: 'Nothing is out of the way here.',
  packs: 1,
  bounty: 1,
  prices: 1,
  letters: 3,
  rewards: 2,
  leaders: 0,
  halos: ['boss'],
};

const omen = (name: string, text: string, changes: Partial<Omen>): Omen => ({ ...NO_OMEN, name, text, ...changes });

export const OMENS: readonly Omen[] = [
  omen('Rich', 'Rewards of coins and experience are doubled, but the packs are larger.', { bounty: 2, packs: 1.3 }),
  omen('Quiet', 'The packs are smaller, but the treasure room has only one letter.', { packs: 0.7, letters: 1 }),
  omen('Learned', 'The treasure room has five letters, but each pack has one more gold leader.', {
    letters: 5,
    leaders: 1,
  }),
  omen('Strange', 'It has two rare rooms, but its shop asks double.', { rareRooms: 2, prices: 2 }),
  omen('Thrifty', 'Its shop asks half, but a cleared room leaves no choice of reward.', { prices: 0.5, rewards: 1 }),
  omen('Hallowed', 'A second halo waits in the first room, but rewards of coins and experience are halved.', {
    halos: ['start', 'boss'],
    bounty: 0.5,
  }),
  omen('Crumbling', 'Its secret room stands open, but no halo waits before the boss.', {
    isSecretOpen: true,
    halos: [],
  }),
];
