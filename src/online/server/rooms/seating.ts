// Giving a ticket a seat. A runner runs one of these at a time.
import type { Character } from '../../../games/adventure/engine/modes/character.ts';
import { OnlineError } from '../../net/faults.ts';
import { acquire, release, type Belongings } from '../store/leases.ts';
import { readCharacter, readMail, readPlot } from '../store/packed.ts';
import type { MatchRunner } from './match-runner.ts';
import { Player, type Ticket } from './player.ts';

function ensureRoom({ match, bots, isOpen }: MatchRunner, ticket: Ticket, character?: Character): void {
  const { name, kind } = ticket;
  if (!isOpen) throw new OnlineError('gone');
  const objection = match.whyNotJoin({ key: ticket.character, name, kind, class: ticket.class, character });
  if (objection) throw new OnlineError('refused', objection);
  if (match.isFull && !bots.canLeave) throw new OnlineError('full', 'That room is full.');
}

function seatWith(runner: MatchRunner, ticket: Ticket, { lease, data, plot, mail, muted }: Belongings): void {
  const { match, keeper, bots } = runner;
  const { name, kind } = ticket;
  const isStored = match.mode.heroes === 'stored';
  const letters = isStored ? mail : [];
  const entrant = {
    key: ticket.character,
    name,
    kind,
    class: ticket.class,
    character: isStored ? readCharacter(data) : undefined,
    mail: letters.flatMap(({ stacks }) => readMail(stacks)),
    estate: match.mode.hasPlots && kind === 'member' ? { owner: name, plot: readPlot(plot) } : undefined,
  };
  // The room has played on while the database was asked.
  ensureRoom(runner, ticket, entrant.character);
  runner.guard(() => {
    if (match.isFull) bots.remove();
    const seat = Object.assign(match.join(entrant), { muted });
    keeper.hold(
      seat,
      lease,
      letters.map(({ id }) => id),
      plot,
    );
    runner.players.set(ticket.account, new Player(match, runner.broadcast, seat, ticket, muted));
  });
  if (!runner.isOpen) throw new OnlineError('stopped');
}

/** Returns whether it is the seat that the account had already. Throws `busy` while another room holds the account. */
export async function seat(runner: MatchRunner, ticket: Ticket): Promise<boolean> {
  const { match, services, players, maps, id } = runner;
  const player = players.get(ticket.account);
  if (player) {
    const old = player.ticket;
    if (ticket.isResuming && ticket.link !== old.link) throw new OnlineError('replaced');
    if (old.character === ticket.character && old.name === ticket.name && old.stamp === ticket.stamp) {
      player.connect(undefined, ticket.isResuming ? 'unreachable' : 'replaced');
      Object.assign(player, { ticket, awayTicks: 0 });
      return true;
    }
    await runner.dismiss(player, 'replaced');
  }

  ensureRoom(runner, ticket);
  await maps.prepare([match.mode.entrance(match)].filter((place) => !match.world.has(place)));
  const belongings = await acquire(services.store, id, ticket.account, ticket.character);
  if (!belongings) throw new OnlineError('busy');
  try {
    seatWith(runner, ticket, belongings);
    return false;
  } catch (error) {
    await release(services.store, [belongings.lease]);
    throw error;
  }
}
