import type { CSSProperties, ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box, Size } from '../../../core/grid.ts';
import { Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { interfaceScale, useRoom } from '../../../kit/web/ui/scale.ts';
import './stage.css';

/** The picture is enlarged as far as still leaves it this size, and stretches from there to fill its room. */
const LEAST = { width: 266, height: 208 };
/** Beyond twice the size of the text, it is enlarged only while it stays this roomy. */
const ROOMY = { width: 336, height: 256 };
/** It stretches until one side is this many times the other. */
const LONGEST = { width: 2.2, height: 1.1 };
/** Narrower than this, in the text's pixels, it has room only for the shortest labels. */
const TINY = 640;

export interface Layout {
  readonly size: Size;
  readonly isTiny: boolean;
  /** The style that lays an element over a part of the picture. */
  readonly place: (box: Box) => CSSProperties;
}

interface StageProps {
  readonly label: string;
  readonly draw: Painter;
  /** Buttons and labels over the picture. */
  readonly children: (layout: Layout) => ComponentChildren;
}

/** A plotted picture that fills the room it is given, on whole pixels of the device. */
export function Stage({ label, draw, children }: StageProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>(LEAST);
  useRoom();
  useLayoutEffect(() => {
    const measure = (): void => setRoom({ width: element.current!.clientWidth, height: element.current!.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    measure();
    return () => observer.disconnect();
  }, []);

  const times = ({ width, height }: Size): number =>
    Math.floor(devicePixelRatio * Math.min(room.width / width, room.height / height));
  const zoom = Math.max(1, times(ROOMY), Math.min(times(LEAST), Math.round(2 * interfaceScale())));
  const [pixel, scale] = [zoom / devicePixelRatio, zoom / interfaceScale()];
  const fit = (side: keyof Size, other: keyof Size): number =>
    Math.max(LEAST[side], Math.floor(Math.min(room[side], LONGEST[side] * room[other]) / pixel));
  const size = { width: fit('width', 'height'), height: fit('height', 'width') };
  const length = (pixels: number): string => `${Math.round(pixels) * pixel}px`;
  const place: Layout['place'] = ({ x, y, width, height }) => ({
    left: length(x),
    top: length(y),
    width: length(width),
    height: length(height),
  });
  const margin = (side: keyof Size): number => Math.max(0, Math.floor((room[side] / pixel - size[side]) / 2));
  const isTiny = size.width * scale < TINY;
  return (
    <div ref={element} class="legends-stage" role="group" aria-label={label}>
      <div class={isTiny ? 'tiny' : ''} style={place({ x: margin('width'), y: margin('height'), ...size })}>
        <Picture {...size} scale={scale} draw={draw} animated />
        {children({ size, isTiny, place })}
      </div>
    </div>
  );
}
