'use client'
import { useContext, useMemo } from 'react'
import { KitContext } from '../provider/context.ts'
import { createTranslate, type Labels, type Translate, type Wording } from './labels.ts'

const ENGLISH: Wording = {}

/** The nearest provider's labels and locale. */
export function useWording(): Wording {
  return useContext(KitContext)?.wording ?? ENGLISH
}

/** The kit's text, with the nearest provider's replacements. Another entry adds its own defaults. */
export function useLabels<Extra extends string = never>(
  extra?: Record<Extra, string>,
): Translate<Extra> {
  const wording = useWording()
  return useMemo(() => createTranslate(wording, extra), [wording, extra])
}

/** A wrong locale would throw wherever a count is drawn, and take the buttons with it. */
function usableLocale(locale: string | undefined): string | undefined {
  try {
    return locale ? Intl.getCanonicalLocales(locale.trim().replaceAll('_', '-'))[0] : undefined
  } catch {
    console.error(`tool-confirm: the locale "${locale}" is not a language tag, such as "de-CH".`)
    return undefined
  }
}

/** A `Wording` that stays the same while labels that are written inline say the same. */
export function useStableWording(labels: Labels | undefined, locale: string | undefined): Wording {
  const said = useMemo(
    () =>
      JSON.stringify(labels, (_name, label: unknown) =>
        typeof label === 'function' ? label(2) : label,
      ),
    [labels],
  )
  // oxlint-disable-next-line react/exhaustive-deps -- labels are compared by what they say
  return useMemo(() => ({ labels, locale: usableLocale(locale) }), [said, locale])
}
