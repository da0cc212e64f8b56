import { DIFFICULTIES, type Dialog } from '../../../../core/game.ts';
import { oneOf } from '../../../../core/options.ts';
import { CAMPAIGN, describeBattlefield } from '../../content/campaign.ts';
import { previewsOf } from '../actions.ts';
import { MOST_HEROES, topLevel } from '../hero.ts';
import { marketDialog } from '../market.ts';
import { musterHeroes, opening } from '../muster.ts';
import { defineGame } from '../rule-book.ts';
import { activeHero } from '../state.ts';
import { battlefieldOf, matchNumber, nextBattlefield } from './battlefield.ts';
import { footingOf, targetsOf } from './board.ts';
import { candidates, whyNot } from './legal.ts';
import { atHome, beginMatch, bountyFor } from './match.ts';
import { perform } from './perform.ts';
import { nextWave } from './round.ts';
import { valorCommands, valorSchema, type Field, type ValorCommand, type ValorState, type ValorView } from './state.ts';
import { foresee } from './tactics.ts';

function dialog(field: Field): Dialog<ValorCommand> | null {
  if (field.isShopping) {
    const others = field.heroes.filter(({ id }) => whyNot(field, { type: 'select', hero: id }) === undefined);
    return marketDialog(activeHero(field), field.stock, others);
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
    return { title: 'Victory', lines: field.isCampaign ? [taken, 'The campaign is won.'] : [taken], options: [] };
  }
  const next = field.isResting && nextBattlefield(field);
  if (!next) return null;
  return {
    title: 'Match won',
    lines: [
      taken,
      `Each hero gains ${bountyFor(next)} gold, and is level ${topLevel(field.heroes)}.`,
      `Next: ${describeBattlefield(next)}`,
    ],
    options: [{ label: `On to ${next.name}`, command: { type: 'continue' } }],
  };
}

/** Legends of Valor. Its options are `difficulty`, `heroes`, `tables`, `mode` (campaign or match) and `tavern`. */
export const valor = defineGame<ValorState, ValorCommand, ValorView>({
  id: 'valor',
  commands: valorCommands,
  schema: valorSchema,
  candidates,
  whyNot,
  perform,
  dialog,

  create: (options, roster) => ({
    ...opening(options.seed),
    difficulty: oneOf('difficulty', options.difficulty, DIFFICULTIES, 'normal'),
    isCampaign: options.tavern !== true && oneOf('mode', options.mode, ['campaign', 'match'], 'campaign') !== 'match',
    match: CAMPAIGN[0]!.id,
    isResting: false,
    terrain: [],
    heroes: musterHeroes(roster, options, MOST_HEROES).map(atHome),
    monsters: [],
    stock: [],
  }),

  begin: (turn) => beginMatch(turn, CAMPAIGN[0]!),

  view(state) {
    const { difficulty, isCampaign, match, isResting, terrain, stock } = state;
    const hero = activeHero(state);
    const isLive = state.outcome === 'playing' && !isResting;
    return {
      game: 'valor',
      difficulty,
      isCampaign,
      match,
      isResting,
      terrain,
      stock,
      nextWave: nextWave(state),
      previews: isLive ? previewsOf(hero, targetsOf(state, hero), (foe) => footingOf(state, hero, foe)) : [],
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
