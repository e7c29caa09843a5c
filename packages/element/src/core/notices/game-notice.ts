import { isWon } from '@napoleon-solitaire/engine';
import type { Configuration } from '../config/configuration.ts';
import type { Controller } from '../play/controller.ts';
import type { Dealer } from '../play/dealer.ts';
import { formatTime } from '../words/words.ts';
import type { Notice, NoticeAction, Remark } from './notice.ts';

/** The notice that follows from the game itself: it is won or lost, or has yet to be dealt. */
export function gameNotice(
  { words, display }: Configuration,
  { session, loss }: Controller,
  dealer: Dealer,
): Notice | undefined {
  if (!session) return dealer.pendingDeal && { text: words.say('finding-deal') };
  const { game, clock, scorecard } = session;
  const playing = display.mode === 'play';
  const offering = (remark: Remark, ...more: NoticeAction[]): Notice => {
    if (!playing || display.controls !== 'full') return remark;
    return { ...remark, topic: 'game', actions: [dealer.newGameRestarts ? 'restart' : 'new-game', ...more] };
  };
  if (!isWon(game.state)) return loss && offering({ tone: 'bad', text: words.loss(loss) }, 'review');
  if (!playing || scorecard.stage !== 'won') return offering({ tone: 'win', text: words.say('won-watched') });
  const detail = words.say('won-detail', { moves: game.moveCount, time: formatTime(clock.elapsed) });
  return offering({ tone: 'win', text: words.say('won'), detail });
}

/** An author's comment stands alone, or goes with the news that the game has ended. */
export function withComment(notice: Notice | undefined, comment: string | undefined): Notice | undefined {
  if (!comment) return notice;
  return notice ? { ...notice, detail: comment } : { text: comment };
}
