import type { VNode } from 'preact';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Icon, Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { CARDS } from '../content/cards.ts';
import { keywordsOf } from '../content/keywords.ts';
import type { Card } from '../rules/card.ts';
import type { Preview } from '../rules/preview.ts';
import { NOTES, SLOTS } from '../rules/tune.ts';
import type { CardsView, FightView } from '../rules/view.ts';
import { TYPE_MARKS } from '../scene/marks.ts';
import { drawStaff, lineOf, type Ruling } from '../scene/score.ts';
import { eventsOf, powerText, shapeText, slotNote } from '../text/fight.ts';
import { outcomeText } from '../text/narration.ts';
import { BandParts, hasParts } from './band.tsx';
import { ART_HEIGHT, CardArt, spoken } from './card-face.tsx';
import type { Handling } from './handling.ts';
import { px, type Layout } from './layout.ts';
import { textAndTipsFor, type ShowTips } from './tips.ts';

/** In stage pixels, as road.css has it. */
const PARTS_HEIGHT = 22;

function Result({ preview, slot, scale }: { preview: Preview; slot: number; scale: number }): VNode {
  const [play] = eventsOf(preview, slot);
  const { text, isBad } = slotNote(preview, slot);
  if (play?.type !== 'play' || !play.sum) return <span class="slot-result bad">{text}</span>;
  return (
    <span class={`slot-result ${play.as}`}>
      <b class="large">
        <Icon sprite={TYPE_MARKS[play.as]} scale={scale} />
        {powerText(preview, slot, play.sum)}
      </b>
      <span class={isBad ? 'bad' : 'dim'}>{text}</span>
    </span>
  );
}

function Outcome({ fight }: { readonly fight: FightView }): VNode {
  const { health, foeHealth } = fight.preview;
  const text = outcomeText(fight);
  if (health === 0 || foeHealth === 0) return <span class={health === 0 ? 'bad' : 'good'}>{text}</span>;
  const [opening, foes, middle, own] = text.split(/(\d+)/);
  return (
    <span>
      {opening}
      <span class="strong">{foes}</span>
      {middle}
      <span class={health < fight.standing.health ? 'bad' : 'good'}>{own}</span>
    </span>
  );
}

interface StaffProps {
  readonly view: CardsView;
  readonly fight: FightView;
  readonly layout: Layout;
  readonly handling: Handling;
  /** The slot whose note is sounding. */
  readonly sounding?: number;
  readonly showTips: ShowTips;
}

export function Staff({ view, fight, layout, handling, sounding, showTips }: StaffProps): VNode {
  const { preview, staff, hand } = fight;
  const { unit, form } = layout;
  const named = shapeText(preview, view.perks);
  // A wide table has the band's parts under the score. A narrow one has them on the stage.
  const isBandHere = form === 'wide' && hasParts(view, preview);
  const score = layout.score - (isBandHere ? PARTS_HEIGHT * unit : 0);
  // Full-size cards would hide the lines of a low staff.
  const art = score < 48 * unit ? 1 : form !== 'wide' || score < 76 * unit ? unit : 2 * unit;
  const cards = staff.map((id) => hand.find((card) => card.id === id));
  const size = { width: layout.staffWidth / unit - 6, height: score / unit };
  const reach = Math.ceil((ART_HEIGHT * art) / unit / 2) + 2;
  const step = Math.min(20, Math.floor((size.height - 2 * reach) / 4));
  const slotWidth = 2 * Math.floor((size.width - 18) / 6);
  const ruling: Ruling = { left: 12, slotWidth, top: Math.floor(size.height / 2) - 2 * step, step };
  const notes = cards.map((card) => card?.note);
  const draw: Painter = (list) => drawStaff(list, size, ruling, notes, preview.bonus !== null);
  const isAiming = handling.held !== undefined || handling.drag !== undefined;

  const tile = (card: Card): VNode => (
    <span
      key={card.id}
      class={`tile ${CARDS.get(card.kind).type} ${[handling.held, handling.drag?.card].includes(card.id) ? 'held' : ''}`}
      style={{ top: px((lineOf(ruling, card.note) - reach + 1) * unit) }}
    >
      <CardArt kind={CARDS.get(card.kind)} width={28 * art} scale={art} />
      <span class="card-note large">{card.note}</span>
    </span>
  );

  return (
    <section class="staff" aria-label="Staff">
      <Button
        class={`staff-head ${preview.shape ? 'large shaped' : ''}`}
        onPoint={() =>
          showTips(keywordsOf(preview.shape ? [preview.shape, ...preview.alsoShapes] : ['climb', 'fall', 'echo']))
        }
      >
        {named ? (
          <>
            <span class="strong">{named.name}</span>
            <span>{named.bonus}</span>
          </>
        ) : (
          // One line, since three apart would read as the names of the three slots.
          <span>
            {form === 'wide'
              ? 'Shapes: ▲ Climb 1-3-4, ▼ Fall 5-3-2, ↔ Echo 3-5-3'
              : 'Climb 1-3-4, Fall 5-3-2, Echo 3-5-3'}
          </span>
        )}
      </Button>
      <div class="score" style={{ '--score': px(score) }}>
        <Picture {...size} scale={unit} draw={draw} />
        {NOTES.filter((note) => step * unit >= 16 || note % 2 === 1).map((note) => (
          <span key={note} class="line-number" aria-hidden="true" style={{ top: px(lineOf(ruling, note) * unit - 7) }}>
            {note}
          </span>
        ))}
        {SLOTS.map((slot) => {
          const card = cards[slot];
          const look = [isAiming && 'open', handling.drag?.over === slot && 'over', sounding === slot && 'sounding'];
          return (
            <Button
              key={slot}
              class={`slot ${look.filter(Boolean).join(' ')} ${slot === preview.silenced ? 'silent' : ''}`}
              label={`Slot ${slot + 1}: ${card ? spoken(card) : 'empty'}`}
              isSilent
              onChoose={() => handling.clickSlot(slot)}
              onPoint={() => showTips(card ? textAndTipsFor(card) : [])}
              with={{
                style: { left: px((ruling.left + slot * slotWidth) * unit), width: px(slotWidth * unit) },
                'data-slot': slot,
                onPointerDown: (event) => card && handling.grab(card.id, event),
              }}
            >
              {card ? tile(card) : <span class="slot-name">{isAiming ? 'Put here' : `Slot ${slot + 1}`}</span>}
              <Result preview={preview} slot={slot} scale={form === 'wide' ? unit : 1} />
            </Button>
          );
        })}
      </div>
      {isBandHere && <BandParts band={view.band} preview={preview} scale={unit} showTips={showTips} />}
      <p class="staff-foot large" role="status">
        <Outcome fight={fight} />
      </p>
    </section>
  );
}
