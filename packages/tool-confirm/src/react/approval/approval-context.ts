'use client'
import { createContext, useContext } from 'react'
import type { Approval } from '../../core/types.ts'
import type { Description } from '../provider/describe.ts'
import type { SpokenCall } from '../text/call-text.ts'
import type { RuleWords } from '../text/part-text.ts'

/** What `Root` shares with the parts below it. */
export interface ApprovalContextValue extends SpokenCall, Description {
  approval: Approval
  /** The call waits, and the person is no mere viewer. */
  takesAnswer: boolean
  /** How the card names the call's arguments, for the rules that it words. */
  words: RuleWords
  /** The picker's form is on the card, and stands in for Always allow. */
  isPicking: boolean
  setPicking: (isPicking: boolean) => void
  /** Each `Choice` adds its element here while it is mounted. */
  choiceElements: Set<HTMLElement>
}

/** Carries the approval of the nearest `Root`. */
export const ApprovalContext = createContext<ApprovalContextValue | undefined>(undefined)

/** The approval of the nearest `Root`. */
export function useApprovalContext(): ApprovalContextValue {
  const value = useContext(ApprovalContext)
  if (!value) throw new Error('This part must be inside <Approval.Root>.')
  return value
}
