export interface TeamLook {
  readonly name: string;
  /** Shape backs colour. */
  readonly glyph: string;
  /** One of the colour names of base.css. */
  readonly colour: string;
}

const TEAMS: Readonly<Record<string, TeamLook>> = {
  fire: { name: 'Fire', glyph: '▲', colour: 'light-red' },
  water: { name: 'Water', glyph: '≈', colour: 'light-cyan' },
  earth: { name: 'Earth', glyph: '♣', colour: 'light-green' },
};

export function teamLook(team: string): TeamLook {
  return TEAMS[team] ?? { name: team, glyph: '■', colour: 'pink' };
}
