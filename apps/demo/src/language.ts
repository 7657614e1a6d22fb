import { readPreference } from './preferences.ts'

/** The kit's languages, each under its own name. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
  zh: '中文',
}

/** The key of one of `tool-confirm/locales`. */
export type Language = keyof typeof LANGUAGES

/** The language with this code, or else English. */
export function toLanguage(code = ''): Language {
  const key = code.trim().toLowerCase()
  return Object.hasOwn(LANGUAGES, key) ? (key as Language) : 'en'
}

/** The language that was picked last. */
export function savedLanguage(): Language {
  return toLanguage(readPreference('language'))
}
