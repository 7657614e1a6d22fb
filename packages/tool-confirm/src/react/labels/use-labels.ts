'use client'
import { useContext, useMemo } from 'react'
import { KitContext } from '../provider/context.ts'
import { createTranslate, type Labels, type Translate } from './labels.ts'

const english = createTranslate()

/** The kit's text, with the nearest provider's replacements. */
export function useLabels(): Translate {
  return useContext(KitContext)?.t ?? english
}

/** A `Translate` that stays the same while labels that are written inline say the same. */
export function useStableTranslate(labels: Labels | undefined): Translate {
  const wording = JSON.stringify(labels, (_name, label: unknown) =>
    typeof label === 'function' ? label(2) : label,
  )
  // oxlint-disable-next-line react/exhaustive-deps -- labels are compared by what they say
  return useMemo(() => createTranslate(labels ?? undefined), [wording])
}
