import { readFileSync } from 'node:fs';
import { startRun } from '../../../../src/apps/library/index.ts';
import { recorded } from '../../../replays.ts';
import { expect } from '../../page.ts';
import { dropOnTitle } from '../../replay-page.ts';
import { downloaded, plantSlots } from '../../slots.ts';

const fixture = (name) => new Uint8Array(readFileSync(`test/saves/format-1/${name}.glyphsave`));
const upload = (name, bytes) => ({ name, mimeType: '', buffer: Buffer.from(bytes) });

/** A full list of saves, backed up and restored, in a browser that does not promise to keep them. */
async function saves({ page, hand, at, press }) {
  const longName = startRun('adventure', { seed: 'tour', name: 'Wolfeschlegelsteinhausen' }).save();
  const games = ['cards-fight', 'valor-round', 'ghost', 'world-barrow', 'story-ending'].map(fixture);
  await plantSlots(page, ...games.map((file) => [file]), [games[0], games[0].slice(0, 99)], [longName]);
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await at('title-with-backup-offer', 'Title');
  await downloaded(page, () => press('Back up your games'));
  await at('title-backed-up');
  await press('Saves');
  await page.getByRole('button', { name: 'Open previous' }).waitFor();
  await at('saves-full', 'Saves');
  await expect(page.getByText('Drop a save')).toHaveCount(hand === 'finger' ? 0 : 1);
  const backup = await downloaded(page, () => press('Make a backup'));
  await at('saves-backed-up');

  await press(page.getByRole('button', { name: 'Delete' }).first());
  await at('saves-delete', 'Delete');
  await press('Delete it');
  const picker = page.locator('input[type=file]');
  const notes = Array.from({ length: 6 }, (_, at) => upload(`Shopping list ${at}.txt`, 'Plums'));
  await picker.setInputFiles([...notes, upload('wolfeschlegelsteinhausen-level-1.glyphsave', games[0])]);
  await page.getByText('Imported').waitFor();
  await at('saves-imported');
  await picker.setInputFiles([upload('all.glyphbackup', backup), notes[0]]);
  await page.getByText('Go on').waitFor();
  await at('saves-restored', 'Restored');
  await press('Go on');
}

export async function shell(guide) {
  const { page, at, press, key, lookInto } = guide;
  await dropOnTitle(page, recorded('delve', 0).file);
  await at('replay', 'Replay');
  await page.goto('/');
  await at('title', 'Title');
  await lookInto({ saves: 'Saves' });
  await press('Codex');
  await at('codex', 'Codex');
  await key('Escape');
  await press('Settings');
  await at('settings', 'Settings');
  await lookInto({ controls: 'Controls' });
  await page.goto('/?game=chess');
  await at('message', 'Cannot start');
  await saves(guide);
}
