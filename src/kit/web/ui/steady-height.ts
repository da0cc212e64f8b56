import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDevice } from '../input/device.ts';
import { useRoom } from './scale.ts';

/** Holds a list at the height that it has when a page opens, so that a row which comes or goes moves nothing else. */
export function useSteadyHeight(page: unknown): RefObject<HTMLDivElement | null> {
  const list = useRef<HTMLDivElement>(null);
  const { width, height } = useRoom();
  useLayoutEffect(() => {
    const { style } = list.current!;
    style.height = '';
    style.height = `${list.current!.getBoundingClientRect().height}px`;
  }, [page, width, height, useDevice() === 'touch']);
  return list;
}
