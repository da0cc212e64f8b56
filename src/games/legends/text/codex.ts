import { capital } from '../../../core/words.ts';
import type { CodexEntry, CodexKind } from '../../../kit/codex/entry.ts';
import { BOONS } from '../content/boons.ts';
import { CAMPAIGN, TYRANT, describeBattlefield } from '../content/campaign.ts';
import { waysOf } from '../content/families.ts';
import { LAIRS, describeMove } from '../content/lairs.ts';
import { OUR_ROSTER } from '../content/roster.ts';
import { BONUSES } from '../rules/combat.ts';
import { FAVOURED } from '../rules/hero.ts';
import { describeItem, itemsOf } from '../rules/items.ts';
import { HERO_CLASSES, idOf, type MonsterRow } from '../rules/roster.ts';
import { describeSkill, skillsOf } from './skills.ts';
import { GROUND_GIFTS } from './valor-orders.ts';

type Entry = Omit<CodexEntry, 'game'>;

function entry(kind: CodexKind, name: string, text: string, source: string): Entry {
  return { kind, id: idOf(name), name, text, sources: [source] };
}

function describeMonster({ family, level, damage, defense, dodge }: MonsterRow): string {
  return `${capital(family)} of level ${level}. Damage ${damage}, defense ${defense}, dodge ${dodge}.`;
}

/** What both games have. Each names its own markets and fights. */
function shared(game: 'party' | 'valor', market: string, fights: string): Entry[] {
  const { heroes, monsters } = OUR_ROSTER;
  return [
    ...HERO_CLASSES.map((id) => {
      const skills = skillsOf(game, id).map((skill, slot) => `${skill.name}: ${describeSkill(skill, slot)}`);
      const text = [
        `${capital(FAVOURED[id].join(' and '))} grow by 10% a level, and the third stat by 5%.`,
        ...skills,
      ].join(' ');
      const sources = heroes.filter((hero) => hero.class === id).map(({ name }) => `Choose ${name}`);
      return { kind: 'class' as const, id, name: capital(id), text, sources };
    }),
    ...heroes.map(({ name, strength, agility, dexterity, mana, gold, ...hero }) => {
      const skills = `Strength ${strength}, agility ${agility}, dexterity ${dexterity}, mana ${mana}`;
      return entry('hero', name, `${capital(hero.class)}. ${skills}; ${gold} gold.`, 'Chosen for the party');
    }),
    ...monsters.map((row) => {
      const ways = waysOf(row, game).map(({ name, text }) => `${name}: ${text}`);
      return entry('monster', row.name, [describeMonster(row), ...ways].join(' '), `${fights}, at level ${row.level}`);
    }),
    ...Object.values(BOONS).map(({ name, text }) =>
      entry('augment', name, `Boon. ${text}`, game === 'valor' ? 'Winning a match' : 'Shrines'),
    ),
    ...itemsOf(OUR_ROSTER).map((item) => {
      const text = `${capital(item.kind)}: ${describeItem(item)}.`;
      const source = `${market}, from level ${item.level}, for ${item.cost} gold`;
      return entry(item.kind === 'spell' ? 'spell' : 'item', item.name, text, source);
    }),
  ];
}

export function legendsEntries(): CodexEntry[] {
  const party = [
    ...shared('party', 'Markets', 'Battles on common cells'),
    ...LAIRS.flatMap(({ name, rule, boss, move }, index) => [
      entry('place', name, `${rule} It holds the lair of ${boss.name}.`, `Map ${index + 1}`),
      entry('boss', boss.name, `${describeMonster(boss)} ${describeMove(move)}`, `The lair in ${name}`),
    ]),
  ];
  const valor = [
    ...shared('valor', 'Your Nexus', 'Waves from the red Nexus'),
    ...CAMPAIGN.map((field, index) =>
      entry(
        'place',
        field.name,
        `${describeBattlefield(field)} Heroes begin at level ${field.level} or more.`,
        `Match ${index + 1} of the campaign`,
      ),
    ),
    entry(
      'boss',
      TYRANT.row.name,
      `${describeMonster(TYRANT.row)} It marks four cells with ${TYRANT.move.name}, and leaps to another lane every ${TYRANT.leapsEvery} rounds.`,
      'The last match of the campaign',
    ),
    ...Object.entries(BONUSES).map(([ground, bonus]) => {
      const text = `For a hero who stands there: ${GROUND_GIFTS[ground]![1]}. For a monster: +10% ${bonus!.monster}.`;
      return entry('condition', capital(ground), text, 'The lanes of every match');
    }),
  ];
  return [
    ...party.map((each) => ({ ...each, game: 'party' as const })),
    ...valor.map((each) => ({ ...each, game: 'valor' as const })),
  ];
}
