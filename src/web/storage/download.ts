/** Offers a save to the player as a file, named after its hero. */
export function downloadSave(file: Uint8Array, title: string): void {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'save';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([new Uint8Array(file)], { type: 'application/octet-stream' }));
  link.download = `${name}.glyphsave`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
