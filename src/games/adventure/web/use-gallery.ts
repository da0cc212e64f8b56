import { createContext, h, type ComponentType } from 'preact';
import { useContext } from 'preact/hooks';
import type { Gallery, GallerySource } from '../scene/gallery.ts';

/** Every screen of the adventure stands inside a provider of this. */
export const GalleryContext = createContext<GallerySource | undefined>(undefined);

export function withGallery<Props extends object>(
  source: GallerySource,
  Component: ComponentType<Props>,
): ComponentType<Props> {
  return (props) => h(GalleryContext.Provider, { value: source }, h(Component, props));
}

export function useGallerySource(): GallerySource {
  return useContext(GalleryContext)!;
}

export function useGallery(): Gallery {
  return useGallerySource().gallery;
}
