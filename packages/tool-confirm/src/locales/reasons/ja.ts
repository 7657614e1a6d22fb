import type { ReasonCode } from '../../core/reasons.ts'

/** Each reason in Japanese. Model-translated, and not checked by a native speaker. */
export const reasons: Record<ReasonCode, string> = {
  "The server's policy denies this tool.": 'このアプリではこのツールは許可されていません。',
  "The server's policy denies this call.": 'このアプリではこの呼び出しは許可されていません。',
  'The server\'s policy denies calls that match "{pattern}".':
    'このアプリでは「{pattern}」のような呼び出しは許可されていません。',
  'The review denied it.': 'アプリがこの呼び出しを確認し、拒否しました。',
  'The review failed:': 'アプリが確認できなかったため、安全のために拒否しました。',
  'This tool is hidden in this run.': 'このツールはここでは使えません。',
  'It needs approval, and this run has no approver.':
    '承認が必要ですが、ここでは誰にも確認できません。',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    '承認が必要ですが、別のツールの内部からの呼び出しのため、誰にも確認できません。',
  'The user already denied this same call {times} times. Do not send it again.':
    '同じ呼び出しがすでに {times} 回拒否されています。',
  'The user has blocked this tool for this session, so it did not run.':
    'このツールはこのチャットでブロックされているため、実行されませんでした。',
  "The user's rules kept changing while it was being checked.":
    '確認中にルールが繰り返し変更されました。',
  'Too many calls are waiting:': '承認待ちの呼び出しが多すぎます。先にいくつか回答してください。',
  'The calls that are waiting are too large together:':
    '承認待ちの呼び出しの合計サイズが大きすぎます。先にいくつか回答してください。',
  'The arguments are larger than {limit}.': 'この呼び出しは大きすぎます。',
  'The arguments nest deeper than {limit}.': 'この呼び出しは複雑すぎて確認できません。',
  'The arguments hold more objects and arrays than {limit}.':
    'この呼び出しは項目が多すぎて確認できません。',
  'It was allowed, but was not used in time.': '許可されましたが、期限内に使用されませんでした。',
  'It was not answered.': '回答がありませんでした。',
  "This tool now needs a second person's approval.":
    'このツールには別の人の承認が必要になりました。',
  'This tool now needs approval for every call.':
    'このツールは呼び出しごとに承認が必要になりました。',
  'This call now needs approval.': 'この呼び出しには承認が必要になりました。',
  'The rule that allowed it was revoked.': '許可していたルールが取り消されました。',
  'The server process that was waiting for this call is gone.':
    'この呼び出しの待機中に、サーバーが再起動または停止しました。',
  'The server has no record of this approval.': 'サーバーにこの承認の記録がありません。',
  'The store lost its record.': 'サーバーからこの呼び出しの記録が失われました。',
  'The approval store failed:': 'サーバーが記録にアクセスできませんでした。',
  'The request could not be shown:': 'リクエストを表示できませんでした：',
  'The call was refused, so the tool did not run.':
    '呼び出しが拒否されたため、ツールは実行されませんでした。',
  'The call was cancelled, so the tool did not run.':
    '呼び出しがキャンセルされたため、ツールは実行されませんでした。',
  'The approval expired, so the tool did not run.':
    '承認の期限が切れたため、ツールは実行されませんでした。',
  'It has not been approved yet.': 'まだ承認されていません。',
  'The call is not valid.': 'アプリがこの呼び出しを解釈できませんでした。',
  'The tool is no longer available, so it did not run.':
    'このツールは利用できなくなったため、実行されませんでした。',
  'The turn was stopped.': '応答は停止されました。',
  'The turn ended first.': 'その前に応答が終了しました。',
  'The connection to the chat was closed.': 'チャットとの接続が切れました。',
  'The server is shutting down.': 'サーバーが停止処理中でした。',
  'The agent withdrew this call.': 'エージェントがこの呼び出しを取り下げました。',
  'It was withdrawn.': '呼び出しは取り下げられました。',
  'Who must approve it changed while it waited. Ask again.':
    '待機中に承認者が変更されました。もう一度依頼してください。',
  'A newer message took its place.': '新しいメッセージに置き換えられました。',
  'The tool failed.': 'ツールの実行に失敗しました。',
  'Something went wrong on the server.': 'サーバーで問題が発生しました。',
  'The tool ran, but its result cannot be shown.':
    'ツールは実行されましたが、結果を表示できません。',
  'You are not signed in.': 'サインインしていません。',
  'Only someone else, with the role {roles}, can allow this call.':
    'この呼び出しを許可できるのは、ロール {roles} を持つ別の人だけです。',
  'This call cannot be remembered. Use allow_once.':
    'この呼び出しは記憶できません。今回のみ許可してください。',
  'The rule that allowed it is used up.': 'この呼び出しを許可したルールは、回数を使い切りました。',
  'This answer takes no reach and no times.': 'この回答は、範囲や回数を付けて記憶できません。',
  'reach must be "tool" or "exact", or name arguments once under any or upTo.':
    'ルールの対象がはっきりしません。',
  'This call has no argument "{name}".': 'この呼び出しに「{name}」という項目はありません。',
  '"{name}" and its limit must be numbers, and the limit 0 or more.':
    '「{name}」にその上限は設定できません。上限は数値の項目に、0 以上で設定します。',
  'This app does not let a rule for this tool reach that far.':
    'このアプリでは、このツールにそこまで広いルールを設定できません。',
  'times must be a whole number from 1 to {max}.': '回数は 1 から {max} までの整数にしてください。',
  'This chat has moved on. Reload it.': 'このチャットは先に進んでいます。再読み込みしてください。',
  'The answer is for another tool or other arguments than the approval.':
    '回答が承認待ちの呼び出しと一致しません。',
  'The reason is longer than {limit}.': '理由が長すぎます。{limit} 文字以内にしてください。',
  'The body is larger than {limit} allows.': '回答が大きすぎて送信できません。',
  'The edited arguments are not valid:': '変更内容が無効です：',
  'validate refused them': 'アプリが変更を受け付けませんでした。',
  'The edited arguments were refused.': '変更は受け付けられませんでした。',
  'The review denied them.': 'アプリが変更を確認し、拒否しました。',
  "They would need a second person's approval.": 'この変更には別の人の承認が必要になります。',
  'A second person decides a call as it is.': '別の人が判断する呼び出しは編集できません。',
  'This needs a value.': '値を入力してください。',
  'The tool does not take this argument.': 'このツールはこの項目を受け付けません。',
  'The tool does not take this value.': 'このツールはこの値を受け付けません。',
  'This must be one of {values}.': '{values} のいずれかにしてください。',
  'This must be at least {limit}.': '{limit} 以上にしてください。',
  'This must be more than {limit}.': '{limit} より大きい値にしてください。',
  'This must be at most {limit}.': '{limit} 以下にしてください。',
  'This is too short.': '短すぎます。',
  'This is too long.': '長すぎます。',
  'This call cannot be edited.': 'この呼び出しは編集できません。',
  'The request is not valid.': 'サーバーがこのアプリのリクエストを解釈できませんでした。',
  'No reply': '応答がありませんでした。',
  'Malformed reply to GET {detail}.': 'サーバーの応答の形式が正しくありません。',
  'The thread has moved on.': 'チャットは先に進んでいます。',
  'The thread is busy.': 'チャットは処理中です。',
  'This chat cannot withdraw an earlier request, so it still waits.':
    'このチャットでは以前のリクエストを取り下げられないため、承認待ちのままです。',
  'The resumed run did not finish.': '応答が途中で途切れました。',
  'An Allow may already have reached the server. Another answer could run a tool twice, so none is sent. If this chat stays stuck, start a new one.':
    '「許可」がすでにサーバーに届いている可能性があります。もう一度回答するとツールが 2 回実行されるおそれがあるため、回答は送信されません。このチャットが進まない場合は、新しいチャットを始めてください。',
  'Two calls in this message share one id.': 'このメッセージの 2 つの呼び出しを区別できません。',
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
  'This app cannot answer this request, only turn it down:':
    'このアプリはこのリクエストに回答できず、拒否することしかできません：',
  'The decision is unknown, or is not one that this request offers.':
    'この呼び出しではその回答を選べません。',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'このブラウザーに保存されたルールを読み取れません。適用せず、そのまま残しています。',
  'A rule could not be stored, and ends on reload: {detail}.':
    'ルールを保存できませんでした。再読み込みすると失われます。',
  'A rule could not be removed, and returns on reload: {detail}.':
    'ルールを削除できませんでした。再読み込みすると元に戻ります。',
}
