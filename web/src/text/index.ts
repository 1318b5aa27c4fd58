import { oneOf } from '../app/link';
import { type Progress, progress } from '../app/progress';
import { useStore } from '../app/store';
import { chinese } from './chinese';
import { english, type Text } from './english';

export type { Text };
export const LANGUAGES = ['en', 'zh'] as const;

export function textFor({ settings }: Progress): Text {
  const language = oneOf(LANGUAGES, settings.language) ?? navigator.language.slice(0, 2);
  return language === 'zh' ? chinese : english;
}

export function useText(): Text {
  return textFor(useStore(progress));
}
