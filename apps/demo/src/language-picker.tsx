import { Languages } from 'lucide-react'
import type { ReactElement } from 'react'
import { type Language, LANGUAGES, toLanguage } from './language.ts'
import { writePreference } from './preferences.ts'

/** Props of `LanguagePicker`. */
export interface LanguagePickerProps {
  language: Language
  onLanguage: (language: Language) => void
}

/** Picks the language of the kit's text. The demo's own text and the agent stay in English. */
export function LanguagePicker({ language, onLanguage }: LanguagePickerProps): ReactElement {
  function pick(code: string): void {
    writePreference('language', code)
    onLanguage(toLanguage(code))
  }

  return (
    <span className="relative flex items-center text-soft hover:text-ink">
      <Languages className="pointer-events-none absolute start-2" />
      <select
        aria-label="Language of the cards"
        value={language}
        onChange={(event) => pick(event.target.value)}
        className="field-sizing-content h-8 cursor-pointer appearance-none rounded-lg bg-page ps-8 text-[13px] hover:bg-wash max-sm:w-8 sm:pe-2"
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  )
}
