// The flags for the options of `startRun`, which `play` and `sim` share.
import type { Command } from 'commander';
import type { GameId, StartOptions } from '../../core/game.ts';
import { OPTIONS_OF, OPTION_NAMES } from '../library/types.ts';
import { wholeNumber } from './arguments.ts';
import { tablesFor } from './tables.ts';

const list = (text: string): string[] => text.split(',').flatMap((name) => name.trim() || []);
const heroes = (text: string): (string | number)[] =>
  list(text).map((name) => (/^\d+$/.test(name) ? Number(name) : name));

/** All but the seed, which each command explains in its own way. */
export function withStartOptions(command: Command): Command {
  return command
    .option('--class <class>', 'scout, knight, mage or hunter')
    .option('--name <name>', "the hero's name")
    .option('--difficulty <difficulty>', 'easy, normal or hard')
    .option('--place <place>', 'for adventure: start a practice run there, which is not saved')
    .option('--boss <boss>', 'for adventure: start a practice run against this boss')
    .option('--kit <kit>', 'for delve: in place of the gear of the class')
    .option('--letter <letter>', 'for delve: a letter to start with')
    .option('--modifiers <names>', 'for delve: rules to add, with commas between')
    .option('--instrument <instrument>', 'for cards: lute, drum or flute')
    .option('--level <level>', 'for cards: from 0 to 10, in place of a difficulty')
    .option('--sheets <cards>', 'for cards: cards to add to the deck, with commas between', list)
    .option('--locked <feats>', 'for cards: feats whose prizes are not offered, with commas between', list)
    .option('--heroes <names>', 'for party and valor: with commas between', heroes)
    .option('--tables <dir>', 'for party and valor: your own tables')
    .option('--size <size>', 'for party: the side of each map', wholeNumber(0, 1000))
    .option('--mode <mode>', 'for valor: campaign or match')
    .option('--tavern', 'for cards, party and valor: the short game of a tavern');
}

/** The game's options among a command's flags, with the tables read. Those of other games are left out, with a warning. */
export async function startOptionsIn(game: GameId, flags: { readonly tables?: string }): Promise<StartOptions> {
  const own: readonly string[] = OPTIONS_OF[game];
  for (const name of Object.keys(flags).filter((flag) => OPTION_NAMES.includes(flag) && !own.includes(flag)))
    console.error(`--${name} does not apply to ${game}, and is ignored.`);
  const given = Object.entries(flags).filter(([name]) => own.includes(name));
  return { ...Object.fromEntries(given), tables: await tablesFor(game, flags.tables) };
}
