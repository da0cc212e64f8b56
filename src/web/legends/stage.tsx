import type { CSSProperties, ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box, Size } from '../../core/grid.ts';
import { Picture, type Painter } from '../ui/picture.tsx';
import { interfacePixel } from '../ui/scale.ts';
import './stage.css';

/** The picture is enlarged as far as still leaves it the least size, and stretches from there up to the most. */
const LEAST = { width: 266, height: 208 };
/** Beyond double size, it is enlarged only while it stays this roomy. */
const ROOMY = { width: 336, height: 256 };
const MOST = { width: 476, height: 336 };

/** The style that lays an element over a part of the picture. */
export type Place = (box: Box) => CSSProperties;

interface StageProps {
  readonly label: string;
  readonly draw: Painter;
  /** Buttons and labels over the picture. */
  readonly children: (size: Size, place: Place) => ComponentChildren;
}

/** A plotted picture that fills the room it is given, on whole pixels. */
export function Stage({ label, draw, children }: StageProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>(LEAST);
  useLayoutEffect(() => {
    const measure = (): void => {
      const { clientWidth, clientHeight } = element.current!;
      const pixel = interfacePixel();
      setRoom({ width: clientWidth / pixel, height: clientHeight / pixel });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    measure();
    return () => observer.disconnect();
  }, []);

  const times = ({ width, height }: Size): number => Math.floor(Math.min(room.width / width, room.height / height));
  const scale = Math.max(times(ROOMY), times(LEAST) >= 2 ? 2 : 1);
  const fit = (side: keyof Size): number => Math.max(LEAST[side], Math.min(MOST[side], Math.floor(room[side] / scale)));
  const size = { width: fit('width'), height: fit('height') };
  const rem = (pixels: number): string => `${(Math.round(pixels) * scale) / 16}rem`;
  const place: Place = ({ x, y, width, height }) => ({
    left: rem(x),
    top: rem(y),
    width: rem(width),
    height: rem(height),
  });
  const margin = (side: keyof Size): number => Math.max(0, Math.floor((room[side] / scale - size[side]) / 2));
  return (
    <div ref={element} class="legends-stage" role="group" aria-label={label}>
      <div class={scale === 1 ? 'tiny' : ''} style={place({ x: margin('width'), y: margin('height'), ...size })}>
        <Picture {...size} scale={scale} draw={draw} animated />
        {children(size, place)}
      </div>
    </div>
  );
}
