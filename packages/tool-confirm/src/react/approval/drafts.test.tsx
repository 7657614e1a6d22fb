import { screen, within } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { expect, test } from 'vitest'
import {
  button,
  choice,
  command,
  openEditor,
  panel,
  scope,
  setUp,
} from '../../../test/react-kit.tsx'
import { ToolConfirmationControls, ToolGroup } from '../../index.ts'

const calls = [{ approvalId: 'a' }, { approvalId: 'b' }]
const group = (
  <ToolGroup scope={scope} calls={calls}>
    {calls.map((call) => (
      <ToolConfirmationControls key={call.approvalId} scope={scope} {...call} />
    ))}
  </ToolGroup>
)

async function withMoreOpen() {
  const kit = setUp(group)
  for (const id of 'ab')
    await kit.ask(command(id, 'ls', { accepts: { reason: true, editedArgs: true } }))
  await user.click(within(panel('a')).getByRole('button', { name: /^More/ }))
  return { ...kit, answers: () => kit.send.mock.calls.flatMap(([answers]) => answers) }
}

test('Allow all leaves a call waiting while its edit is open', async () => {
  const { sent } = await withMoreOpen()
  await openEditor()
  await user.click(button('Allow all'))
  expect(sent()).toEqual(['b allow_once'])
  expect(panel('a')).toHaveAttribute('data-status', 'pending')
  expect(screen.queryByRole('alert')).toBeNull()
})

test('Deny all sends each call’s own typed reason', async () => {
  const { answers } = await withMoreOpen()
  await user.type(screen.getByRole('textbox'), 'Too slow')
  await user.click(button('Deny all'))
  expect(answers().map(({ reason }) => reason)).toEqual(['Too slow', undefined])
})

test('a reason outlives its card, shows when that returns, and is sent', async () => {
  const { answers, show } = await withMoreOpen()
  await user.type(screen.getByRole('textbox'), 'Too slow')
  show(null)
  show(group)
  expect(screen.getByRole('textbox')).toHaveValue('Too slow')
  await user.click(choice('a', 'deny_once'))
  expect(answers()[0].reason).toBe('Too slow')
})

test('an open edit outlives its card, takes no focus when that returns, and is what runs', async () => {
  const { answers, show } = await withMoreOpen()
  await openEditor()
  await user.clear(screen.getByLabelText('Command'))
  await user.paste('pwd')
  show(null)
  show(group)
  expect(document.body).toHaveFocus()
  await user.click(choice('a', 'allow_once'))
  await user.click(button('Allow with these changes'))
  expect(answers().map(({ editedArgs }) => editedArgs)).toEqual([{ command: 'pwd' }])
})
