import type { Choice } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import type { Offer } from '../shared/ask-and-reply.ts'
import { firstText, listOf, recordOf } from '../shared/fields.ts'
import type { AcpPermissionReply, AcpPermissionRequest } from './protocol.ts'

const KINDS = new Map<unknown, Omit<Choice, 'id'>>([
  ['allow_once', { effect: 'allow' }],
  ['allow_always', { effect: 'allow', remember: 'always' }],
  ['reject_once', { effect: 'deny' }],
  ['reject_always', { effect: 'deny', remember: 'always' }],
])

/** An agent's options. One of an unknown kind is left out: the card could not say whether it allows. */
export function optionOffers(
  options: AcpPermissionRequest['options'],
): Offer<AcpPermissionReply>[] {
  const ids = listOf(options).map((option) => recordOf(option).optionId)
  if (!Array.isArray(options) || new Set(ids.filter(isText)).size !== options.length) {
    throw new TypeError('A permission request needs options, each with an optionId of its own.')
  }
  return options.flatMap(({ optionId, name, kind }) => {
    const meaning = KINDS.get(kind)
    if (!meaning) return []
    const choice = { ...meaning, id: optionId, label: firstText(name) }
    return { choice, reply: { outcome: { outcome: 'selected', optionId } } }
  })
}
