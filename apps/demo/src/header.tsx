import { Check, Moon, SquarePen, Sun } from 'lucide-react'
import type { ReactElement } from 'react'
import { LanguagePicker, type LanguagePickerProps } from './language-picker.tsx'
import { toggleTheme } from './theme.ts'

const VIEWS = ['Chat', 'Tools', 'Server'] as const

/** The one column that a narrow screen shows. */
export type View = (typeof VIEWS)[number]

interface HeaderProps extends LanguagePickerProps {
  view: View
  waiting: number
  onView: (view: View) => void
  onNewChat: () => void
}

/** The top bar. On a narrow screen it also switches between the three columns. */
export function Header({ view, waiting, onView, onNewChat, ...picker }: HeaderProps): ReactElement {
  return (
    <header className="border-b">
      <div className="flex h-13 items-center gap-2.5 ps-4 pe-3">
        <span className="grid size-6 place-items-center rounded-[7px] bg-ink text-page">
          <Check className="size-3.5 stroke-3" />
        </span>
        <h1 className="text-[15px] font-semibold tracking-tight whitespace-nowrap">tool-confirm</h1>
        <p className="ms-1.5 border-s ps-4 text-[13px] text-soft max-md:hidden">
          A scripted agent behind a real approval gate
        </p>
        {import.meta.env.MODE === 'site' && (
          <a
            href="storybook/"
            className="text-[13px] text-soft underline hover:text-ink max-sm:hidden"
          >
            Storybook
          </a>
        )}
        <div className="ms-auto -me-2">
          <LanguagePicker {...picker} />
        </div>
        <button
          type="button"
          aria-label="Switch between light and dark"
          onClick={toggleTheme}
          className="grid size-8 place-items-center rounded-lg text-soft hover:bg-wash hover:text-ink"
        >
          <Moon className="dark:hidden" />
          <Sun className="hidden dark:block" />
        </button>
        <button
          type="button"
          onClick={onNewChat}
          className="-ms-1 flex h-8 items-center gap-1.5 rounded-lg border bg-raised px-2.5 text-[13px] font-medium whitespace-nowrap shadow-xs hover:bg-wash"
        >
          <SquarePen className="size-3.5" />
          New chat
        </button>
      </div>
      <nav aria-label="Views" className="-mb-px flex gap-1 px-2 lg:hidden">
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === view}
            onClick={() => onView(name)}
            className="flex h-9 items-center gap-1.5 border-b-2 border-transparent px-2 text-[13px] font-medium text-soft -outline-offset-2 aria-current:border-ink aria-current:text-ink"
          >
            {name}
            {name === 'Chat' && view !== name && waiting > 0 && (
              <span className="rounded-full bg-accent px-1.5 text-xs text-page">
                {waiting} waiting
              </span>
            )}
          </button>
        ))}
      </nav>
    </header>
  )
}
