import type { VNode } from 'preact';
import type { SeatView } from '../../games/adventure/engine/modes/match-view.ts';
import type { Label } from '../../glyphs/label.ts';
import { BLACK, GREY, WHITE } from '../../glyphs/palette.ts';
import { COLOUR_NAMES } from '../../kit/web/ui/colours.ts';
import { Name } from '../../kit/web/ui/text.tsx';
import { teamLook } from './teams.ts';

type Player = Pick<SeatView, 'name' | 'team'> & Partial<Pick<SeatView, 'kind'>>;

const unmarked = (name: string, isBot: boolean): string => (isBot ? name.replace(/^bot /i, '') : name);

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
      {name && <Name>{unmarked(name, isBot)}</Name>}
    </span>
  );
}

/** The same, to be plotted over a hero. */
export function labelOf({ name, team, kind, isAway }: Player & Pick<SeatView, 'isAway'>): Label {
  const look = team === undefined ? undefined : teamLook(team);
  const ink = look ? COLOUR_NAMES.indexOf(look.colour) : isAway ? GREY : WHITE;
  const words = [
    { text: look?.glyph ?? '', ink },
    { text: kind === 'bot' ? 'BOT' : '', ink: BLACK, paper: GREY },
    { text: unmarked(name, kind === 'bot'), ink },
    { text: isAway ? '(away)' : '', ink: GREY },
  ];
  return words.filter(({ text }) => text);
}
