import type { Sentence } from '../../react/labels/sentences.ts'

/** The fixed sentences in Japanese. Model-translated, and not checked by a native speaker. */
export const sentences: Record<Sentence, string> = {
  "The server's policy denies this tool.": 'サーバーのポリシーでこのツールは禁止されています。',
  "The server's policy denies this call.": 'サーバーのポリシーでこの呼び出しは禁止されています。',
  'The server\'s policy denies calls that match "{pattern}".':
    'サーバーのポリシーで「{pattern}」に一致する呼び出しは禁止されています。',
  'The review denied it.': '審査で拒否されました。',
  'The review failed:': '審査に失敗しました：',
  'This tool is hidden in this run.': 'この実行ではこのツールは非表示です。',
  'It needs approval, and this run has no approver.':
    '承認が必要ですが、この実行には承認者がいません。',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    '承認が必要ですが、別のツールの内部からの呼び出しのため、誰にも確認できません。',
  'The user already denied this same call {times} times. Do not send it again.':
    '同じ呼び出しがすでに {times} 回拒否されています。',
  'The user has blocked this tool for this session, so it did not run.':
    'このツールはこのチャットでブロックされているため、実行されませんでした。',
  "The user's rules kept changing while it was being checked.":
    '確認中にルールが繰り返し変更されました。',
  'Too many calls are waiting:': '承認待ちの呼び出しが多すぎます：',
  'The calls that are waiting are too large together:':
    '承認待ちの呼び出しの合計サイズが大きすぎます：',
  'The arguments are larger than {limit}.': '引数が {limit} を超えています。',
  'The arguments nest deeper than {limit}.': '引数の入れ子が {limit} を超えています。',
  'The arguments hold more objects and arrays than {limit}.':
    '引数のオブジェクトと配列の数が {limit} を超えています。',
  'It was allowed, but was not used in time.': '許可されましたが、期限内に使用されませんでした。',
  'It was not answered.': '回答がありませんでした。',
  "This tool now needs a second person's approval.":
    'このツールには別の人の承認が必要になりました。',
  'This tool now needs approval for every call.':
    'このツールは呼び出しごとに承認が必要になりました。',
  'This call now needs approval.': 'この呼び出しには承認が必要になりました。',
  'The rule that allowed it was revoked.': '許可していたルールが取り消されました。',
  'The server process that was waiting for this call is gone.':
    'この呼び出しを待っていたサーバープロセスは終了しました。',
  'The server has no record of this approval.': 'サーバーにこの承認の記録がありません。',
  'The store lost its record.': 'ストアから記録が失われました。',
  'The approval store failed:': '承認ストアでエラーが発生しました：',
  'The request could not be shown:': 'リクエストを表示できませんでした：',
  'The call was refused, so the tool did not run.':
    '呼び出しが拒否されたため、ツールは実行されませんでした。',
  'The call was cancelled, so the tool did not run.':
    '呼び出しがキャンセルされたため、ツールは実行されませんでした。',
  'The approval expired, so the tool did not run.':
    '承認の期限が切れたため、ツールは実行されませんでした。',
  'You are not signed in.': 'サインインしていません。',
  'Only someone else, with the role {roles}, can allow this call.':
    'この呼び出しを許可できるのは、ロール {roles} を持つ別の人だけです。',
  'This call cannot be remembered. Use allow_once.':
    'この呼び出しは記憶できません。今回のみ許可してください。',
  'This chat has moved on. Reload it.': 'このチャットは先に進んでいます。再読み込みしてください。',
  'The answer is for another tool or other arguments than the approval.':
    '回答のツールまたは引数がリクエストと一致しません。',
  'The reason is longer than {limit}.': '理由が {limit} を超えています。',
  'The body is larger than {limit} allows.': '回答のサイズが {limit} の上限を超えています。',
  'The edited arguments are not valid:': '編集した引数が無効です：',
  'validate refused them': 'アプリが受け付けませんでした。',
  'The edited arguments were refused.': '編集した引数は受け付けられませんでした。',
  'The review denied them.': '審査で拒否されました。',
  "They would need a second person's approval.": '別の人の承認が必要になります。',
  'A second person decides a call as it is.': '別の人が判断する呼び出しは編集できません。',
  'No reply': '応答がありません',
  'Malformed reply to GET {detail}.': 'サーバーの応答の形式が正しくありません。',
  'The turn was stopped.': 'ターンは停止されました。',
  'The thread has moved on.': 'チャットは先に進んでいます。',
  'The thread is busy.': 'チャットは処理中です。',
  'The resumed run did not finish.': '再開した実行が完了しませんでした。',
  'Two calls in this message share one id.':
    'このメッセージの 2 つの呼び出しが同じ ID を持っています。',
  'Nothing was sent: {tool} needs an answer.':
    '何も送信されていません：{tool} への回答が必要です。',
  'The edit was not sent: {path} must be of type {type}.':
    '編集は送信されていません：{path} は {type} 型である必要があります。',
  'The edit was not sent: {path} must have "{name}".':
    '編集は送信されていません：{path} には「{name}」が必要です。',
  'The edit was not sent: {path} must be one of {values}.':
    '編集は送信されていません：{path} は {values} のいずれかである必要があります。',
  'The edit was not sent: {path} is not an argument of this tool.':
    '編集は送信されていません：{path} はこのツールの引数ではありません。',
  'Codex did not say what it would change, so this cannot be allowed.':
    'Codex が変更内容を示していないため、許可できません。',
  'The decision is unknown, or is not one that this request offers.':
    '不明な決定か、このリクエストでは選べない決定です。',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    '「{key}」のルールを読み取れません。適用せず、そのまま残しています。',
  'A rule could not be stored, and ends on reload: {detail}.':
    'ルールを保存できませんでした。再読み込みすると失われます。',
  'A rule could not be removed, and returns on reload: {detail}.':
    'ルールを削除できませんでした。再読み込みすると元に戻ります。',
}
