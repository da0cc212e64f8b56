import type { Dialog } from '../../../../core/game.ts';
import { oneOf } from '../../../../core/options.ts';
import { CAMPAIGN, describeBattlefield } from '../../content/campaign.ts';
import { previewsOf } from '../actions.ts';
import { describeBoon } from '../boons.ts';
import { MOST_HEROES } from '../hero.ts';
import { marketDialog } from '../market.ts';
import { VALOR_MIGRATIONS } from '../migrations.ts';
import { musterHeroes, opening } from '../muster.ts';
import { defineGame } from '../rule-book.ts';
import { skillPreviews } from '../skills.ts';
import { activeHero } from '../state.ts';
import { battlefieldOf, matchNumber, nextBattlefield } from './battlefield.ts';
import { bearingsOf, targetsOf } from './board.ts';
import { candidates, whyNot } from './legal.ts';
import { atHome, beginMatch } from './match.ts';
import { perform } from './perform.ts';
import { VALOR_SKILLS } from './skills.ts';
import { valorCommands, valorSchema, type Field, type ValorCommand, type ValorState, type ValorView } from './state.ts';
import { foresee } from './tactics.ts';
import { nextWave } from './waves.ts';

function dialog(field: Field): Dialog<ValorCommand> | null {
  if (field.isShopping) {
    const others = field.heroes.filter(({ id }) => whyNot(field, { type: 'select', hero: id }) === undefined);
    return marketDialog(activeHero(field), field.stock, others, whyNot(field, { type: 'outfit' }));
  }
  const { name } = battlefieldOf(field);
  if (field.outcome === 'lost') {
    return {
      title: 'Defeat',
      lines: [field.log.at(-1) ?? '', `${name} is lost in round ${field.round}.`],
      options: [],
    };
  }
  const taken = `${name} is yours after ${field.round} rounds.`;
  if (field.outcome === 'won') {
    const heroes = field.heroes.map(
      ({ name, level, gold }) => `${name} comes home at level ${level}, with ${gold} gold.`,
    );
    return {
      title: 'Victory',
      lines: [taken, ...(field.isCampaign ? ['The campaign is won.', ...heroes] : [])],
      options: [],
    };
  }
  const next = field.isResting && nextBattlefield(field);
  if (!next) return null;
  const lines = [taken, field.log.at(-1) ?? '', `Next is ${next.name}. ${describeBattlefield(next)}`];
  const boons = field.offers.map((id, choice) => ({
    label: describeBoon(id),
    command: { type: 'continue' as const, choice },
  }));
  return boons.length > 0
    ? { title: 'Match won', lines: [...lines, 'Choose a boon, to keep.'], options: boons }
    : { title: 'Match won', lines, options: [{ label: `On to ${next.name}`, command: { type: 'continue' } }] };
}

/** Legends of Valor. Its options are `difficulty`, `heroes`, `tables`, `mode` (campaign or match) and `tavern`. */
export const valor = defineGame<ValorState, ValorCommand, ValorView>({
  id: 'valor',
  commands: valorCommands,
  schema: valorSchema,
  migrations: VALOR_MIGRATIONS,
  candidates,
  whyNot,
  perform,
  dialog,

  create: (options, roster) => ({
    ...opening(options),
    isCampaign: options.tavern !== true && oneOf('mode', options.mode, ['campaign', 'match'], 'campaign') !== 'match',
    match: CAMPAIGN[0]!.id,
    isResting: false,
    terrain: [],
    heroes: musterHeroes(roster, options, MOST_HEROES).map(atHome),
    monsters: [],
    wave: [],
    beacons: [],
    slain: 0,
    stock: [],
  }),

  begin: (turn) => beginMatch(turn, CAMPAIGN[0]!),

  view(state) {
    const { isCampaign, match, isResting, terrain, wave, beacons, slain, stock } = state;
    const hero = activeHero(state);
    const isLive = state.outcome === 'playing' && !isResting;
    return {
      game: 'valor',
      isCampaign,
      match,
      isResting,
      terrain,
      wave,
      beacons,
      slain,
      stock,
      nextWave: nextWave(state),
      previews: isLive ? previewsOf(hero, targetsOf(state, hero), (foe) => bearingsOf(state, hero, foe)) : [],
      skills: isLive ? skillPreviews(VALOR_SKILLS, state) : [],
      intents: isLive ? foresee(state) : [],
    };
  },

  progress(state) {
    const won = matchNumber(state) - (state.isResting || state.outcome === 'won' ? 0 : 1);
    return {
      place: `${battlefieldOf(state).name}, round ${state.round}`,
      finished: CAMPAIGN.slice(0, won).map(({ id }) => id),
    };
  },
});
