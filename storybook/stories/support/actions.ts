import { screen, userEvent } from 'storybook/test'

/** Presses the first button with this name, once there is one. */
export async function press(name: string | RegExp): Promise<void> {
  const [first] = await screen.findAllByRole('button', { name })
  await userEvent.click(first!)
}
