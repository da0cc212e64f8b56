import { stamp, type Stamp } from '../../engine/maps/stamp.ts';
import { STREET_KEY } from './square.ts';

/** What grows on a lot until someone moves in. */
export const GARDENS: readonly Stamp[] = [
  `
  .........
  .♥..♀..♥.
  .........
  ..*.♣.*..
  .........
  .♀..♥..♀.
  .........`,
  `
  ▒▒▒▒.▒▒▒▒
  ▒f.....f▒
  ▒..t.t..▒
  ....U....
  ▒..t.t..▒
  ▒f.....f▒
  ▒▒▒▒.▒▒▒▒`,
  `
  +++++++++
  +www:www+
  +www:www+
  +:::Θ:::+
  +www:www+
  +www:www+
  ++++:++++`,
  `
  .▲..♣..▲.
  ♣..*...♣.
  ..♠..τ...
  .*..∙..♠▲
  ▲.....*..
  .♣.♠...♣.
  ....*....`,
].map((text) =>
  stamp(text, { ...STREET_KEY, w: { ground: 'soil', scenery: 'wheat' }, Θ: { ground: 'paving', scenery: 'well' } }),
);

/** The letters of the City's name, which the wind has taken off its sign. */
export const LETTERS = ['c', 'i', 't', 'y'] as const;

const POND = `
  ♣..".....♣.
  ..~~~~"....
  ."~~~~~~..♠
  .~~~.X~~~..
  .~~~..~~~".
  .."~=~~~...
  ♠...=."..♣.
  .♣..:......
  ...L:L.*...`;

const MAZE = `
  ▒▒▒▒▒▒▒▒▒▒▒
  ▒.....▒...▒
  ▒.▒▒▒.▒.▒.▒
  ▒.▒X▒...▒.▒
  ▒.▒.▒▒▒▒▒.▒
  ▒.▒.......▒
  ▒.▒▒▒▒▒▒▒▒▒
  ▒.........▒
  ▒▒▒▒▒▒▒▒▒.▒`;

const RUINS = `
  .♣..■■.■■..
  ..■.....■.▲
  .■■.║.║....
  ...mmXmm.■.
  .■.mmmmm.■.
  .■..║.║....
  ..■...τ.■■.
  ▲.■■..■■..♣
  ...*.......`;

const GROVE = `
  ▲▲.▲▲▲▲▲.▲▲
  ▲...▲▲....▲
  ▲.▲....▲▲.▲
  ..▲▲▲▲▲▲...
  ▲.▲τ.X.▲.▲▲
  ▲.▲.☼..▲..▲
  ▲.▲▲▲.▲▲▲.▲
  ▲.....▲...▲
  ▲▲▲.▲▲▲.▲▲▲`;

/** Each hides a letter. */
export const PARKS = [
  { name: 'Heron Pond', text: POND },
  { name: 'The Short Maze', text: MAZE },
  { name: 'Old Town', text: RUINS },
  { name: 'Whisper Grove', text: GROVE },
].map(({ name, text }, index) => {
  const kind = `letter-${LETTERS[index]!}`;
  return { name, stamp: stamp(text, { ...STREET_KEY, X: { prop: { kind }, landmark: kind } }) };
});
