// In Delve a letter is bound where it is found, and a seventh means giving one up for good.
import type { Content } from '../../engine/content/content.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { REWARD, WARE } from '../../engine/dungeon/rooms.ts';
import { wordsGained, type Spelling } from '../../engine/hero/spelling.ts';
import { bestow } from '../../engine/items/gear.ts';
import type { Item } from '../../engine/items/item.ts';
import { held, pay } from '../../engine/items/ledger.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Prop } from '../../engine/state/zone.ts';
import type { Offer, Script } from '../../engine/village/script.ts';
import { beginTalk } from '../../engine/village/talk.ts';
import { nearestTile } from '../../engine/world/nearby.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { MOST_BOUND, changing, legalAmong, setLetters, whyNotChange } from '../spelling/binding.ts';
import { powersOf, spelling } from '../spelling/chapter.ts';
import type { Relic } from '../spelling/relics/relic.ts';
import { RELICS, relicsOf } from '../spelling/relics/relics.ts';
import { ALTAR } from './deals.ts';

/** Holds a letter that was given to a hero with no slot free. */
export const LECTERN = 'lectern';

const relicOn = ({ holds = '' }: Prop): Relic | undefined => (RELICS.has(holds) ? RELICS.get(holds) : undefined);
const isFull = ({ letters = '' }: Hero): boolean => letters.length >= MOST_BOUND;

export function keepOnly(stage: Stage, hero: Hero, letters: string): void {
  hero.found = letters;
  setLetters(stage, hero, letters);
}

/** Turns the item of a relic into its letter, in place of any that is given up. */
function absorb(stage: Stage, hero: Hero, { id, letter }: Relic, givenUp?: string): void {
  if (held(hero, id) === 0) return;
  pay(stage, hero, [{ item: id, count: 1 }], 'bound');
  const { letters = '' } = hero;
  if (letters.includes(letter)) return;
  if (givenUp) keepOnly(stage, hero, letters.replace(givenUp, letter));
  else if (!isFull(hero)) keepOnly(stage, hero, letters + letter);
  else {
    const spot = nearestTile(stage, hero, (at) => stage.isFree(at, 'walks') && !stage.propAt(at));
    stage.addProp({ id: stage.nextId(), kind: LECTERN, holds: id, ...spot });
  }
}

/** Each kind of prop that shows goods, as it is before a full set of letters gets in the way. */
type Stands = ReadonlyMap<string, PropKind>;

function take(stands: Stands, stage: Stage, hero: Hero, prop: Prop, givenUp?: string): void {
  stands.get(prop.kind)!.use?.(stage, hero, prop);
  const relic = relicOn(prop);
  if (relic) absorb(stage, hero, relic, givenUp);
}

/** What the change of one letter for another would do to a hero's words. */
export function outlook(before: string, after: string): string {
  const named = (verb: string, from: string, to: string): string[] =>
    wordsGained(spelling, from, to).map(({ id }) => `${verb} *${id}*.`);
  return [...named('Spells', before, after), ...named('Breaks', after, before)].join(' ');
}

/** The talk at a relic, for a hero who has no slot for it. */
function exchange(stands: Stands, relic: Relic): Script {
  const offerOf = (letters: string, old: Relic, prop: Prop): Offer => ({
    id: old.letter,
    label: `Give up ${old.letter}: ${old.name}`,
    detail: `${outlook(letters, letters.replace(old.letter, relic.letter))} ${old.text}`.trim(),
    shows: old.id,
    then: null,
    act: ({ stage, hero }) => take(stands, stage, hero, prop, old.letter),
  });
  return {
    id: relic.id,
    title: `${relic.letter}: ${relic.name}`,
    page({ stage, hero }) {
      const prop = stage.props.within(hero, 1).find(({ id }) => id === hero.talk?.with)!;
      const disabled = stands.get(prop.kind)!.objection?.(stage, hero, prop);
      return {
        lines: [relic.text, `You can bind ${MOST_BOUND}. Which one makes way, for good?`],
        offers: relicsOf(hero).map((old) => ({ ...offerOf(hero.letters!, old, prop), disabled })),
      };
    },
  };
}

function standBeside(stage: Stage, hero: Hero, letter: string): Prop | undefined {
  return stage.props.within(hero, 1).find((prop) => relicOn(prop)?.letter === letter);
}

const delveSpelling: Spelling = {
  ...spelling,
  isForOneRun: true,
  influencesOf: powersOf,
  slotsFor: () => MOST_BOUND,
  whyNot(stage, hero, command) {
    const objection = whyNotChange(stage, hero, command);
    if (objection ?? command.type === 'unbind') return objection;
    const stand = standBeside(stage, hero, command.letter);
    if (!stand) return `Stand at the relic of ${command.letter} to bind it.`;
    return stage.content.props.get(stand.kind).objection?.(stage, hero, stand);
  },
  change: changing((stage, hero, { type, letter }) => {
    const stand = type === 'bind' && standBeside(stage, hero, letter)!;
    hero.talk = undefined;
    if (stand) stage.content.props.get(stand.kind).use?.(stage, hero, stand);
    else keepOnly(stage, hero, hero.letters!.replace(letter, ''));
  }),
  legal(stage, hero) {
    const near = stage.props.within(hero, 1).flatMap((prop) => relicOn(prop)?.letter ?? []);
    return legalAmong(stage, hero, [...new Set([...Array.from(hero.letters ?? ''), ...near])].join(''));
  },
};

/** However a hero comes by the item of a relic, it is a letter a tick later. */
function binding(item: Item): Item {
  return { ...item, hooks: { ticked: (hero, stage) => absorb(stage, hero, RELICS.get(item.id)) } };
}

/** Amends the items of the relics, and the props that may show them. */
export function delveLetters({ props, items }: Content): Chapter {
  const lectern: PropKind = {
    ...props.get(REWARD),
    id: LECTERN,
    name: 'Lectern',
    text: 'Holds a letter that you had no slot for.',
    use(stage, hero, prop) {
      stage.removeProp(prop);
      bestow(stage, hero, prop.holds!, 1, 'bound');
    },
  };
  const stands = new Map(
    [props.get(REWARD), props.get(WARE), props.get(ALTAR), lectern].map((kind) => [kind.id, kind]),
  );
  return {
    spelling: delveSpelling,
    items: RELICS.ids.map((id) => binding(items.get(id))),
    scripts: RELICS.all.map((relic) => exchange(stands, relic)),
    props: [...stands.values()].map((kind) => ({
      ...kind,
      nameOf(prop, stage) {
        const [name, relic] = [kind.nameOf!(prop, stage), relicOn(prop)];
        return relic ? `${relic.letter}, the ${name}` : name;
      },
      use(stage, hero, prop) {
        if (relicOn(prop) && isFull(hero)) beginTalk(stage, hero, prop);
        else take(stands, stage, hero, prop);
      },
    })),
  };
}
