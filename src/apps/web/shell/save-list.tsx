import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SlotSummary } from '../../../kit/web/storage/database.ts';

/** Rows are made this many at a time, as the list scrolls towards them. */
const BATCH = 8;

interface Props {
  readonly slots: readonly SlotSummary[];
  readonly row: (slot: SlotSummary, index: number) => VNode;
}

/** A list that opens as fast with hundreds of saves as with a few. */
export function SaveList({ slots, row }: Props): VNode {
  const [count, setCount] = useState(BATCH);
  const list = useRef<HTMLUListElement>(null);
  const grow = (): void => {
    const { scrollTop, scrollHeight, clientHeight } = list.current!;
    const isNearEnd = scrollHeight - scrollTop < 1.5 * clientHeight;
    if (isNearEnd && count < slots.length) setCount(count + BATCH);
  };
  useLayoutEffect(grow);
  useLayoutEffect(() => {
    addEventListener('resize', grow);
    return () => removeEventListener('resize', grow);
  });
  // A save that has just come in is the first.
  useLayoutEffect(() => list.current!.scrollTo(0, 0), [slots[0]?.slot]);
  return (
    <ul ref={list} class="scrolls" onScroll={grow}>
      {slots.slice(0, count).map(row)}
    </ul>
  );
}
