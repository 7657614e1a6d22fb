import { isOpen } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { isRecord, isText, messageOf, parsed } from '../../core/values.ts'
import { clip } from '../../core/words/clip.ts'
import { hasHidden, spelledOut } from '../../core/words/hidden.ts'
import { isContainer, valuesIn } from '../../core/words/values-in.ts'
import type { Translate } from '../labels/labels.ts'
import { lookAlikeHosts } from './look-alike-host.ts'
import { inRunOrderText } from './word-order.tsx'

function withDigits(_name: string, value: unknown): unknown {
  return typeof value === 'bigint' ? String(value) : value
}

/** Any value as text. Never throws. */
export function textOf(value: unknown): string {
  try {
    if (typeof value === 'string' || typeof value === 'bigint') return String(value)
    return JSON.stringify(value, withDigits, 2) ?? ''
  } catch (error) {
    return `[${messageOf(error)}]`
  }
}

/** The arguments that run if the approval goes through as it stands. */
export function argsToRun({ args, editedArgs }: Approval): unknown {
  return editedArgs === undefined ? args : editedArgs
}

/** Untrusted text, made fit to stand in a sentence: short, with nothing hidden or out of order. */
export function quotable(text: string): string {
  return inRunOrderText(spelledOut(clip(text)))
}

/** Alternatives, joined with "or". */
export function eitherOf(texts: string[], t: Translate): string {
  return texts.length ? texts.reduce((first, second) => t('either', { first, second })) : ''
}

/** How a call is told from its neighbours, and what is to be said against it. */
export interface SpokenCall {
  /** For screen readers. Short, but it hides nothing: it starts with the warnings. */
  name: string
  warnings: string[]
}

/** Names a call. */
export function spokenCall(
  approval: Approval,
  t: Translate,
  { danger }: { danger?: boolean } = {},
): SpokenCall {
  const { toolName, server, agent, message, declaration } = approval
  const all = valuesIn(parsed(argsToRun(approval)) ?? '')
  const values = all.filter((value) => !isContainer(value)).join(' ')
  const keys = all.filter(isRecord).flatMap(Object.keys).join(' ')
  // A card shows its facts only while it waits.
  const facts = isOpen(approval.status) ? valuesIn(approval.facts).filter(isText) : []
  const texts = [declaration?.title, toolName, server, agent, message, keys, values, ...facts]
  const allText = texts.join(' ')
  const hosts = lookAlikeHosts(allText)
  const warnings = [
    danger && isOpen(approval.status) && t('danger'),
    hasHidden(allText) && t('hiddenCharacters'),
    hosts.length > 0 && t('lookAlikeHost', { host: clip(hosts.join(', '), 600) }),
  ].filter(isText)
  const words = [server, toolName || message, values]
  const name = [...warnings, clip(words.filter(Boolean).join(' '))].join(' ')
  return { name: spelledOut(name), warnings }
}
