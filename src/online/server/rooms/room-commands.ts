import { OK, refuse, type Command, type Result } from '../../../core/game.ts';
import { check } from '../../../core/schema.ts';
import { roomCommandSchema, type RoomCommand } from '../../net/messages.ts';
import { isCommons } from './access.ts';
import type { MatchRunner } from './match-runner.ts';
import type { Player } from './player.ts';
import { TOO_FAST, chat, mute, otherNamed, ping, report } from './talk.ts';

const TYPES = new Set<string>(roomCommandSchema.def.options.flatMap(({ shape }) => shape.type.def.values));

/** A bot costs more to run than a person, so it counts as one of its caller's address, and of the server's players. */
function addBot({ services: { runners, options }, bots, match }: MatchRunner, { ticket: { address } }: Player): Result {
  const addresses = [...runners].flatMap((runner) => [
    ...Array.from(runner.players.values(), ({ ticket }) => ticket.address),
    ...runner.bots.callers.values(),
  ]);
  if (match.isFull) return refuse('Every seat is taken.');
  if (addresses.length >= options.maxPlayers) return refuse('The server is too full for another bot.');
  if (addresses.filter((other) => other === address).length >= options.perAddress)
    return refuse(`People and bots from your address come to ${options.perAddress}, which is the limit.`);
  return bots.add(address);
}

function remove(runner: MatchRunner, host: Player, name: string): Result {
  const { mode, phase } = runner.match;
  const player = otherNamed(runner, host, name);
  if (!player) return refuse('Nobody else here has that name.');
  if (mode.heroes === 'temporary' && phase === 'playing')
    return refuse('Not during the match, which that would decide.');
  runner.write('a removal', runner.access.remove(player.ticket.account));
  void runner.dismiss(player, 'removed');
  return OK;
}

function obeyHost(runner: MatchRunner, host: Player, command: RoomCommand): Result {
  const { access, bots } = runner;
  if (command.type === 'start') return runner.start();
  if (!host.hosting.take()) return refuse(TOO_FAST);
  if (command.type === 'add-bot') return addBot(runner, host);
  if (command.type === 'remove-bot') return bots.remove();
  if (isCommons(access.record)) return refuse('A public City belongs to everyone.');
  if (command.type === 'remove') return remove(runner, host, command.name);
  runner.write('a change to the room', command.type === 'lock' ? access.lock(command.on) : access.renew());
  return OK;
}

/** Carries out a command of the room, the mode or the adventure. */
export function obey(runner: MatchRunner, player: Player, command: Command): Result {
  if (!TYPES.has(command.type)) return runner.match.send(player.seat, command);
  const read = check(roomCommandSchema, command);
  if ('fault' in read) return refuse('That is not a command.');
  const { value } = read;
  if (value.type === 'chat') return chat(runner, player, value.text);
  if (value.type === 'ping') return ping(runner, player, value);
  if (value.type === 'mute') return mute(runner, player, value.name, value.on);
  if (value.type === 'report') return report(runner, player, value.name);
  return runner.match.host === player.seat ? obeyHost(runner, player, value) : refuse('Only the host can do that.');
}
