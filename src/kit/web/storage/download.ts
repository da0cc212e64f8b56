/** Offers a save to the player as a file, named after its hero. */
export function downloadSave(file: Uint8Array, title: string): void {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'save';
  download(new Uint8Array(file), `${name}.glyphsave`);
}

export function download(content: BlobPart, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
