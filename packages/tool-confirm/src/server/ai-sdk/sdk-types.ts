import type { Output, streamText } from 'ai'

/** What a call's tools and steps share. */
export type Context = Record<string, unknown>

/** Any `output` of a call. Early releases of version 7 do not export its type. */
export type AnyOutput = NonNullable<Parameters<typeof streamText>[0]['output']>

/** The `output` of a call that sets none. */
export type TextOutput = ReturnType<typeof Output.text>

/** Version 6 takes the output where 7 takes the context. This is an output that compiles on both. */
// oxlint-disable-next-line typescript/no-explicit-any -- an interface fits no narrower record
export type OutputOnSix = AnyOutput & Record<string, any>
