import type { GameId, Price } from '../../../../../core/game.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import type { Meeting, Offer, Script } from '../../../engine/village/script.ts';
import { LATER_WIN, winAt } from '../../../engine/village/tavern.ts';
import type { VillagerPlan } from '../../../engine/village/villager.ts';
import { local } from './local.ts';

/** A game to play at a host's table, with what a win would pay. */
function table({ stage, hero }: Meeting, host: string, game: GameId, label: string): Offer {
  const isFirst = timesDone(hero, winAt(host, game)) === 0;
  const { item, count } = isFirst ? stage.content.scripts.get(host).prizes![game]! : LATER_WIN;
  const { name } = stage.content.items.get(item);
  return {
    id: game,
    label,
    detail: isFirst ? `A first win pays: ${name}` : `A win pays ${count} coins`,
    shows: item,
    opens: game,
    then: null,
  };
}

export function tavernBard(
  { id, name, text, says }: Pick<VillagerPlan, 'id' | 'name' | 'text'> & { readonly says: string },
  prize: Price,
): VillagerPlan {
  return {
    id,
    name,
    text,
    prizes: { cards: prize },
    says: ({ stage, hero }) => {
      const sheets = Object.keys(hero.purse).filter((item) => stage.content.items.get(item).card).length;
      return [
        says,
        sheets > 0
          ? `Your song sheets add ${sheets} to the deck.`
          : 'Song sheets lie hidden all over the Hills. Each adds a card to your deck.',
      ];
    },
    offers: (meeting) => [table(meeting, id, 'cards', 'Play a gig of Bard of Cards')],
  };
}

export function tavernTable(id: string, prizes: Script['prizes']): Script {
  return {
    id,
    title: 'War table',
    prizes,
    page: (meeting) => ({
      lines: [
        'Painted heroes and lead monsters stand where the last players left them. The world will wait while you play.',
      ],
      offers: [
        table(meeting, id, 'valor', 'A match of Legends of Valor'),
        table(meeting, id, 'party', 'An expedition of Monsters and Heroes'),
      ],
    }),
  };
}

export const bard = local(
  tavernBard(
    {
      id: 'bard',
      name: 'Bard',
      text: "Offers a three-floor gig of Bard of Cards in the tavern. Song sheets found in the world join the hero's deck.",
      says: 'My songs have lost their words, so I am down to the tunes. Take my lute for three numbers?',
    },
    { item: 'water-ring', count: 1 },
  ),
);

export const warTable = tavernTable('war-table', {
  valor: { item: 'fire-ring', count: 1 },
  party: { item: 'earth-amulet', count: 1 },
});
