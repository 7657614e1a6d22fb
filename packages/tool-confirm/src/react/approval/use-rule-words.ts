'use client'
import { useKit } from '../provider/context.ts'
import type { RuleWords } from '../text/part-text.ts'
import { useApprovalContext } from './approval-context.ts'

/** How a card names its call's arguments, for the rules that it words. */
export function useRuleWords(): RuleWords {
  const { approval, fields } = useApprovalContext()
  const { toolName, declaration } = approval
  return { toolName, declaration, fields, locale: useKit().wording.locale }
}
