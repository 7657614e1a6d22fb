import {
  type Agent,
  type StreamTextTransform,
  ToolLoopAgent,
  type ToolLoopAgentSettings,
  type ToolSet,
} from 'ai'
import type { Gate, RunOptions } from '../types.ts'
import { type AnyOptions, gateOptions } from './gate-options.ts'
import type { AnyOutput, Context, OutputOnSix } from './sdk-types.ts'

type Transform = StreamTextTransform<ToolSet>

/** On `ai` 6 nothing fits this type, where `ToolLoopAgentSettings` with these arguments is `any`. */
type Settings<
  CallOptions,
  Tools extends ToolSet,
  Runtime extends Context,
  Output extends AnyOutput,
> = ConstructorParameters<typeof ToolLoopAgent<CallOptions, Tools, Runtime, Output>>[0]

/**
 * A `ToolLoopAgent` with these settings, behind the gate. Make one for each request. Its `stream`
 * can ask a person. Its `generate` runs only what needs no answer, and rejects on a call that does.
 */
export function gatedAgent<
  CallOptions = never,
  Tools extends ToolSet = ToolSet,
  Runtime extends Context = Context,
  Output extends AnyOutput = never,
>(
  gate: Gate,
  who: Omit<RunOptions, 'emit'>,
  settings: Settings<CallOptions, Tools, Runtime, Output>,
): Agent<CallOptions, Tools, Runtime, Output>
/** The same on `ai` 6, whose agents have other type parameters. */
export function gatedAgent<
  CallOptions = never,
  Tools extends ToolSet = ToolSet,
  Output extends OutputOnSix = never,
>(
  gate: Gate,
  who: Omit<RunOptions, 'emit'>,
  settings: ToolLoopAgentSettings<CallOptions, Tools, Output>,
): Agent<CallOptions, Tools, Output>
export function gatedAgent(gate: Gate, who: Omit<RunOptions, 'emit'>, settings: object): unknown {
  return createAgent(gate, who, settings as ToolLoopAgentSettings<unknown, ToolSet>)
}

function createAgent(
  gate: Gate,
  who: Omit<RunOptions, 'emit'>,
  settings: ToolLoopAgentSettings<unknown, ToolSet>,
): Agent<unknown, ToolSet> {
  /** An agent for one call, and a stand-in for the transform, which exists only once it has prepared. */
  function prepare(abortSignal: AbortSignal | undefined): {
    agent: Agent<unknown, ToolSet>
    transform: Transform
  } {
    let transforms: Transform[] = []
    const agent = new ToolLoopAgent<unknown, ToolSet>({
      ...settings,
      async prepareCall(call) {
        const prepared = (await settings.prepareCall?.(call)) ?? call
        const gated = await gateOptions(gate, who, {
          ...prepared,
          abortSignal,
        } as unknown as AnyOptions)
        transforms = gated.experimental_transform as Transform[]
        const { experimental_transform: _transforms, ...rest } = gated
        return rest as unknown as typeof prepared
      },
    })
    return { agent, transform: (options) => transforms[0]!(options) }
  }

  return {
    version: 'agent-v1',
    id: settings.id,
    tools: settings.tools as ToolSet,
    generate(call) {
      const abortSignal = call.abortSignal ?? who.signal
      return prepare(abortSignal).agent.generate({ ...call, abortSignal })
    },
    stream(call) {
      const abortSignal = call.abortSignal ?? who.signal
      const { agent, transform } = prepare(abortSignal)
      const experimental_transform = [transform, call.experimental_transform ?? []].flat()
      return agent.stream({ ...call, abortSignal, experimental_transform } as typeof call)
    },
  }
}
