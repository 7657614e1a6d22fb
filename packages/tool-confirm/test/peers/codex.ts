import { codexAdapter } from '../../src/adapters/codex/index.ts'
import { openBench } from './bench.ts'
import { recordedCase, replay } from './recordings.ts'

export const codexCase = (name) => recordedCase('codex-app-server.jsonl', name)

/** Replays a case of the real Codex. The person presses a choice, presses `stop`, or does nothing. */
export async function replayCodex(name, press?, bench = openBench()) {
  async function act(index) {
    if (press === 'stop') bench.run.close('cancelled')
    else if (press) await bench.decide(index, press)
  }
  const played = await replay(codexCase(name), { ...codexAdapter(bench.run), act })
  return { ...bench, ...played, approval: bench.store.list()[0] }
}
