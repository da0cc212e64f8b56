import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capital } from '../../../../core/words.ts';
import { Button, Choice } from '../../../../kit/web/ui/choice.tsx';
import { Key } from '../../../../kit/web/ui/key.tsx';
import { Panel } from '../../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../../kit/web/ui/screen.tsx';
import { Name } from '../../../../kit/web/ui/text.tsx';
import { FAVOURED } from '../../rules/hero.ts';
import { HERO_CLASSES, type HeroRow } from '../../rules/roster.ts';
import { heroLook } from '../../scene/figures.ts';
import { Numbered } from '../advisor.tsx';
import { Gold } from '../hero-card.tsx';
import { Figure } from '../portraits.tsx';

/** A longer table is searched by name. */
const MOST_SHOWN = 24;

export function HeroFacts({ row }: { readonly row: HeroRow }): VNode {
  return (
    <span class="dim">
      <Numbered text={`Str ${row.strength} Agi ${row.agility} Dex ${row.dexterity}`} />
      <br />
      <Numbered text={`Mana ${row.mana} Experience ${row.experience}`} />
    </span>
  );
}

interface RosterProps {
  readonly title: string;
  readonly heroes: readonly HeroRow[];
  readonly party: readonly (HeroRow | undefined)[];
  readonly current?: HeroRow;
  readonly mayBeEmpty: boolean;
  readonly onChoose: (hero?: HeroRow) => void;
  readonly onBack: () => void;
}

export function RosterScreen({ title, heroes, party, current, mayBeEmpty, onChoose, onBack }: RosterProps): VNode {
  const [query, setQuery] = useState('');
  const columns = HERO_CLASSES.map((id) => ({ id, rows: heroes.filter((row) => row.class === id) }));
  const matches = ({ name }: HeroRow): boolean => name.toLowerCase().includes(query.toLowerCase());
  return (
    <Screen label={title} class="legends-roster" onBack={onBack}>
      <Panel title={title}>
        {columns.some(({ rows }) => rows.length > MOST_SHOWN) && (
          <input
            class="field"
            aria-label="Find a hero"
            placeholder={`Type to find any of ${heroes.length} heroes`}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        )}
        <div class="legends-columns scrolls">
          {columns.map(({ id, rows }) => (
            <section key={id}>
              <h3 class="note">
                {capital(id)}s <span class="dim">grow in {FAVOURED[id].join(', ')}</span>
              </h3>
              {rows
                .filter(matches)
                .slice(0, MOST_SHOWN)
                .map((row, at) => (
                  <Button key={at} autofocus={row === current} onChoose={() => onChoose(row)}>
                    <Figure look={heroLook(row)} />
                    <span>
                      <span class="legends-line">
                        <span>
                          <Name>{row.name}</Name> {party.includes(row) && <span class="good">√</span>}
                        </span>
                        <Gold amount={row.gold} />
                      </span>
                      <HeroFacts row={row} />
                    </span>
                  </Button>
                ))}
            </section>
          ))}
        </div>
        <div class="legends-line">
          {mayBeEmpty && <Choice onChoose={() => onChoose(undefined)}>Nobody</Choice>}
          <Choice onChoose={onBack} after={<Key cap="Esc" />}>
            Back
          </Choice>
        </div>
      </Panel>
    </Screen>
  );
}
