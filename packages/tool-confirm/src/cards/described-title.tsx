'use client'
import type { ReactElement } from 'react'
import type { Approval } from '../core/types.ts'
import { useDescription } from '../react/provider/describe.ts'
import { Name } from '../react/text/name.tsx'

/** The host's title for a gated call. It is a component, so that an ungated card pays nothing. */
export function DescribedTitle({ approval }: { approval: Approval }): ReactElement | null {
  const { title } = useDescription(approval)
  return title ? <Name prose className="tc-title" text={title} /> : null
}
