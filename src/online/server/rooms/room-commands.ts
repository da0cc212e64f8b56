import { OK, refuse, type Command, type Result } from '../../../core/game.ts';
import { check } from '../../../core/schema.ts';
import { ONLINE_LIMITS, roomCommandSchema, type RoomCommand } from '../../net/messages.ts';
import { setMute } from '../store/accounts.ts';
import type { MatchRunner } from './match-runner.ts';
import type { Player } from './player.ts';

const MOST_MUTED = 200;
const TOO_FAST = 'Not so fast. Wait a moment.';
const TYPES: readonly string[] = ['chat', 'mute', 'start', 'add-bot', 'remove-bot'] satisfies RoomCommand['type'][];

function chat(runner: MatchRunner, { seat, chatter }: Player, said: string): Result {
  // Control characters would be obeyed by a terminal, and marks of direction could turn a line around.
  const text = said.replace(/[\p{C}\s]+/gu, ' ').trim();
  if (text === '') return refuse('Say something first.');
  if (Array.from(text).length > ONLINE_LIMITS.chatLength)
    return refuse(`A line has at most ${ONLINE_LIMITS.chatLength} characters.`);
  if (!chatter.take()) return refuse(TOO_FAST);
  for (const player of runner.players.values()) player.hear({ hero: seat.hero.id, name: seat.hero.name, text });
  return OK;
}

function mute({ services, players, keeper, log }: MatchRunner, player: Player, name: string, isOn: boolean): Result {
  if (player.muted.includes(name) === isOn) return OK;
  const isHere = [...players.values()].some((other) => other !== player && other.ticket.name === name);
  if (isOn && !isHere) return refuse('Nobody else here has that name.');
  if (isOn && player.muted.length >= MOST_MUTED) return refuse(`You can mute at most ${MOST_MUTED} players.`);
  if (!player.muting.take()) return refuse(TOO_FAST);
  player.muted = isOn ? [...player.muted, name] : player.muted.filter((other) => other !== name);
  keeper
    .write(() => setMute(services.store, player.ticket.account, name, isOn))
    .catch((err: unknown) => log.warn({ err }, 'a mute was not stored'));
  return OK;
}

/** Carries out a command of the room, the mode or the adventure. */
export function obey(runner: MatchRunner, player: Player, command: Command): Result {
  const { match, bots } = runner;
  if (!TYPES.includes(command.type)) return match.send(player.seat, command);
  const read = check(roomCommandSchema, command);
  if ('fault' in read) return refuse('That is not a command.');
  const { value } = read;
  if (value.type === 'chat') return chat(runner, player, value.text);
  if (value.type === 'mute') return mute(runner, player, value.name, value.on);
  if (match.host !== player.seat) return refuse('Only the host can do that.');
  if (value.type === 'start') return runner.start();
  if (!player.hosting.take()) return refuse(TOO_FAST);
  return value.type === 'add-bot' ? bots.add() : bots.remove();
}
