// Two copies of one game as one. To merge the same copy twice changes nothing, so any step may be done again.
import { beginsWith, sameLine } from '../game/start.ts';
import {
  branchOf,
  type GameRecord,
  isWin,
  laterCopy,
  type Result,
  standingResult,
} from '../storage/game-record.ts';
import { movesDone, movesIn } from '../storage/saves.ts';
import { fingerprint } from './fingerprint.ts';

/** For a copy from this browser. */
export const keepLater = (stored: GameRecord | undefined, arriving: GameRecord): GameRecord[] => [
  laterCopy(stored, arriving),
];

const lineOf = ({ save, wonBy }: GameRecord): string[] => movesIn(wonBy ?? save!.turns);

/** Whether a copy has moves that the other lacks. Moves that it has undone are no loss. */
const hasMore = (game: GameRecord, other: GameRecord): boolean =>
  !beginsWith(lineOf(other), isWin(game.result) ? lineOf(game) : movesDone(game.save!));

/** The copy whose moves are kept comes first: a win, or one that holds all of the other, or else the player's own. */
function byPlay(mine: GameRecord, theirs: GameRecord): [GameRecord, GameRecord] {
  const keepsMine = (): boolean => {
    if (!theirs.save || !mine.save) return !theirs.save && (!!mine.deal || !theirs.deal);
    if (isWin(mine.result) !== isWin(theirs.result)) return isWin(mine.result);
    const [myLine, theirLine] = [lineOf(mine), lineOf(theirs)];
    if (sameLine(myLine, theirLine)) return mine.revision >= theirs.revision;
    return !beginsWith(theirLine, myLine) && (hasMore(mine, theirs) || !hasMore(theirs, mine));
  };
  return keepsMine() ? [mine, theirs] : [theirs, mine];
}

/** A game that was given up in one browser is not lost if it has been played on in another. */
const outlives = (playing: GameRecord, lost: GameRecord): boolean =>
  playing.result.outcome === 'playing' &&
  lost.result.outcome === 'lost' &&
  (playing.revision > lost.revision || playing.result.moves! > (lost.result.moves ?? Infinity));

function resultOfBoth(kept: GameRecord, other: GameRecord): Result {
  if (outlives(kept, other)) return kept.result;
  if (outlives(other, kept)) return other.result;
  if (kept.result.outcome === 'playing' && other.result.outcome === 'playing')
    return standingResult(other.result, kept.result);
  // An old save does not know when it ended, and is uncounted until it meets the result that does.
  const [first, second] = [kept, other].sort(
    (a, b) => Number(!!a.uncounted) - Number(!!b.uncounted) || a.result.at - b.result.at,
  ) as [GameRecord, GameRecord];
  return standingResult(first.result, second.result);
}

/** A game that was in progress before it was won is only an earlier state of it, whatever was undone on the way. */
const hasGoneAnotherWay = (kept: GameRecord, other: GameRecord): boolean =>
  !!other.save &&
  hasMore(other, kept) &&
  !(isWin(kept.result) && other.result.outcome === 'playing' && other.revision < kept.revision);

const inKeyOrder = (_key: string, value: unknown): unknown =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

const contentOf = (game: GameRecord): string =>
  JSON.stringify({ ...game, revision: 0, version: 0 }, inKeyOrder);

/**
 * For a copy from a file, or from an older release, which may be behind, ahead, or on another path. In the last case
 * both are kept, as two games. Gives `mine` itself if the copy adds nothing.
 */
export function mergeCopies(mine: GameRecord | undefined, theirs: GameRecord): GameRecord[] {
  if (!mine) return [theirs];
  const [kept, other] = byPlay(mine, theirs);
  const branches = hasGoneAnotherWay(kept, other);
  const result = branches ? kept.result : resultOfBoth(kept, other);
  const { scores } =
    [result, kept.result].find((each) => each.scores && each.outcome === result.outcome) ?? {};
  const merged: GameRecord = {
    ...kept,
    result: { ...result, scores },
    daily: kept.daily ?? other.daily,
    uncounted: mine.uncounted && theirs.uncounted,
    linked: mine.linked || theirs.linked || undefined,
  };
  const isSame = contentOf(merged) === contentOf({ ...mine, linked: mine.linked || undefined });
  const game = isSame ? mine : { ...merged, revision: Math.max(mine.revision, theirs.revision) + 1 };
  if (!branches) return [game];
  const branch = branchOf(other, `${other.id}-${fingerprint(lineOf(other).join())}`);
  // One game has only one ending in the statistics.
  return [game, result.outcome === 'playing' ? branch : { ...branch, uncounted: true }];
}
