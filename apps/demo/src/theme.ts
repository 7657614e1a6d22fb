import { readPreference, writePreference } from './preferences.ts'

const systemIsDark = matchMedia('(prefers-color-scheme: dark)')
const systemTheme = (): string => (systemIsDark.matches ? 'dark' : 'light')
const page = document.documentElement.dataset

/** Applies the saved theme, and follows the system's for as long as there is none. */
export function initTheme(): void {
  const apply = (): void => {
    page.theme = readPreference('theme') ?? systemTheme()
  }
  apply()
  systemIsDark.addEventListener('change', apply)
}

/** Flips the theme. Flipping back to the system's theme follows the system again. */
export function toggleTheme(): void {
  page.theme = page.theme === 'dark' ? 'light' : 'dark'
  writePreference('theme', page.theme === systemTheme() ? undefined : page.theme)
}
