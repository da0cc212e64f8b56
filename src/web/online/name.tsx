import type { VNode } from 'preact';
import type { SeatView } from '../../adventure/modes/match-view.ts';
import { teamLook } from './teams.ts';

/** A player's name, with the sign and colour of its team, and a bot's mark. */
export function Name({ name, team, kind }: Pick<SeatView, 'name' | 'team'> & Partial<Pick<SeatView, 'kind'>>): VNode {
  const look = team === undefined ? undefined : teamLook(team);
  const isBot = kind === 'bot';
  return (
    <span class="player-name" style={look && { color: `var(--${look.colour})` }}>
      {look && (
        <span role="img" aria-label={`${look.name}:`}>
          {look.glyph}
        </span>
      )}
      {isBot && <span class="bot-mark">BOT</span>}
      <bdi>{isBot ? name.replace(/^bot /i, '') : name}</bdi>
    </span>
  );
}
