import { pickFrom, World } from './world.ts'

/** A page that reads the stream itself. Each frame travels alone, so it can be lost, repeated or overtaken. */
export class FramesWorld extends World {
  start(tabPick, sessionPick) {
    const tab = pickFrom(this.tabs, tabPick)
    const names = { scope: `turn-${this.runs.length}`, session: `chat-${sessionPick % 2}` }
    const run = { ...names, tab, page: tab.store.openRun(names) }
    const draw = (part) => part && !tab.closed.signal.aborted && this.draw(tab, run.scope, part)
    const adapter = this.kit.sseAdapter(run.page, { ...tab.endpoint, onLateChange: draw })
    this.runs.push(run)
    tab.closed.signal.addEventListener('abort', () => this.#hangUp(run))
    void this.stream(run, this.setup.onDisconnect, (text) => {
      for (const [, frame] of text.matchAll(/^data: (\{.*)$/gm)) {
        this.network.send(() => run.isHungUp || draw(adapter.push(frame)))
      }
    })
  }

  #hangUp(run) {
    run.isHungUp = true
    void run.reader.cancel()
  }

  /** Stop in the tab that holds the stream also hangs up. */
  stop(tabPick, runPick) {
    const tab = pickFrom(this.tabs, tabPick)
    const run = pickFrom(this.runs, runPick)
    tab.store.openRun({ scope: run.scope, session: run.session }).close('cancelled')
    if (run.tab !== tab) return
    run.wasStopped = true
    this.#hangUp(run)
  }

  cut(runPick) {
    const run = pickFrom(this.runs, runPick)
    this.#hangUp(run)
    run.page.close('lost')
  }
}
