import type { SessionView } from '../play/session.ts';
import type { Keeper } from '../storage/keeper.ts';
import type { Words } from '../words/words.ts';
import type { Notice } from './notice.ts';

/** Why the game is not being saved, if it is not, and the ways out. */
export function storageNotice(
  words: Words,
  { error, conflictingSave }: Keeper,
  session: SessionView | undefined,
): Notice | undefined {
  if (!session) return undefined;
  if (error)
    return { topic: 'storage', text: words.say(error.code), actions: error.record ? ['set-aside'] : [] };
  if (!conflictingSave) return undefined;
  const key = conflictingSave.scorecard.id === session.scorecard.id ? 'save-outdated' : 'save-conflict';
  const text = words.say(key, { deal: conflictingSave.game.deal });
  return { topic: 'storage', text, actions: ['resume-saved', 'replace-saved'] };
}
