'use client'
import { toFailure } from '../../core/approval/refusal.ts'
import { type OnDemand, onDemand } from '../../core/on-demand.ts'
import type { ReasonCode } from '../../core/reasons.ts'
import type { Approval } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'
import { type Why, wordWhy } from '../../core/why.ts'
import { useOnDemand } from '../internal/use-on-demand.ts'
import { defaultLabels } from './default-labels.ts'
import type { LabelName } from './labels.ts'
import { useLabels, useWording } from './use-labels.ts'

/** The reasons in plain English. */
export const englishReasons: OnDemand<Record<string, string>> = onDemand(
  async () => (await import('./reason-labels.ts')).reasonLabels,
)

/**
 * A reason in the person's language. `text` is what came with it, and stays as it is where there is
 * no code, or one that the kit does not know.
 */
export function useReasonText(text: string | undefined, why: Why | undefined): string {
  const t = useLabels()
  const { labels } = useWording()
  const errorLabel = `error_${why?.code}`
  const isError = errorLabel in defaultLabels
  const replaced = why && labels?.[why.code as ReasonCode]
  const english = useOnDemand(englishReasons, !!why && !isError && !replaced).loaded
  if (!why) return text ?? ''
  if (isError) return t(errorLabel as LabelName, { error: text ?? '' })
  // Every code of the kit's is a sentence, which stands in while the plainer words are missing.
  const wording = replaced ?? (english ? english[why.code] : why.code)
  return typeof wording === 'string' ? wordWhy(why, wording) : (text ?? wordWhy(why))
}

/** The same, for an answer or a request that failed. */
export function useFailureText({
  error,
  errorWhy,
  errorCode,
}: Pick<Approval, 'error' | 'errorWhy' | 'errorCode'>): string {
  const hasLabel = `error_${errorCode}` in defaultLabels
  return useReasonText(error, errorWhy ?? (hasLabel ? { code: errorCode! } : undefined))
}

/** The same, for anything thrown. Empty if nothing was. */
export function useThrownText(thrown: unknown): string {
  const failure = thrown ? toFailure(thrown) : {}
  const isFromStorage =
    isRecord(thrown) && /^(QuotaExceeded|Security)Error$/.test(String(thrown.name))
  return useFailureText(isFromStorage ? { ...failure, errorCode: 'storage' } : failure)
}
