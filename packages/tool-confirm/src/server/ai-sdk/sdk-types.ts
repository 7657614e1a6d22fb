import type { GenericToolApprovalFunction, Output, streamText, ToolSet } from 'ai'
import type { RunOptions } from '../types.ts'

/** Who a model call is for: the options of `gate.openRun`, except `emit`. */
export type Who = Omit<RunOptions, 'emit'>

/** The options of `streamText`, with the tool types forgotten. */
export type AnyOptions = Parameters<typeof streamText<ToolSet>>[0]

/** The SDK's one-function form of `toolApproval`, with the tool types forgotten. */
export type Approve = GenericToolApprovalFunction<ToolSet, never, unknown>

/** What the SDK hands to `toolApproval`. Version 6 has `experimental_context` for a tool's context. */
export type Question = Parameters<Approve>[0] & { experimental_context?: unknown }

/** What a call's tools and steps share. */
export type Context = Record<string, unknown>

/** Any `output` of a call. Early releases of version 7 do not export its type. */
export type AnyOutput = NonNullable<Parameters<typeof streamText>[0]['output']>

/** The `output` of a call that sets none. */
export type TextOutput = ReturnType<typeof Output.text>

/** Version 6 takes the output where 7 takes the context. This is an output that compiles on both. */
// oxlint-disable-next-line typescript/no-explicit-any -- an interface fits no narrower record
export type OutputOnSix = AnyOutput & Record<string, any>
