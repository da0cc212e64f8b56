// The moderator's two lists. In each, one row is selected, and the buttons under the list act on that one.
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { capital } from '../../../core/words.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import type { Measure, Overview, PersonInfo } from '../../net/moderation.ts';
import { useSteadyRows } from '../steady-rows.ts';
import type { Visit } from '../visit.ts';

interface ListProps extends Overview {
  readonly visit: Visit;
  readonly onMeasure: (measure: Measure, name: string) => void;
  readonly onDismiss: (report: string) => void;
}

interface PickerProps<T> {
  readonly label: string;
  readonly items: readonly T[];
  readonly empty: string;
  readonly row: (item: T, isGone: boolean) => ComponentChildren;
  readonly actions: (item: T, isGone: boolean) => ComponentChildren;
}

function Picker<T extends { readonly id: string }>({ label, items, empty, row, actions }: PickerProps<T>): VNode {
  const rows = useSteadyRows(items);
  // By id, since a newcomer may take a vacant row, and must not inherit what was meant for another.
  const [selected, select] = useState<string>();
  const buttons = useRef<HTMLDivElement>(null);
  const chosen = rows.find(({ item }) => item.id === selected);
  return (
    <>
      <div class="scrolls" role="group" aria-label={label}>
        {rows.map(({ item, goneAt }, at) => (
          <Button
            key={at}
            class={`focusable case ${goneAt === undefined ? '' : 'gone'}`}
            isSelected={item.id === selected}
            onSelect={() => select(item.id)}
            // Arrows would select each row on the way to the buttons.
            onChoose={({ detail }) => detail === 0 && buttons.current!.querySelector('button')?.focus()}
          >
            {row(item, goneAt !== undefined)}
          </Button>
        ))}
        {rows.length === 0 && <p class="dim">{empty}</p>}
      </div>
      <div ref={buttons} class="row measures">
        {chosen ? actions(chosen.item, chosen.goneAt !== undefined) : rows.length > 0 && <p class="dim">Select one.</p>}
      </div>
    </>
  );
}

function Measures({ person, onMeasure }: Pick<ListProps, 'onMeasure'> & { readonly person: PersonInfo }): VNode {
  const { name, isModerator, isMuted, isBanned } = person;
  if (isModerator) return <p class="dim">A moderator.</p>;
  const measures = ['kick', isMuted ? 'unmute' : 'mute', isBanned ? 'unban' : 'ban'] as const;
  return (
    <>
      {measures.map((measure, at) => (
        <Button
          key={at}
          class="focusable chip"
          label={`${capital(measure)} ${name}`}
          onChoose={() => onMeasure(measure, name)}
        >
          {capital(measure)}
        </Button>
      ))}
    </>
  );
}

function notesOn(visit: Visit, { mode, isGuest, isModerator, isMuted, isBanned }: PersonInfo): string {
  const where = mode === undefined ? 'Out' : mode === '' ? 'After a match' : visit.modeOf(mode).name;
  return [where, isGuest && 'guest', isModerator && 'moderator', isMuted && 'muted', isBanned && 'banned']
    .filter(Boolean)
    .join(', ');
}

/** One who has dropped off the list is neither on, muted nor banned. */
const asGone = (person: PersonInfo): PersonInfo => ({ ...person, mode: undefined, isMuted: false, isBanned: false });

export function People({ visit, people, onMeasure }: ListProps): VNode {
  const onFirst = people.toSorted((a, b) => Number(a.mode === undefined) - Number(b.mode === undefined));
  return (
    <Picker
      label="Who is on, muted or banned"
      items={onFirst.map((person) => ({ ...person, id: person.name }))}
      empty="Nobody is on, muted or banned."
      row={(person, isGone) => (
        <>
          <Name>{person.name}</Name> <span class="dim">{notesOn(visit, isGone ? asGone(person) : person)}</span>
        </>
      )}
      actions={(person, isGone) => <Measures person={isGone ? asGone(person) : person} onMeasure={onMeasure} />}
    />
  );
}

export function Reports({ visit, people, reports, onMeasure, onDismiss }: ListProps): VNode {
  return (
    <Picker
      label="What players have reported"
      items={reports}
      empty="Nobody has reported anyone."
      row={({ accused, reporter, mode, lines }) => (
        <>
          <Name class="strong">{accused}</Name>{' '}
          <Name class="dim">{`${visit.modeOf(mode).name}, reported by ${reporter}`}</Name>
          {lines.map((line, at) => (
            <Name key={at} class="quoted">{` "${line}"`}</Name>
          ))}
          {lines.length === 0 && <span class="quoted dim"> They had said nothing.</span>}
        </>
      )}
      actions={({ id, accused }, isGone) => {
        const person = people.find(({ name }) => name === accused);
        if (isGone || !person) return <p class="dim">It is deleted.</p>;
        return (
          <>
            <Measures person={person} onMeasure={onMeasure} />
            <Button class="focusable chip" label="Delete the report" onChoose={() => onDismiss(id)}>
              Delete
            </Button>
          </>
        );
      }}
    />
  );
}
