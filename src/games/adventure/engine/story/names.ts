export interface Named {
  readonly name: string;
  /** It takes no article, like Cinderwing and unlike the Serpent. */
  readonly isProperName?: boolean;
}

/** A name as it stands inside a sentence. `mark` goes on both sides of the name itself, such as a highlight's stars. */
export function withArticle({ name, isProperName }: Named, mark = ''): string {
  return `${isProperName ? '' : 'the '}${mark}${name}${mark}`;
}
