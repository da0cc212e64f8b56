// Which stairs the bot takes, and what it makes of a rare room.
import { hashWords } from '../../../../../core/hash.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { STAIRS, isInside } from '../../../engine/dungeon/rooms.ts';
import type { SelfView } from '../../../engine/view/view.ts';
import { use } from '../../dungeons/bot/dungeons.ts';
import { GO_DOWN } from '../stairs.ts';

const isHurt = ({ health, stats }: SelfView): boolean => health < 0.6 * stats.maxHealth;
const always = (): boolean => true;

/** The offers that it takes, by the prop that makes them. It leaves the others alone. */
const WISHES: Readonly<Record<string, readonly [offer: string, when: (hero: SelfView) => boolean]>> = {
  'singing-well': ['wish', ({ purse }) => (purse.coin ?? 0) > 100],
  hearth: ['temper', always],
  'moon-orchid': ['eat', always],
  'sunken-idol': ['topple', (hero) => !isHurt(hero)],
  epitaph: ['dig', (hero) => !isHurt(hero)],
  'sunken-bell': ['ring', isHurt],
  bed: ['sleep', isHurt],
};

export function choosing(seed: string): Tactic {
  const heard = new Set<string>();
  return {
    before({ view }) {
      const { floor, props, hero } = view;
      if (!floor || floor.isShut) return undefined;
      const here = floor.rooms.find(({ id }) => id === floor.here)!;
      const curio = props.find(
        (prop) => isInside(here, prop) && !heard.has(prop.kind) && WISHES[prop.kind]?.[1](hero) === true,
      );
      return curio && use(view, curio);
    },
    // Each seed has its own taste in stairs.
    after({ view }) {
      const taste = (place = ''): number => hashWords([seed, place])[0] >>> 0;
      const stairs = view.props.filter(({ kind }) => kind === STAIRS);
      const [best] = stairs.sort((a, b) => taste(b.leadsTo) - taste(a.leadsTo));
      return best && !view.floor?.isShut && view.drops.length === 0 ? use(view, best) : undefined;
    },
    answer({ dialog }) {
      const { speaker, options } = dialog!;
      const wanted = speaker === STAIRS ? GO_DOWN : WISHES[speaker]?.[0];
      heard.add(speaker);
      return options.find(
        ({ command, disabled }) => command.type === 'choose' && command.option === wanted && !disabled,
      )?.command;
    },
  };
}
