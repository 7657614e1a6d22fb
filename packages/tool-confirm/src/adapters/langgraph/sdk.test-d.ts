import { Command, type Interrupt } from '@langchain/langgraph'
import type { createAgent, HITLRequest, HITLResponse, ToolMessage } from 'langchain'
import { expectTypeOf } from 'vitest'
import type { ConfirmationRun } from '../../core/index.ts'
import type { Decision } from './decisions.ts'
import { langGraphAdapter } from './index.ts'
import type { Action } from './interrupts.ts'

declare const run: ConfirmationRun
declare const agent: ReturnType<typeof createAgent>

type Result = Awaited<ReturnType<typeof agent.invoke>>

expectTypeOf<{ decisions: Decision[] }>().toExtend<HITLResponse>()
expectTypeOf<HITLRequest['actionRequests'][0]>().toExtend<
  Pick<Action, 'name' | 'args' | 'description'>
>()
expectTypeOf<'actionName' | 'allowedDecisions' | 'argsSchema'>().toExtend<
  keyof HITLRequest['reviewConfigs'][0]
>()
expectTypeOf<'id' | 'value' | 'response_schema'>().toExtend<keyof Interrupt>()
expectTypeOf<'tool_call_id' | 'status' | 'additional_kwargs'>().toExtend<keyof ToolMessage>()

const { answer } = langGraphAdapter(run, {
  resume: (value) => agent.invoke(new Command({ resume: value })),
})
expectTypeOf(answer).returns.resolves.toEqualTypeOf<Result>()
