'use client'
import { useContext } from 'react'
import type { CoveredPart } from '../core/rules/covered-part.ts'
import type { ToolCall } from '../core/types.ts'
import { isRecord } from '../core/values.ts'
import { useKit } from '../react/provider/context.ts'
import { DescribeContext } from '../react/provider/describe.ts'
import type { RuleWords } from '../react/text/part-text.ts'

/** How a list names a rule's arguments. `describe` gets its limits and, if known, what it `pins`. */
export function useListedWords(
  { toolName, server }: Omit<ToolCall, 'args'>,
  parts: CoveredPart[] = [],
  pins?: unknown,
): RuleWords {
  const describe = useContext(DescribeContext)
  const words = { locale: useKit().wording.locale, lacksPins: !isRecord(pins) }
  if (!parts.some(({ pinned, free }) => pinned ?? free)) return words
  const args = { ...(isRecord(pins) && pins), ...parts[0]!.upTo }
  try {
    return { ...words, fields: describe?.({ toolName, server, args })?.fields }
  } catch {
    // It may count on an argument that the rule leaves free.
    return words
  }
}
