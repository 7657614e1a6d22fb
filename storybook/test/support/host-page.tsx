import { createRoot } from 'react-dom/client'
import { ToolGroup } from 'tool-confirm'
import { gitLog, hang, refOf, SCOPE } from '../../stories/support/calls.ts'
import { Cards, Gallery, galleryGiven } from '../../stories/support/gallery.tsx'
import { type Given, Stage } from '../../stories/support/stage.tsx'

const given: Given = (run, store) => {
  galleryGiven(run, store)
  void run.ask([gitLog], hang)
  void store.decide(refOf(gitLog), 'allow_once')
}

const hostContent = (
  <div data-host>
    <h2>Heading</h2>
    <p>
      Text with <a href="#top">a link</a> and <code>code</code>
    </p>
    <button type="button">Button</button>
    <textarea aria-label="Message" />
    <div hidden>Hidden</div>
  </div>
)

createRoot(document.querySelector('main')!).render(
  <Stage given={given} onRevokeRule={async () => {}}>
    {hostContent}
    <Gallery />
    <Cards requests={[gitLog]} />
    <ToolGroup scope={SCOPE} calls={[]} defaultOpen>
      {hostContent}
    </ToolGroup>
  </Stage>,
)
