import type { Loss, Story } from '../../engine/story/story.ts';
import { FINALE } from '../base/journey.ts';

const loss = (boss: string, letters: string, remark: string): Loss => ({ boss, letters, remark });

export const STORY: Story = {
  finale: FINALE,
  losses: [
    loss('lever-puzzle', 'v', 'Have you heard? V is back. Very, very, very nice.'),
    loss('serpent', 'es', 'E and S are back! Geese, cheese, sneezes: I say them just because I can.'),
    loss('fire-alphabet', 'af', 'A and F came home, still warm. Waffles for all!'),
    loss('labyrinth', 'l', 'L found its way out. All is well, really well.'),
    loss('pushing-puzzle', 'p', 'Somebody pushed P back in place. Happy, happy, happy.'),
    loss('water-alphabet', 'ow', 'O and W washed up this morning. Wow. I have missed saying that.'),
    loss('thief', 'n', 'So a thief had N! Nine nights I went with none.'),
    loss('earth-alphabet', 'it', 'I and T have been dug up. That is it! That is IT!'),
    loss('question-mark', 'qu', 'Q and U fell from the sky, together as ever. Quite a queue.'),
    loss('arena', 'cg', 'C and G are back, and in colour. Good gracious.'),
    loss(FINALE, 'rdhm', 'The quick brown fox jumps over the lazy dog. Not one gap. Thank you.'),
  ],
};
