import type { VNode } from 'preact';
import type { SeatView } from '../../games/adventure/engine/modes/match-view.ts';
import { Name } from '../../kit/web/ui/text.tsx';
import { teamLook } from './teams.ts';

type Player = Pick<SeatView, 'name' | 'team'> & Partial<Pick<SeatView, 'kind'>>;

/** A player's name, with the sign and colour of its team, and a bot's mark. */
export function PlayerName({ name, team, kind }: Player): VNode {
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
      {name && <Name>{isBot ? name.replace(/^bot /i, '') : name}</Name>}
    </span>
  );
}
