import { isText } from '../../core/values.ts'
import { tagIn } from './codec.ts'
import type { Tag } from './types.ts'

/**
 * Names the turn that answers the last of these messages: how many of them are the user's, and how
 * long the last one's text is. Requests and replies can come out of order, and this tells their own.
 */
export function placeOf(
  messages: { role: string; parts: string | { type: string; text?: string }[] }[],
): string {
  const said = messages.filter(({ role }) => role === 'user')
  const { parts = '' } = said.at(-1) ?? {}
  const text = typeof parts === 'string' ? parts : parts.map((part) => part.text ?? '').join('')
  return `turn-${said.length}-${text.length}-`
}

/** The name that a page gave to the turn that answers a user's message, from that message's parts. */
export function turnNamedIn(parts: string | object[] = []): Tag | undefined {
  return [parts]
    .flat()
    .map((part) => {
      const { providerMetadata, providerOptions } = part as Record<string, unknown>
      return tagIn(providerMetadata ?? providerOptions)
    })
    .find((tag) => isText(tag?.scope) && /^turn-\d+-\d+-[\w-]{1,64}$/.test(tag.scope))
}
