import { Agent, type ApplyPatchTool, type FunctionTool, type ShellTool } from '@openai/agents'
import { expectTypeOf } from 'vitest'
import type { GateRun } from '../index.ts'
import { guardTools } from './index.ts'

declare const run: GateRun
declare const tools: [FunctionTool, ShellTool, ApplyPatchTool, Agent]

expectTypeOf(new Agent({ name: 'Main', tools: guardTools(run, tools) })).toBeObject()
