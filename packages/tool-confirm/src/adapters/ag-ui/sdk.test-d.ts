import type { AbstractAgent, HttpAgent } from '@ag-ui/client'
import type { Interrupt, ResumeEntry } from '@ag-ui/core'
import { expectTypeOf } from 'vitest'
import type { ConfirmationRun } from '../../core/index.ts'
import { agUiAdapter } from './index.ts'
import type { AgUiAgent, AgUiInterrupt, AgUiResumeEntry } from './protocol.ts'

declare const run: ConfirmationRun
declare const agent: HttpAgent

expectTypeOf<AbstractAgent>().toExtend<AgUiAgent>()
expectTypeOf<keyof AgUiInterrupt>().toExtend<keyof Interrupt>()
expectTypeOf<AgUiResumeEntry>().toExtend<ResumeEntry>()

agUiAdapter(run, {
  agent,
  resume: (resume) => agent.runAgent({ resume, tools: [] }),
  other: async ({ message }) => ({ status: 'resolved', payload: message }),
})
