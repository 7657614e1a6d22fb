import { createRoot } from 'react-dom/client'
import { ToolGroup } from 'tool-confirm'
import { richPreview } from 'tool-confirm/cards'
import { gitLog, SCOPE } from '../../stories/support/calls.ts'
import { cardsOf, gallery, galleryGiven } from '../../stories/support/gallery.tsx'
import { Page } from '../../stories/support/page.tsx'
import { Stage } from '../../stories/support/stage.tsx'
import { ask, decide, hang } from '../../stories/support/steps.ts'

const given = [...galleryGiven, ask(gitLog, hang), decide(gitLog, 'allow_once')]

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
  <Page>
    <Stage given={given} settings={{ preview: richPreview }} onRevokeRule={async () => {}}>
      {hostContent}
      {gallery}
      {cardsOf(gitLog)}
      <ToolGroup scope={SCOPE} calls={[]} defaultOpen>
        {hostContent}
      </ToolGroup>
    </Stage>
  </Page>,
)
