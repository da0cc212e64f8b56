import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capital } from '../../../../core/words.ts';
import { inForce } from '../../../../kit/web/input/bindings.ts';
import type { SetupProps } from '../../../../kit/web/shell/front.ts';
import { Message } from '../../../../kit/web/shell/message.tsx';
import { useShell } from '../../../../kit/web/shell/shell.ts';
import { Button, Choice } from '../../../../kit/web/ui/choice.tsx';
import { Key } from '../../../../kit/web/ui/key.tsx';
import { Panel } from '../../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../../kit/web/ui/screen.tsx';
import { Name } from '../../../../kit/web/ui/text.tsx';
import { OUR_ROSTER } from '../../content/roster.ts';
import { HERO_CLASSES, type HeroRow, type Roster } from '../../rules/roster.ts';
import { heroLook } from '../../scene/figures.ts';
import type { Manual } from '../../text/manual.ts';
import { KeyButton } from '../key-button.tsx';
import { Figure } from '../portraits.tsx';
import { Instructions } from '../sheets.tsx';
import { HeroFacts, RosterScreen } from './roster-screen.tsx';
import { useTables } from './use-tables.ts';
import './setup.css';

/** A start option with a few choices. The first is the usual one. */
export interface Dial {
  readonly option: string;
  readonly name: string;
  readonly choices: readonly { readonly value: string | number; readonly label: string; readonly detail: string }[];
}

interface Props extends SetupProps {
  readonly title: string;
  /** What each place in the party is called. */
  readonly places: readonly string[];
  readonly dials: readonly Dial[];
  readonly manual: Manual;
  readonly mayGoAlone?: boolean;
}

type Party = readonly (HeroRow | undefined)[];

function firstOfEachClass({ heroes }: Roster): Party {
  return HERO_CLASSES.map((id) => heroes.find((row) => row.class === id));
}

function Seat({ name, hero, onChoose }: { name: string; hero?: HeroRow; onChoose: () => void }): VNode {
  return (
    <Button onChoose={onChoose}>
      <span class="note legends-centred">
        {name}
        {hero && <span class="dim">: {capital(hero.class)}</span>}
      </span>
      <span class="legends-centred figure">{hero && <Figure look={heroLook(hero)} scale={4} />}</span>
      <Name class="large legends-centred">{hero?.name ?? 'Nobody'}</Name>
      <span class="legends-centred">{hero && <HeroFacts row={hero} />}</span>
    </Button>
  );
}

/** No game is under way yet, but the instructions must name the keys that it will have. */
function InstructionsAhead({ manual, onBack }: Pick<Props, 'manual' | 'onBack'>): VNode {
  inForce.scope = 'legends';
  useLayoutEffect(() => () => (inForce.scope = undefined), []);
  return <Instructions manual={manual} onBack={onBack} />;
}

export function Setup({ title, places, dials, manual, mayGoAlone = false, dropped, onStart, onBack }: Props): VNode {
  const { Scenery } = useShell();
  const own = useTables(dropped);
  const roster = own.roster ?? OUR_ROSTER;
  const [chosen, setChosen] = useState<{ roster: Roster; party: Party }>();
  const [turns, setTurns] = useState<Readonly<Record<string, number>>>({});
  const [page, setPage] = useState<number | 'instructions' | 'tables'>();
  const picker = useRef<HTMLInputElement>(null);

  const party = chosen?.roster === roster ? chosen.party : firstOfEachClass(roster);
  const choiceOf = ({ option, choices }: Dial): Dial['choices'][number] =>
    choices[(turns[option] ?? 0) % choices.length]!;
  const toSetup = (): void => setPage(undefined);
  /** A hero who is already in the party changes places. */
  const seat = (place: number, hero?: HeroRow): void => {
    const swapped = party.map((other) => (hero && other === hero ? party[place] : other));
    setChosen({ roster, party: swapped.with(place, hero) });
    toSetup();
  };
  const addFiles = (): void => {
    picker.current?.click();
    toSetup();
  };
  const forget = (): void => {
    own.forget();
    toSetup();
  };
  const start = (): void =>
    onStart({
      ...Object.fromEntries(dials.map((dial) => [dial.option, choiceOf(dial).value])),
      heroes: party.flatMap((hero) => (hero ? roster.heroes.indexOf(hero) : [])),
      tables: own.roster,
    });

  return (
    <>
      <Scenery />
      <Screen label={title} class="legends-setup" onBack={onBack} keys={{ '?': () => setPage('instructions') }}>
        <Panel title={title} aside="Choose a hero to change it">
          <div class="scrolls">
            <div class="seats legends-columns">
              {places.map((name, place) => (
                <Seat key={name} name={name} hero={party[place]} onChoose={() => setPage(place)} />
              ))}
            </div>
            {dials.map((dial) => (
              <Choice
                key={dial.option}
                repeats
                after={<small>{choiceOf(dial).detail}</small>}
                onChoose={() => setTurns({ ...turns, [dial.option]: (turns[dial.option] ?? 0) + 1 })}
              >
                <span class="dim">{dial.name}:</span> {choiceOf(dial).label}
              </Choice>
            ))}
            <Choice
              after={
                <small>
                  {own.roster
                    ? 'Add files, or go back to ours.'
                    : 'Choose your own files, or drop them or their folder here.'}
                </small>
              }
              onChoose={own.roster ? () => setPage('tables') : addFiles}
            >
              <span class="dim">Tables:</span> {own.roster ? `Yours (${own.count} of 12)` : 'Built in'}
            </Choice>
          </div>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget: input }) => {
              own.open([...(input.files ?? [])]);
              input.value = '';
            }}
          />
          <div class="foot">
            <KeyButton cap="Esc" name="Back" onPress={onBack} />
            <KeyButton cap="?" name="How to play" onPress={() => setPage('instructions')} />
            <Button class="commit" autofocus onChoose={start}>
              Start <Key cap="Enter" />
            </Button>
          </div>
        </Panel>
      </Screen>
      {page === 'instructions' && <InstructionsAhead manual={manual} onBack={toSetup} />}
      {page === 'tables' && (
        <Message
          title="Your tables"
          text="A new file takes the place of its own table. The rest stay."
          onBack={toSetup}
        >
          <Choice onChoose={toSetup}>Keep them as they are</Choice>
          <Choice onChoose={addFiles}>Add files</Choice>
          <Choice onChoose={forget}>Forget them, and use ours</Choice>
        </Message>
      )}
      {typeof page === 'number' && (
        <RosterScreen
          title={places[page]!}
          heroes={roster.heroes}
          party={party}
          current={party[page]}
          mayBeEmpty={mayGoAlone && party.some((hero, place) => hero && place !== page)}
          onChoose={(hero) => seat(page, hero)}
          onBack={toSetup}
        />
      )}
      {own.notice && (
        <Screen label={own.notice.title} class="legends-notice" onBack={own.dismiss}>
          <Panel title={own.notice.title}>
            <div class="scrolls" role="alert">
              {own.notice.lines.map((line) => (
                <p key={line}>
                  <Name>{line}</Name>
                </p>
              ))}
            </div>
            <Choice onChoose={own.dismiss}>Continue</Choice>
          </Panel>
        </Screen>
      )}
    </>
  );
}
