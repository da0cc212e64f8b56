import type { PropKind } from '../../engine/props/prop-kind.ts';
import { saying, type Meeting, type Script } from '../../engine/village/script.ts';
import { speaking } from '../base/props.ts';
import { blunder, goods, openSpeaker, relic } from '../ocean/fixtures.ts';

export const BELLS = [
  { id: 'coral-bell', name: 'Coral bell', note: 'DING' },
  { id: 'kelp-bell', name: 'Kelp bell', note: 'DANG' },
  { id: 'trench-bell', name: 'Trench bell', note: 'DONG' },
] as const;

function ring(meeting: Meeting): void {
  openSpeaker(meeting);
  meeting.stage.cue('clang', meeting.hero);
}

export const DEEP_PROPS: readonly PropKind[] = [
  speaking('sunken-bell', 'Drowned bell', 'Look at', 'One of three that once called the letters home.'),
  speaking('drowned-o', 'Sunken O', 'Look at', "It fell off the Ferryman's boat."),
  speaking(
    'smoker',
    'Black Smoker',
    'Approach',
    'A chimney of the hot earth, where the Water tribe tempers its shields.',
  ),
  speaking('sunken-idol', 'Sunken idol', 'Listen', 'Asks a riddle.'),
];

export const DEEP_SCRIPTS: readonly Script[] = [
  ...BELLS.map(({ id, name, note }) =>
    relic(id, name, 'Green with age, and holding its tongue.', `${note}. Somewhere, a lost letter lifts its head.`, {
      id: 'ring',
      label: 'Ring it',
      quest: 'water-key',
      act: ring,
    }),
  ),
  relic(
    'drowned-o',
    'Sunken O',
    'A brass O, as big as a lifebelt. It looks surprised.',
    'It leaves a ring in the sand.',
    {
      id: 'take',
      label: 'Take the O',
      quest: 'the-sunken-o',
      gives: goods('1 drowned-o'),
      act: openSpeaker,
    },
  ),
  relic(
    'smoker',
    'Black Smoker',
    'The water boils here. Only Everice could stand it.',
    'It smokes on, like an old sailor.',
    {
      id: 'temper',
      label: 'Temper the Everice',
      quest: 'water-armor',
      price: goods('1 everice'),
      gives: goods('1 sea-glass'),
    },
  ),
  relic(
    'sunken-idol',
    'Sunken idol',
    'It bubbles: "I weigh nothing, yet the strongest diver cannot hold me for long. Who am I?"',
    'It sighs, at last.',
    { id: 'breath', label: 'A breath', gives: goods('2 pearl', '1 max-health') },
    blunder('An eel', 'jellyfish'),
    blunder('A grudge', 'jellyfish'),
  ),
  saying(
    'library-plaque',
    'Plaque',
    'Here stood the Library, until the Void read it. What it had finished with came down as silt.',
    'Silence, please.',
  ),
  saying('conch-sign', 'Plaque', 'The Long Breath. The way in is as long as the way out.'),
];
