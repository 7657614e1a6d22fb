import { Agent, type ApplyPatchTool, type FunctionTool, type ShellTool } from '@openai/agents'
import { expectTypeOf } from 'vitest'
import type { GateRun } from '../index.ts'
import { guardTools } from './index.ts'
import type * as ours from './protocol.ts'

declare const run: GateRun
declare const tools: [FunctionTool, ShellTool, ApplyPatchTool]
declare const nested: Agent

expectTypeOf<keyof ours.FunctionTool>().toExtend<keyof FunctionTool>()
expectTypeOf<keyof ours.ShellTool>().toExtend<keyof ShellTool>()
expectTypeOf<keyof ours.PatchTool['editor']>().toEqualTypeOf<keyof ApplyPatchTool['editor']>()
expectTypeOf<keyof ours.NestedAgent>().toExtend<keyof Agent>()
expectTypeOf(new Agent({ name: 'Main', tools: guardTools(run, [...tools, nested]) })).toBeObject()
