import { createRoot } from 'react-dom/client'
import { ToolGroup } from 'tool-confirm'
import { richPreview } from 'tool-confirm/cards'
import { call, gitLog, SCOPE } from '../../stories/support/calls.ts'
import { cardsOf, gallery, galleryGiven } from '../../stories/support/gallery.tsx'
import { Page } from '../../stories/support/page.tsx'
import { Stage } from '../../stories/support/stage.tsx'
import { ask, decide, draft, hang } from '../../stories/support/steps.ts'

const args = { to: ['a@x.test'], at: '2027-01-04T08:00Z', rush: true, items: [{ sku: 'A', n: 1 }] }
const order = call('order', 'place_order', args)
const edited = call('edited', 'place_order', args)
const given = [
  ...galleryGiven,
  ask(gitLog, hang),
  decide(gitLog, 'allow_once'),
  ask(order),
  ask(edited),
  draft(edited, { editing: true }),
]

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
      {cardsOf(gitLog, order, edited)}
      <ToolGroup scope={SCOPE} calls={[]} defaultOpen>
        {hostContent}
      </ToolGroup>
    </Stage>
  </Page>,
)
