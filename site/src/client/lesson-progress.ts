import { find, findAll } from './dom.ts';
import { recall, remember } from './remembered.ts';

/** A chapter by the end of its address, such as `games/little-napoleon/strategy`, so that a new sub-path loses nothing. */
const chapterAt = (path: string): string => /games\/.*?(?=\/?(index\.html)?$)/.exec(path)?.[0] ?? path;

const lessonKey = (lesson: Element): string =>
  `lesson:${chapterAt(location.pathname)}:${find('h2', lesson).id}`;
const tallyKey = (path: string): string => `lessons:${chapterAt(path)}`;

/** Ticks this page's lessons that are done, and notes how many they are for the Learn page. */
export function showLessonProgress(): void {
  const lessons = findAll('[data-lesson]');
  const done = lessons.filter((lesson) => recall(lessonKey(lesson)));
  for (const lesson of done) find('.done', lesson).hidden = false;
  if (done.length) remember(tallyKey(location.pathname), `${done.length}/${lessons.length}`);
}

export function recordLesson(lesson: Element): void {
  remember(lessonKey(lesson), 'done');
  showLessonProgress();
}

/** How far the reader has got with the chapter at a path. Undefined until one of its lessons is done. */
export function lessonTally(path: string): { done: number; total: number } | undefined {
  const [, done, total] = /^(\d+)\/(\d+)$/.exec(recall(tallyKey(path)) ?? '') ?? [];
  return done ? { done: Number(done), total: Number(total) } : undefined;
}
