// What players say and show to each other, and their complaints about it.
import { OK, refuse, type Result } from '../../../core/game.ts';
import { inBounds, type Point } from '../../../core/grid.ts';
import { ONLINE_LIMITS, PHRASES } from '../../net/messages.ts';
import { setMute } from '../store/accounts.ts';
import { addReport } from '../store/reports.ts';
import type { MatchRunner } from './match-runner.ts';
import type { Player } from './player.ts';

export const TOO_FAST = 'Not so fast. Wait a moment.';
const MOST_MUTED = 200;
/** A room holds so many lines in memory, and a report carries so many of one speaker's. */
const [MOST_HELD, MOST_REPORTED] = [300, 10];

const transcripts = new WeakMap<MatchRunner, { account: string; name: string; text: string }[]>();

/** Control characters would be obeyed by a terminal, and marks of direction could turn a line around. */
export const plainLine = (said: string): string => said.replace(/[\p{C}\s]+/gu, ' ').trim();

export function whyNotSay(text: string): string | undefined {
  const most = ONLINE_LIMITS.chatLength;
  if (text === '') return 'Say something first.';
  return Array.from(text).length > most ? `A line has at most ${most} characters.` : undefined;
}

export function otherNamed({ players }: MatchRunner, player: Player, name: string): Player | undefined {
  return [...players.values()].find((other) => other !== player && other.ticket.name === name);
}

export function chat(runner: MatchRunner, { seat, chatter, ticket }: Player, said: string): Result {
  const text = plainLine(said);
  const objection = whyNotSay(text);
  if (objection) return refuse(objection);
  if (ticket.isMuted) return refuse('A moderator has muted you.');
  if (!runner.services.options.chat && !PHRASES.includes(text)) return refuse('This server has only the set phrases.');
  if (!chatter.take()) return refuse(TOO_FAST);
  const { account, name } = ticket;
  transcripts.set(runner, [...(transcripts.get(runner) ?? []).slice(1 - MOST_HELD), { account, name, text }]);
  for (const player of runner.players.values()) player.hear({ hero: seat.hero.id, name, text });
  return OK;
}

/** It is shown to the friends in the same place. Where all are rivals, it would only tell where a ghost has seen someone. */
export function ping({ match, players }: MatchRunner, { seat, chatter, ticket }: Player, { x, y }: Point): Result {
  const { zone } = match.world.stageOf(seat.hero);
  if (ticket.isMuted) return refuse('A moderator has muted you.');
  if (match.mode.heroes === 'temporary' && match.phase === 'playing' && !seat.team)
    return refuse('You have no friends here.');
  if (!inBounds(zone, x, y)) return refuse('There is nothing there.');
  if (!chatter.take()) return refuse(TOO_FAST);
  for (const other of players.values()) {
    if (other.seat.team === seat.team && other.seat.hero.zone === zone.id && !other.muted.includes(ticket.name))
      other.socket?.tell({ type: 'ping', name: ticket.name, zone: zone.id, x, y });
  }
  return OK;
}

export function mute(runner: MatchRunner, player: Player, name: string, isOn: boolean): Result {
  if (player.muted.includes(name) === isOn) return OK;
  if (isOn && !otherNamed(runner, player, name)) return refuse('Nobody else here has that name.');
  if (isOn && player.muted.length >= MOST_MUTED) return refuse(`You can mute at most ${MOST_MUTED} players.`);
  if (!player.muting.take()) return refuse(TOO_FAST);
  player.seat.muted = player.muted = isOn ? [...player.muted, name] : player.muted.filter((other) => other !== name);
  runner.write('a mute', () => setMute(runner.services.store, player.ticket.account, name, isOn));
  return OK;
}

/** The lines come from the room's own memory, so nobody can make them up. One who has spoken and left can be reported too. */
export function report(runner: MatchRunner, player: Player, name: string): Result {
  const said = transcripts.get(runner)?.filter((line) => line.name === name) ?? [];
  const [reporter, accused] = [
    player.ticket.account,
    otherNamed(runner, player, name)?.ticket.account ?? said[0]?.account,
  ];
  if (accused === undefined || accused === reporter) return refuse('Nobody else here has that name.');
  if (!player.reporting.take()) return refuse('You have sent enough reports for now.');
  const lines = said.slice(-MOST_REPORTED).map(({ text }) => text);
  runner.write('a report', () =>
    addReport(runner.services.store, { reporter, accused, mode: runner.match.mode.id, lines }),
  );
  return OK;
}
