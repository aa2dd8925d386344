<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. The glossary is in README.md. -->
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message>
        <source>threw %1</source>
        <translation>%1 をスロー</translation>
    </message>
    <message>
        <source>tail call</source>
        <translation>末尾呼び出し</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>entry only</source>
        <translation>開始のみ</translation>
    </message>
    <message>
        <source>end not seen</source>
        <translation>終了は未検出</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>結果: %1</translation>
    </message>
    <message>
        <source>Caller: %1</source>
        <translation>呼び出し元: %1</translation>
    </message>
    <message>
        <source>Took %1, self %2</source>
        <translation>所要時間 %1、セルフ %2</translation>
    </message>
    <message>
        <source>Began at %1 on %2</source>
        <translation>%1 に %2 で開始</translation>
    </message>
    <message>
        <source>The last of %1 identical calls in a row</source>
        <translation>%1 回連続した同一の呼び出しの最後</translation>
    </message>
    <message>
        <source>Recording.</source>
        <translation>記録中です。</translation>
    </message>
    <message>
        <source>Started at %1 by %2</source>
        <translation>%1 に %2 が開始</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>モード: %1</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>フィルター: %1</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>呼び出し回数: %1</translation>
    </message>
    <message>
        <source>  kept: %1</source>
        <translation>  保持: %1</translation>
    </message>
    <message>
        <source>  overwritten by newer ones: %1</source>
        <translation>  新しい呼び出しで上書き: %1</translation>
    </message>
    <message>
        <source>  left out by the filter: %1</source>
        <translation>  フィルターで除外: %1</translation>
    </message>
    <message>
        <source>  lost: %1</source>
        <translation>  欠落: %1</translation>
    </message>
    <message>
        <source>  whose end was not seen: %1</source>
        <translation>  終了が未検出: %1</translation>
    </message>
    <message>
        <source>Methods: %1</source>
        <translation>メソッド数: %1</translation>
    </message>
    <message>
        <source>  probed: %1</source>
        <translation>  プローブ設置済み: %1</translation>
    </message>
    <message>
        <source>  not compiled yet: %1</source>
        <translation>  未コンパイル: %1</translation>
    </message>
    <message>
        <source>  refused: %1</source>
        <translation>  拒否: %1</translation>
    </message>
    <message>
        <source>Refused %1: %2</source>
        <translation>%1 を拒否: %2</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>FlamePainter</name>
    <message>
        <source>All traced time</source>
        <translation>トレースした全時間</translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>not traced</source>
        <translation>トレース対象外</translation>
    </message>
    <message>
        <source>%1, self %2</source>
        <translation>%1、セルフ %2</translation>
    </message>
</context>
<context>
    <name>InspectorRows</name>
    <message>
        <source>Active</source>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
</context>
<context>
    <name>LanguageNotice</name>
    <message>
        <source>To change the language, choose Quit in the File menu and start the workbench again.</source>
        <translation>言語を変更するには、「ファイル」メニューの「終了」を選び、ワークベンチをもう一度起動してください。</translation>
    </message>
</context>
<context>
    <name>LoadScene</name>
    <message>
        <source>Load Scene</source>
        <translation>シーンをロード</translation>
    </message>
    <message>
        <source>Load one of the scenes in the game&apos;s build.</source>
        <translation>ゲームのビルドに含まれるシーンをロードします。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>ロード</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Its name, path or build index</source>
        <translation>名前、パス、またはビルドインデックス</translation>
    </message>
    <message>
        <source>Keep the scenes that are loaded</source>
        <translation>ロード済みのシーンを残す</translation>
    </message>
    <message>
        <source>Load “%1” in place of every loaded scene?

Their objects are destroyed. This cannot be undone.</source>
        <translation>ロード済みのすべてのシーンを「%1」に置き換えますか？

それらのオブジェクトは破棄されます。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Replace Scenes</source>
        <translation>シーンを置き換える</translation>
    </message>
</context>
<context>
    <name>ObjectRow</name>
    <message>
        <source>Assets and hidden objects</source>
        <translation>アセットと非表示のオブジェクト</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>active</source>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>asset</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>非アクティブ</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>discovery</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>tracing</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>invocation</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>destructive</source>
        <translation>破壊的操作</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>scripting</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>runtime_timeout</source>
        <translation>実行タイムアウト</translation>
    </message>
    <message>
        <source>test_filter_no_match</source>
        <translation>一致するテストなし</translation>
    </message>
    <message>
        <source>no_tests</source>
        <translation>テストなし</translation>
    </message>
    <message>
        <source>in_progress</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>infrastructure_error</source>
        <translation>テスト環境のエラー</translation>
    </message>
    <message>
        <source>unity_unproven</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>values</source>
        <translation>引数、結果、時間</translation>
    </message>
    <message>
        <source>timing</source>
        <translation>時間のみ</translation>
    </message>
    <message>
        <source>count</source>
        <translation>回数のみ</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>assert</source>
        <translation>アサート</translation>
    </message>
    <message>
        <source>exception</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>note</source>
        <translation>補足</translation>
    </message>
    <message>
        <source>doctor</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行状態</translation>
    </message>
    <message>
        <source>support</source>
        <translation>対応状況</translation>
    </message>
    <message>
        <source>Not permitted</source>
        <translation>権限がありません</translation>
    </message>
    <message>
        <source>Invalid input</source>
        <translation>入力が無効です</translation>
    </message>
    <message>
        <source>A choice is needed</source>
        <translation>対象の指定が必要です</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>ビジー状態です</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>結果は不明です</translation>
    </message>
    <message>
        <source>Result too large</source>
        <translation>結果が大きすぎます</translation>
    </message>
    <message>
        <source>Target unreachable</source>
        <translation>ターゲットに到達できません</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>The object is gone</source>
        <translation>オブジェクトはもう存在しません</translation>
    </message>
    <message>
        <source>The value has changed</source>
        <translation>値が変更されています</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>利用できません</translation>
    </message>
    <message>
        <source>Cannot read</source>
        <translation>読み取れません</translation>
    </message>
    <message>
        <source>Cannot write</source>
        <translation>書き込めません</translation>
    </message>
    <message>
        <source>The Editor is in Play Mode</source>
        <translation>エディターは再生モードです</translation>
    </message>
    <message>
        <source>A scene has unsaved changes</source>
        <translation>シーンに未保存の変更があります</translation>
    </message>
    <message>
        <source>The scripts do not compile</source>
        <translation>スクリプトをコンパイルできません</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Script error</source>
        <translation>スクリプトエラー</translation>
    </message>
</context>
<context>
    <name>TimelineLayout</name>
    <message>
        <source>%1 frames from number %2; the longest took %3</source>
        <translation>フレーム %2 からの %1 フレーム。最長は %3</translation>
    </message>
    <message>
        <source>Frame %1 took %2</source>
        <translation>フレーム %1 の所要時間は %2</translation>
    </message>
    <message>
        <source>Several methods</source>
        <translation>複数のメソッド</translation>
    </message>
    <message>
        <source>%1 calls within %2; zoom in to part them</source>
        <translation>%2 の間に %1 回の呼び出し。拡大すると個別に表示されます</translation>
    </message>
    <message>
        <source>%1 of them threw</source>
        <translation>うち %1 回が例外をスロー</translation>
    </message>
    <message>
        <source>It threw</source>
        <translation>例外をスロー</translation>
    </message>
    <message>
        <source>One of %1 here; zoom in to part them</source>
        <translation>ここにある %1 件のうちの 1 件。拡大すると個別に表示されます</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>時刻 %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>スレッド %1</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Client calls</source>
        <translation>クライアントの呼び出し</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>Frame %1, %2</source>
        <translation>フレーム %1、%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>TraceFacts</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Value</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Use digits alone, as in 1200.</source>
        <translation>「%1」は整数ではありません。1200 のように半角数字だけで入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Use a decimal point, as in 0.5.</source>
        <translation>「%1」は数値ではありません。0.5 のように小数点にはピリオドを使ってください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::AccessPanel</name>
    <message>
        <source>No system keychain is available, so the workbench keeps no token and no passphrase.</source>
        <translation>システムのキーチェーンを利用できないため、ワークベンチはトークンもパスフレーズも保存しません。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ApprovalPrompt</name>
    <message>
        <source>Allow once</source>
        <translation>今回のみ許可</translation>
    </message>
    <message>
        <source>Allow this call</source>
        <translation>この呼び出しを許可</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>A client asks for permission</source>
        <translation>クライアントが許可を求めています</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要な権限</translation>
    </message>
    <message>
        <source>For 5 Minutes</source>
        <translation>5 分間</translation>
    </message>
    <message>
        <source>For an Hour</source>
        <translation>1 時間</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>This game, tool and arguments, for this token or else for every client that comes the same way. The Permission Matrix lists such calls.</source>
        <translation>このゲーム、ツール、引数の組み合わせを、このトークンに対して (トークンがなければ同じ経路のすべてのクライアントに対して) 許可します。該当する呼び出しは「権限マトリックス」に表示されます。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 を実行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Refused in %1 s</source>
        <translation>%1 秒後に自動で拒否</translation>
    </message>
    <message>
        <source>%1 · %2 more waiting</source>
        <translation>%1 · ほかに %2 件が待機中</translation>
    </message>
</context>
<context>
    <name>playscope::app::ApprovedCallModel</name>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
</context>
<context>
    <name>playscope::app::ArgumentEditor</name>
    <message>
        <source>A copied value or reference, or JSON; empty is null</source>
        <translation>コピーした値や参照、または JSON。空欄は null</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>default</source>
        <translation>デフォルト</translation>
    </message>
</context>
<context>
    <name>playscope::app::AuditModel</name>
    <message>
        <source>%1 reads came too fast to be listed here. Change the filter to load them.</source>
        <translation>%1 件の読み取りは頻度が高すぎて表示できませんでした。フィルターを変更すると読み込まれます。</translation>
    </message>
    <message>
        <source>#%1  %2  %3</source>
        <translation>#%1  %2  %3</translation>
    </message>
    <message>
        <source>Client: %1 (%2)</source>
        <translation>クライアント: %1 (%2)</translation>
    </message>
    <message>
        <source>Result: %1, %2, %3 ms</source>
        <translation>結果: %1、%2、%3 ms</translation>
    </message>
    <message>
        <source>Target: %1 (%2)</source>
        <translation>ターゲット: %1 (%2)</translation>
    </message>
    <message>
        <source>Summary: %1</source>
        <translation>概要: %1</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>引数: %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>要求元</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更済み</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>成功</translation>
    </message>
</context>
<context>
    <name>playscope::app::AuditPanel</name>
    <message>
        <source>Audit log</source>
        <translation>監査ログ</translation>
    </message>
    <message>
        <source>&amp;Follow New Entries</source>
        <translation>新しいエントリーを追従(&amp;F)</translation>
    </message>
    <message>
        <source>Load &amp;Older Entries</source>
        <translation>古いエントリーを読み込む(&amp;O)</translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation>エントリーを絞り込む</translation>
    </message>
    <message>
        <source>Show Every &amp;Client</source>
        <translation>すべてのクライアントを表示(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xport the Matching Entries…</source>
        <translation>一致するエントリーをエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Retention…</source>
        <translation>保持設定(&amp;R)…</translation>
    </message>
    <message>
        <source>Selected entry</source>
        <translation>選択したエントリー</translation>
    </message>
    <message>
        <source>&amp;Hide Details</source>
        <translation>詳細を隠す(&amp;H)</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 のみ</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>表示するエントリー</translation>
    </message>
    <message>
        <source>All but my reads</source>
        <translation>自分の読み取り以外</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Refusals and errors</source>
        <translation>拒否とエラー</translation>
    </message>
    <message>
        <source>Time to show</source>
        <translation>表示する期間</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>過去 1 時間</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>過去 1 日</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>過去 1 週間</translation>
    </message>
    <message>
        <source>Export the Matching Entries</source>
        <translation>一致するエントリーをエクスポート</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>Wrote %1. Entries: %2.</source>
        <translation>%1 を書き込みました。エントリー数: %2。</translation>
    </message>
    <message>
        <source>Audit Retention</source>
        <translation>監査ログの保持設定</translation>
    </message>
    <message>
        <source>How many of the newest entries of each kind are kept, and for how long. Any others are deleted at once.</source>
        <translation>種類ごとに、最新のエントリーを何件、どのくらいの期間保持するかを指定します。それ以外はただちに削除されます。</translation>
    </message>
    <message>
        <source>Keep These</source>
        <translation>この設定で保持</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Newest %1</source>
        <translation>最新の %1 件</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>全 %1 件</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>呼び出しはまだありません</translation>
    </message>
    <message>
        <source>Your edits, and every call of an MCP client, are listed here.</source>
        <translation>自分の編集と、MCP クライアントのすべての呼び出しがここに表示されます。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Clear the filter, or choose Everything.</source>
        <translation>フィルターをクリアするか、「すべて」を選択してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::Banner</name>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>playscope::app::Bookmarks</name>
    <message>
        <source>Bookmarked %1.</source>
        <translation>%1 をブックマークしました。</translation>
    </message>
    <message>
        <source>Removed the bookmark of %1.</source>
        <translation>%1 のブックマークを削除しました。</translation>
    </message>
    <message>
        <source>The bookmark %1 cannot be opened. %2</source>
        <translation>ブックマーク %1 を開けません。%2</translation>
    </message>
    <message>
        <source>%1 bookmarks the selected object or type</source>
        <translation>%1 で、選択したオブジェクトや型をブックマークします</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>playscope::app::BundleDialog</name>
    <message>
        <source>Add &amp;values from games: log messages, arguments and traced calls</source>
        <translation>ゲームの値 (ログメッセージ、引数、トレースした呼び出し) を含める(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Diagnostic Bundle</source>
        <translation>診断バンドル</translation>
    </message>
    <message>
        <source>This is exactly what will be saved. Tokens, keys and your home folder have been taken out. Untick a file to leave it out.</source>
        <translation>保存されるのは、ここに表示されている内容そのものです。トークン、鍵、ホームフォルダーのパスは取り除かれています。除外するファイルはチェックを外してください。</translation>
    </message>
    <message>
        <source>Files of the bundle</source>
        <translation>バンドル内のファイル</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Content of the file</source>
        <translation>ファイルの内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Save the Bundle</source>
        <translation>バンドルを保存</translation>
    </message>
    <message>
        <source>ZIP archive</source>
        <translation>ZIP アーカイブ</translation>
    </message>
    <message>
        <source>Gathering…</source>
        <translation>収集中…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
</context>
<context>
    <name>playscope::app::BytesPanel</name>
    <message>
        <source>Decoded tree</source>
        <translation>デコードしたツリー</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>ツリー(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>テキスト(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hex</source>
        <translation>16 進数(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Decode Again</source>
        <translation>再デコード(&amp;D)</translation>
    </message>
    <message>
        <source>Decoded text</source>
        <translation>デコードしたテキスト</translation>
    </message>
    <message>
        <source>Bytes in hex</source>
        <translation>バイト列の 16 進表示</translation>
    </message>
    <message>
        <source>Cannot read the bytes</source>
        <translation>バイト列を読み取れません</translation>
    </message>
    <message>
        <source>No bytes yet</source>
        <translation>バイト列はまだありません</translation>
    </message>
    <message>
        <source>Choose View Bytes on a byte array in the Inspector.</source>
        <translation>インスペクターでバイト配列の「バイト列を表示」を選択してください。</translation>
    </message>
    <message>
        <source>Decoding…</source>
        <translation>デコード中…</translation>
    </message>
    <message>
        <source>The array is empty</source>
        <translation>配列は空です</translation>
    </message>
    <message>
        <source>%1 · %2 bytes</source>
        <translation>%1 · %2 バイト</translation>
    </message>
    <message>
        <source>%1 in %2 · %3 bytes, %4 inflated</source>
        <translation>%2 内の %1 · %3 バイト、展開後 %4</translation>
    </message>
    <message>
        <source>This is only the start. The Inspector lists every byte.</source>
        <translation>これは先頭部分だけです。すべてのバイトはインスペクターに表示されます。</translation>
    </message>
    <message>
        <source>Decode Again once the game has filled it.</source>
        <translation>ゲームがデータを入れたら「再デコード」してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallGraphPanel</name>
    <message>
        <source>&amp;Whole Graph</source>
        <translation>グラフ全体(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Trace the Callers</source>
        <translation>呼び出し元をトレース(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Fit to the Panel</source>
        <translation>パネルに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Show Ta&amp;bles</source>
        <translation>表を表示(&amp;B)</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Methods of the graph</source>
        <translation>グラフ内のメソッド</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>セルフ</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>呼び出し先</translation>
    </message>
    <message>
        <source>Callee</source>
        <translation>呼び出し先</translation>
    </message>
    <message>
        <source>Only the %1 busiest edges</source>
        <translation>負荷の高い %1 本のエッジのみ</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>%1 の周辺</translation>
    </message>
    <message>
        <source>Click a method to centre on it</source>
        <translation>メソッドをクリックすると中心に表示します</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The graph cannot be read</source>
        <translation>グラフを読み取れません</translation>
    </message>
    <message>
        <source>The graph cannot be drawn</source>
        <translation>グラフを描画できません</translation>
    </message>
    <message>
        <source>No calls of this method here</source>
        <translation>このメソッドの呼び出しはここにありません</translation>
    </message>
    <message>
        <source>Press Esc for the whole graph.</source>
        <translation>Esc キーでグラフ全体に戻ります。</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>呼び出しはまだありません</translation>
    </message>
    <message>
        <source>Callers appear as the game calls a traced method. A trace that only counts has none.</source>
        <translation>ゲームがトレース対象のメソッドを呼び出すと、呼び出し元が表示されます。回数のみのトレースには呼び出し元がありません。</translation>
    </message>
    <message>
        <source>No callers</source>
        <translation>呼び出し元なし</translation>
    </message>
    <message>
        <source>Trace it to see them.</source>
        <translation>トレースすると表示されます。</translation>
    </message>
    <message>
        <source>No traced callees</source>
        <translation>トレース対象の呼び出し先なし</translation>
    </message>
    <message>
        <source>Trace its type or namespace to see more.</source>
        <translation>型または名前空間をトレースすると、さらに表示されます。</translation>
    </message>
    <message>
        <source>Filter methods</source>
        <translation>メソッドを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallGraphView</name>
    <message>
        <source>Call graph</source>
        <translation>コールグラフ</translation>
    </message>
    <message>
        <source>%1
Not traced. Its context menu traces it.</source>
        <translation>%1
トレース対象外です。コンテキストメニューからトレースできます。</translation>
    </message>
    <message>
        <source>%1
Calls: %2
Total %3, self %4</source>
        <translation>%1
呼び出し回数: %2
合計 %3、セルフ %4</translation>
    </message>
    <message>
        <source>%1 → %2
Calls: %3
Total %4</source>
        <translation>%1 → %2
呼び出し回数: %3
合計 %4</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallModel</name>
    <message>
        <source>Time, s</source>
        <translation>時刻 (秒)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>スレッド</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallTable</name>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Position in the trace</source>
        <translation>トレース内の位置</translation>
    </message>
</context>
<context>
    <name>playscope::app::CaptureActions</name>
    <message>
        <source>&amp;Open a Capture…</source>
        <translation>キャプチャを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save a Capture…</source>
        <translation>キャプチャを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>比較(&amp;M)…</translation>
    </message>
    <message>
        <source>Chrome Trace for Perfetto</source>
        <translation>Perfetto 用の Chrome Trace</translation>
    </message>
    <message>
        <source>speedscope</source>
        <translation>speedscope</translation>
    </message>
    <message>
        <source>Calls as CSV</source>
        <translation>呼び出し (CSV)</translation>
    </message>
    <message>
        <source>Statistics as CSV</source>
        <translation>統計 (CSV)</translation>
    </message>
    <message>
        <source>Call Graph as DOT</source>
        <translation>コールグラフ (DOT)</translation>
    </message>
    <message>
        <source>Call Graph as SVG</source>
        <translation>コールグラフ (SVG)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Playscope capture</source>
        <translation>Playscope キャプチャ</translation>
    </message>
    <message>
        <source>Open a Capture</source>
        <translation>キャプチャを開く</translation>
    </message>
    <message>
        <source>Save a Capture</source>
        <translation>キャプチャを保存</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>%1 を書き込めませんでした。%2</translation>
    </message>
    <message>
        <source>Wrote %1 (%2).</source>
        <translation>%1 を書き込みました (%2)。</translation>
    </message>
    <message>
        <source>%1 was not written: %2. The file is at %3.</source>
        <translation>%1 を書き込めませんでした: %2。ファイルは %3 にあります。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ChangeModel</name>
    <message>
        <source>Undone</source>
        <translation>元に戻しました</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>By</source>
        <translation>実行者</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>playscope::app::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>&amp;Undo Change</source>
        <translation>変更を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo &amp;All</source>
        <translation>すべて元に戻す(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save as Edit Set…</source>
        <translation>編集セットとして保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>変更はありません</translation>
    </message>
    <message>
        <source>What you or a client changes in this game is listed here.</source>
        <translation>自分やクライアントがこのゲームに加えた変更がここに表示されます。</translation>
    </message>
    <message>
        <source>%1 of %2 changes</source>
        <translation>変更 %2 件中 %1 件</translation>
    </message>
    <message>
        <source>%1; %2 older ones are only in the audit log</source>
        <translation>%1。それより古い %2 件は監査ログにのみあります</translation>
    </message>
    <message>
        <source>Save as Edit Set</source>
        <translation>編集セットとして保存</translation>
    </message>
    <message>
        <source>Changes are kept by path, so that they can be made again in a later run. A set of the same name is replaced.</source>
        <translation>変更はパスで保存されるため、次回以降の実行でも適用できます。同じ名前のセットは置き換えられます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>All that are not undone</source>
        <translation>元に戻していない変更すべて</translation>
    </message>
    <message>
        <source>The selected ones (%1)</source>
        <translation>選択した変更 (%1)</translation>
    </message>
    <message>
        <source>Skipped “%1”: %2</source>
        <translation>「%1」をスキップしました: %2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Skipped Changes</source>
        <translation>スキップした変更</translation>
    </message>
    <message>
        <source>Filter changes</source>
        <translation>変更を絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientModel</name>
    <message>
        <source>Revoked</source>
        <translation>失効済み</translation>
    </message>
    <message>
        <source>Asking you</source>
        <translation>確認待ち</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続中</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>切断済み</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1 (%2 秒)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Last: %1 at %2</source>
        <translation>前回: %1 (%2)</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>HTTP from %1</source>
        <translation>%1 からの HTTP</translation>
    </message>
    <message>
        <source>%1, MCP revision %2</source>
        <translation>%1、MCP リビジョン %2</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>処理内容</translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientSetupPanel</name>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>hosted</source>
        <translation>ホスト型</translation>
    </message>
    <message>
        <source>set up</source>
        <translation>設定済み</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>MCP clients</source>
        <translation>MCP クライアント</translation>
    </message>
    <message>
        <source>Looking for clients…</source>
        <translation>クライアントを検索中…</translation>
    </message>
    <message>
        <source>No list of clients</source>
        <translation>クライアントの一覧を取得できません</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>It has an entry named playscope, but for another installation or home.</source>
        <translation>playscope という名前のエントリーがありますが、別のインストールまたはホーム用です。</translation>
    </message>
    <message>
        <source>It is set up to use this Playscope.</source>
        <translation>この Playscope を使うように設定されています。</translation>
    </message>
    <message>
        <source>It is not set up yet.</source>
        <translation>まだ設定されていません。</translation>
    </message>
    <message>
        <source>Only Playscope&apos;s entry in this file is changed, and a backup is kept beside it.</source>
        <translation>このファイルのうち Playscope のエントリーだけを変更し、同じ場所にバックアップを残します。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientsPanel</name>
    <message>
        <source>Clients</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>&amp;Stop Its Calls</source>
        <translation>呼び出しを停止(&amp;S)</translation>
    </message>
    <message>
        <source>Show Its &amp;Audit Entries</source>
        <translation>監査エントリーを表示(&amp;A)</translation>
    </message>
    <message>
        <source>Permission &amp;Matrix</source>
        <translation>権限マトリックス(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Let Clients In Again</source>
        <translation>クライアントの遮断を解除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Cut Off Every Client</source>
        <translation>すべてのクライアントを遮断(&amp;C)</translation>
    </message>
    <message>
        <source>Every call of a client is refused.</source>
        <translation>クライアントの呼び出しはすべて拒否されます。</translation>
    </message>
    <message>
        <source>%1 connected, of %2 seen</source>
        <translation>これまでの %2 件中 %1 件が接続中</translation>
    </message>
    <message>
        <source>No clients yet</source>
        <translation>クライアントはまだありません</translation>
    </message>
    <message>
        <source>An MCP client is listed here from its first call.</source>
        <translation>MCP クライアントは、最初の呼び出しからここに表示されます。</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>ゲートウェイなし</translation>
    </message>
    <message>
        <source>No client can connect until the gateway is running.</source>
        <translation>ゲートウェイが起動するまで、クライアントは接続できません。</translation>
    </message>
    <message>
        <source>Filter clients</source>
        <translation>クライアントを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::CommandPalette</name>
    <message>
        <source>Not available</source>
        <translation>利用できません</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Type a command, panel, layout, target or bookmark</source>
        <translation>コマンド、パネル、レイアウト、ターゲット、ブックマークを入力</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Try fewer letters.</source>
        <translation>文字数を減らしてみてください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::CommandRunner</name>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 を実行できません: %2</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>ステータス %1 で終了しました。</translation>
    </message>
    <message>
        <source>It crashed, or was ended by a signal.</source>
        <translation>クラッシュしたか、シグナルで終了されました。</translation>
    </message>
</context>
<context>
    <name>playscope::app::CompareDialog</name>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Self before</source>
        <translation>セルフ (前)</translation>
    </message>
    <message>
        <source>Self after</source>
        <translation>セルフ (後)</translation>
    </message>
    <message>
        <source>Δ self</source>
        <translation>Δ セルフ</translation>
    </message>
    <message>
        <source>Δ total</source>
        <translation>Δ 合計</translation>
    </message>
    <message>
        <source>Δ mean</source>
        <translation>Δ 平均</translation>
    </message>
    <message>
        <source>Δ p99</source>
        <translation>Δ p99</translation>
    </message>
    <message>
        <source>Calls before</source>
        <translation>呼び出し (前)</translation>
    </message>
    <message>
        <source>Calls after</source>
        <translation>呼び出し (後)</translation>
    </message>
    <message>
        <source>Δ calls</source>
        <translation>Δ 呼び出し</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較結果</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Choose a capture or a trace</source>
        <translation>キャプチャまたはトレースを選択</translation>
    </message>
    <message>
        <source>&amp;Open Captures…</source>
        <translation>キャプチャを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>比較するものがまだありません</translation>
    </message>
    <message>
        <source>Open two captures, or choose a trace for each side.</source>
        <translation>キャプチャを 2 つ開くか、両側のトレースを選択してください。</translation>
    </message>
    <message>
        <source>Neither side has a call</source>
        <translation>どちらにも呼び出しがありません</translation>
    </message>
    <message>
        <source>They cannot be compared</source>
        <translation>比較できません</translation>
    </message>
    <message>
        <source>%1 of %2 methods. Recorded for %3 before and %4 after; totals and counts grow with that time, and means do not.</source>
        <translation>メソッド %2 件中 %1 件。記録時間は前が %3、後が %4 です。合計と回数は記録時間とともに増えますが、平均は増えません。</translation>
    </message>
    <message>
        <source>Filter methods</source>
        <translation>メソッドを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::CompilerMessageModel</name>
    <message>
        <source>No file</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Compiler message</source>
        <translation>コンパイラーメッセージ</translation>
    </message>
</context>
<context>
    <name>playscope::app::Connection</name>
    <message>
        <source>It keeps exiting, or does not answer. Run “playscope serve” in a terminal to see why.</source>
        <translation>終了を繰り返しているか、応答がありません。ターミナルで「playscope serve」を実行して原因を確認してください。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 を実行できません: %2</translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsentPrompt</name>
    <message>
        <source>you, when you registered it</source>
        <translation>あなた (登録時に指定)</translation>
    </message>
    <message>
        <source>itself, so it may be anybody</source>
        <translation>クライアント自身 (誰でも名乗れます)</translation>
    </message>
    <message>
        <source>A remote client asks for a token</source>
        <translation>リモートクライアントがトークンを求めています</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Named by</source>
        <translation>名前の指定者</translation>
    </message>
    <message>
        <source>Returns to</source>
        <translation>戻り先</translation>
    </message>
    <message>
        <source>May</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>I started this, and my browser shows the same code</source>
        <translation>自分で開始した操作で、ブラウザーにも同じコードが表示されています</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Any program on the browser&apos;s machine can pose as this client.</source>
        <translation>ブラウザーのあるマシン上のどのプログラムでも、このクライアントになりすませます。</translation>
    </message>
    <message>
        <source>This replaces the token “%1”, and takes over what that owns. Change the name to keep both.</source>
        <translation>トークン「%1」を置き換え、その所有物を引き継ぎます。両方を残すには名前を変更してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsoleInput</name>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>JavaScript, such as CS.UnityEngine.Time.frameCount</source>
        <translation>JavaScript (例: CS.UnityEngine.Time.frameCount)</translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsolePanel</name>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Insert the Selected Object</source>
        <translation>選択したオブジェクトを挿入(&amp;I)</translation>
    </message>
    <message>
        <source>Forget &amp;Variables</source>
        <translation>変数を破棄(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>クリア(&amp;C)</translation>
    </message>
    <message>
        <source>Clear &amp;History</source>
        <translation>履歴をクリア(&amp;H)</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>コンソール出力</translation>
    </message>
    <message>
        <source>Scripts reach the game&apos;s C# through CS, and their variables last. Enter runs, Shift+Enter adds a line, Up recalls, and Ctrl+Space completes.</source>
        <translation>スクリプトは CS を通じてゲームの C# にアクセスでき、変数は保持されます。Enter で実行、Shift+Enter で改行、↑ で履歴、Ctrl+Space で補完します。</translation>
    </message>
    <message>
        <source>The next script starts without the variables of earlier ones.</source>
        <translation>次のスクリプトは、これまでの変数なしで開始します。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>失敗しました。%1</translation>
    </message>
    <message>
        <source>Accesses: %1 · Calls and writes: %2 · Main thread held: %3 ms</source>
        <translation>アクセス: %1 · 呼び出しと書き込み: %2 · メインスレッド占有: %3 ms</translation>
    </message>
    <message>
        <source>Now in %1, which has variables of its own.</source>
        <translation>%1 に切り替わりました。変数はターゲットごとに別です。</translation>
    </message>
</context>
<context>
    <name>playscope::app::DemoRunner</name>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 を実行できません: %2</translation>
    </message>
    <message>
        <source>The demo was ended by a signal.</source>
        <translation>デモはシグナルで終了されました。</translation>
    </message>
    <message>
        <source>The demo failed with status %1.</source>
        <translation>デモはステータス %1 で失敗しました。</translation>
    </message>
</context>
<context>
    <name>playscope::app::DifferenceModel</name>
    <message>
        <source>not there</source>
        <translation>存在しない</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
</context>
<context>
    <name>playscope::app::DockArea</name>
    <message>
        <source>Panels for &amp;Inspecting</source>
        <translation>調査用パネル(&amp;I)</translation>
    </message>
    <message>
        <source>Panels for T&amp;racing</source>
        <translation>トレース用パネル(&amp;R)</translation>
    </message>
    <message>
        <source>Panels for T&amp;esting</source>
        <translation>テスト用パネル(&amp;E)</translation>
    </message>
    <message>
        <source>Panels for &amp;Administering</source>
        <translation>管理用パネル(&amp;A)</translation>
    </message>
    <message>
        <source>No game is running</source>
        <translation>実行中のゲームはありません</translation>
    </message>
</context>
<context>
    <name>playscope::app::DoctorDialog</name>
    <message>
        <source>Doctor: %1</source>
        <translation>診断: %1</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>レポートをコピー</translation>
    </message>
</context>
<context>
    <name>playscope::app::EditSetModel</name>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln 件の編集</numerusform>
        </translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作成者 %1</translation>
    </message>
    <message>
        <source>on each run</source>
        <translation>実行のたびに適用</translation>
    </message>
    <message>
        <source>Edit set</source>
        <translation>編集セット</translation>
    </message>
</context>
<context>
    <name>playscope::app::EditSetsPane</name>
    <message>
        <source>Edit sets</source>
        <translation>編集セット</translation>
    </message>
    <message>
        <source>A&amp;pply Edit Set</source>
        <translation>編集セットを適用(&amp;P)</translation>
    </message>
    <message>
        <source>Apply on &amp;Each Run</source>
        <translation>実行のたびに適用(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete Edit Set…</source>
        <translation>編集セットを削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編集内容</translation>
    </message>
    <message>
        <source>No edit sets</source>
        <translation>編集セットはありません</translation>
    </message>
    <message>
        <source>Save changes as a set, to make them again in a later run.</source>
        <translation>変更をセットとして保存すると、次回以降の実行でも適用できます。</translation>
    </message>
    <message>
        <source>Delete Edit Set</source>
        <translation>編集セットを削除</translation>
    </message>
    <message>
        <source>Delete the edit set “%1”?

The game stays as it is.</source>
        <translation>編集セット「%1」を削除しますか？

ゲームの状態は変わりません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Filter edit sets</source>
        <translation>編集セットを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::EditorPanel</name>
    <message>
        <source>Compiler messages</source>
        <translation>コンパイラーメッセージ</translation>
    </message>
    <message>
        <source>Open scenes</source>
        <translation>開いているシーン</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>ステップ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation>コンパイル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open Scene…</source>
        <translation>シーンを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Scene</source>
        <translation>シーンを保存(&amp;V)</translation>
    </message>
    <message>
        <source>Import what has changed on disk, and compile it</source>
        <translation>ディスク上の変更をインポートしてコンパイルします</translation>
    </message>
    <message>
        <source>The Editor&apos;s state</source>
        <translation>エディターの状態</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>エラーも警告もありません</translation>
    </message>
    <message>
        <source>Compile looks for edits that Unity has not seen yet.</source>
        <translation>「コンパイル」は、Unity がまだ検出していない編集を探します。</translation>
    </message>
    <message>
        <source>This target is no Editor</source>
        <translation>このターゲットはエディターではありません</translation>
    </message>
    <message>
        <source>Choose one in the Targets panel.</source>
        <translation>「ターゲット」パネルでエディターを選択してください。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No Editor</source>
        <translation>エディターなし</translation>
    </message>
    <message>
        <source>Add one with: playscope editor install PROJECT</source>
        <translation>追加するには: playscope editor install PROJECT</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>一時停止(&amp;A)</translation>
    </message>
    <message>
        <source>The game stands still, because the Editor does not have the focus.</source>
        <translation>エディターにフォーカスがないため、ゲームが止まっています。</translation>
    </message>
    <message>
        <source>Run in Background</source>
        <translation>バックグラウンドで実行</translation>
    </message>
    <message>
        <source>The game draws fewer than two frames a second.</source>
        <translation>ゲームの描画が毎秒 2 フレーム未満です。</translation>
    </message>
    <message>
        <source>Reloading scripts…</source>
        <translation>スクリプトをリロード中…</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Building a player…</source>
        <translation>プレイヤーをビルド中…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>Importing assets…</source>
        <translation>アセットをインポート中…</translation>
    </message>
    <message>
        <source>Leaving Play Mode…</source>
        <translation>再生モードを終了中…</translation>
    </message>
    <message>
        <source>Entering Play Mode…</source>
        <translation>再生モードを開始中…</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>編集モード</translation>
    </message>
    <message>
        <source>Paused at frame %1</source>
        <translation>フレーム %1 で一時停止中</translation>
    </message>
    <message>
        <source>Playing, frame %1</source>
        <translation>再生中、フレーム %1</translation>
    </message>
    <message>
        <source>%1 · the scripts do not compile</source>
        <translation>%1 · スクリプトをコンパイルできません</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>シーンを保存</translation>
    </message>
    <message>
        <source>The active scene has no file yet.</source>
        <translation>アクティブなシーンにはまだファイルがありません。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>シーンを開く</translation>
    </message>
    <message>
        <source>Give the scene&apos;s path in the project.</source>
        <translation>プロジェクト内のシーンのパスを入力してください。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Keep the open scenes</source>
        <translation>開いているシーンを残す</translation>
    </message>
    <message>
        <source>Discard their unsaved changes</source>
        <translation>未保存の変更を破棄する</translation>
    </message>
    <message>
        <source>Filter messages</source>
        <translation>メッセージを絞り込む</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A scene with no file can be saved only while it is the active one. Save it in Unity.</source>
        <translation>ファイルのないシーンは、アクティブなときにしか保存できません。Unity で保存してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::EnrolmentPane</name>
    <message>
        <source>Registered clients</source>
        <translation>登録済みクライアント</translation>
    </message>
    <message>
        <source>Re&amp;gister Client…</source>
        <translation>クライアントを登録(&amp;G)…</translation>
    </message>
    <message>
        <source>F&amp;orget Client…</source>
        <translation>クライアントの登録を解除(&amp;O)…</translation>
    </message>
    <message>
        <source>Register…</source>
        <translation>登録…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>登録解除…</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>サインイン</translation>
    </message>
    <message>
        <source>State of enrolment</source>
        <translation>登録受付の状態</translation>
    </message>
    <message>
        <source>Enrolment is open until %1.</source>
        <translation>%1 まで登録を受け付けています。</translation>
    </message>
    <message>
        <source>With remote access on, a client can ask you for a token through OAuth.</source>
        <translation>リモートアクセスをオンにすると、クライアントは OAuth でトークンを要求できます。</translation>
    </message>
    <message>
        <source>Enrolment is closed. Open it, and then add the public URL to your client.</source>
        <translation>登録受付は停止中です。受付を開始してから、クライアントに公開 URL を追加してください。</translation>
    </message>
    <message>
        <source>Enrolment is open until %1, or until you allow a client. Add the public URL to it now.</source>
        <translation>%1 まで、またはクライアントを許可するまで登録を受け付けます。今すぐクライアントに公開 URL を追加してください。</translation>
    </message>
    <message>
        <source>Open &amp;Enrolment</source>
        <translation>登録受付を開始(&amp;E)</translation>
    </message>
    <message>
        <source>Close &amp;Enrolment</source>
        <translation>登録受付を停止(&amp;E)</translation>
    </message>
    <message>
        <source>Register Client</source>
        <translation>クライアントを登録</translation>
    </message>
    <message>
        <source>Only for a client that asks you for a client id. Most register themselves while enrolment is open. It still needs your consent.</source>
        <translation>クライアント ID の入力を求めるクライアント専用です。ほとんどのクライアントは、登録受付中に自動で登録されます。登録後もあなたの同意が必要です。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Callback</source>
        <translation>コールバック</translation>
    </message>
    <message>
        <source>With a client secret</source>
        <translation>クライアントシークレットを使う</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>クライアント ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>クライアントシークレット</translation>
    </message>
    <message>
        <source>Registered Client</source>
        <translation>登録したクライアント</translation>
    </message>
    <message>
        <source>Enter this in the client. A secret is not shown again.</source>
        <translation>これをクライアントに入力してください。シークレットは再表示されません。</translation>
    </message>
    <message>
        <source>Forget Client</source>
        <translation>クライアントの登録を解除</translation>
    </message>
    <message>
        <source>Forget “%1”?

Its tokens are revoked.</source>
        <translation>「%1」の登録を解除しますか？

そのトークンは失効します。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>登録解除</translation>
    </message>
</context>
<context>
    <name>playscope::app::EventLog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 → %3 in %4</source>
        <translation>%4 の %1: %2 → %3</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2 による %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::ExtensionModel</name>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Editor tool, %1</source>
        <translation>エディターツール、%1</translation>
    </message>
    <message>
        <source>Tool, %1</source>
        <translation>ツール、%1</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>About</source>
        <translation>説明</translation>
    </message>
</context>
<context>
    <name>playscope::app::ExtensionsPanel</name>
    <message>
        <source>Trusted projects</source>
        <translation>信頼済みプロジェクト</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Re&amp;voke Trust</source>
        <translation>信頼を取り消す(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Trust a Project…</source>
        <translation>プロジェクトを信頼(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Read Again</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>No trusted project</source>
        <translation>信頼済みプロジェクトはありません</translation>
    </message>
    <message>
        <source>Until you trust one, none of its code is run.</source>
        <translation>信頼するまで、プロジェクトのコードは一切実行されません。</translation>
    </message>
    <message>
        <source>A project was trusted. The Extensions panel shows which.</source>
        <translation>プロジェクトが信頼されました。どのプロジェクトかは「拡張機能」パネルで確認できます。</translation>
    </message>
    <message>
        <source>The extensions of %1</source>
        <translation>%1 の拡張機能</translation>
    </message>
    <message>
        <source>This target has no trusted project</source>
        <translation>このターゲットには信頼済みプロジェクトがありません</translation>
    </message>
    <message>
        <source>Trust its project to let clients use the tools and skills in it.</source>
        <translation>プロジェクトを信頼すると、クライアントがその中のツールとスキルを使えるようになります。</translation>
    </message>
    <message>
        <source>The extensions cannot be read</source>
        <translation>拡張機能を読み取れません</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み取り中…</translation>
    </message>
    <message>
        <source>No extensions</source>
        <translation>拡張機能はありません</translation>
    </message>
    <message>
        <source>They go into puerts-unity-mcp-extension, beside Assets.</source>
        <translation>Assets と同じ階層の puerts-unity-mcp-extension に配置します。</translation>
    </message>
    <message>
        <source>Trust a Project</source>
        <translation>プロジェクトを信頼</translation>
    </message>
    <message>
        <source>Clients can then run its tools and hooks and read its skills, also those that are added later. Trust only a project whose code you would run yourself.</source>
        <translation>クライアントは、後から追加されるものも含め、そのツールとフックを実行し、スキルを読めるようになります。自分でも実行してよいと思えるコードのプロジェクトだけを信頼してください。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼する</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>The one that holds Assets</source>
        <translation>Assets を含むフォルダー</translation>
    </message>
    <message>
        <source>%1 was built from it</source>
        <translation>%1 はこのプロジェクトからビルドされた</translation>
    </message>
    <message>
        <source>Filter tools and skills</source>
        <translation>ツールとスキルを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::FilterField</name>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>This is no regular expression: %1</source>
        <translation>正規表現として無効です: %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::FlamePanel</name>
    <message>
        <source>Previous &amp;Zoom</source>
        <translation>前のズーム(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Next Zoom</source>
        <translation>次のズーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>ズームをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Bottom &amp;Up</source>
        <translation>ボトムアップ(&amp;U)</translation>
    </message>
    <message>
        <source>Fold Re&amp;cursion</source>
        <translation>再帰を折りたたむ(&amp;C)</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>ハイライト</translation>
    </message>
    <message>
        <source>%1: %2, %3 of all.</source>
        <translation>%1: %2、全体の %3。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Self time, with callers below.</source>
        <translation>セルフ時間です。下に呼び出し元を表示します。</translation>
    </message>
    <message>
        <source>Click a bar to zoom.</source>
        <translation>バーをクリックすると拡大します。</translation>
    </message>
    <message>
        <source>The lightest calls are left out.</source>
        <translation>ごく短い呼び出しは省略されています。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The calls cannot be read</source>
        <translation>呼び出しを読み取れません</translation>
    </message>
    <message>
        <source>No timed calls yet</source>
        <translation>計測された呼び出しはまだありません</translation>
    </message>
    <message>
        <source>Trace a type or a namespace to see how its calls nest.</source>
        <translation>型または名前空間をトレースすると、呼び出しの入れ子が表示されます。</translation>
    </message>
</context>
<context>
    <name>playscope::app::FlameView</name>
    <message>
        <source>Flame graph</source>
        <translation>フレームグラフ</translation>
    </message>
    <message>
        <source>%1
%2, %3 of all traced time</source>
        <translation>%1
%2、トレースした全時間の %3</translation>
    </message>
    <message>
        <source>Not traced: this is the time of the traced methods that it called.</source>
        <translation>トレース対象外: ここから呼び出されたトレース対象メソッドの時間です。</translation>
    </message>
    <message>
        <source>Self %1
Calls: %2</source>
        <translation>セルフ %1
呼び出し回数: %2</translation>
    </message>
</context>
<context>
    <name>playscope::app::FoundGames</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>アタッチ</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>アンインストール</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Copy Option</source>
        <translation>オプションをコピー</translation>
    </message>
    <message>
        <source>Add Package</source>
        <translation>パッケージを追加</translation>
    </message>
    <message>
        <source>Why Not?</source>
        <translation>できない理由</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Steam</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>%1 %2. Enter: %3</source>
        <translation>%1 %2。Enter キー: %3</translation>
    </message>
    <message>
        <source>pid %1, with no agent</source>
        <translation>PID %1、エージェントなし</translation>
    </message>
</context>
<context>
    <name>playscope::app::FrameChart</name>
    <message>
        <source>Frame times</source>
        <translation>フレーム時間</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中央値 %1</translation>
    </message>
    <message>
        <source>slowest %1</source>
        <translation>最長 %1</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>ベースライン %1</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>Frame %1: %2, %3 allocated</source>
        <translation>フレーム %1: %2、割り当て %3</translation>
    </message>
</context>
<context>
    <name>playscope::app::Gateway</name>
    <message>
        <source>The gateway went away before it answered.</source>
        <translation>応答の前にゲートウェイとの接続が切れました。</translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation>ゲートウェイが起動していません。</translation>
    </message>
</context>
<context>
    <name>playscope::app::GraphPanel</name>
    <message>
        <source>&amp;Previous Centre</source>
        <translation>前の中心(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Build Again</source>
        <translation>再作成(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fit to View</source>
        <translation>ビューに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Cannot build the graph</source>
        <translation>グラフを作成できません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No graph yet</source>
        <translation>グラフはまだありません</translation>
    </message>
    <message>
        <source>Choose Reference Graph on any object.</source>
        <translation>任意のオブジェクトで「参照グラフ」を選択してください。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>オブジェクト %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reference(s)</source>
        <translation>
            <numerusform>参照 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; there are more</source>
        <translation>%1。ほかにもあります</translation>
    </message>
</context>
<context>
    <name>playscope::app::GraphView</name>
    <message>
        <source>Reference graph</source>
        <translation>参照グラフ</translation>
    </message>
    <message>
        <source>← %1 of %2</source>
        <translation>← %2 の %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル (英語)(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Panels and Keys</source>
        <translation>パネルとショートカット(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Third-Party Notices</source>
        <translation>サードパーティーに関する通知(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Playscope</source>
        <translation>Playscope について(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>About Playscope</source>
        <translation>Playscope について</translation>
    </message>
    <message>
        <source>Playscope %1

A workbench and an MCP gateway for running Unity games, under the MIT licence.

Qt %2 on %3</source>
        <translation>Playscope %1

実行中の Unity ゲームのためのワークベンチと MCP ゲートウェイです。MIT ライセンスで提供されます。

Qt %2 (%3)</translation>
    </message>
    <message>
        <source>Third-Party Notices</source>
        <translation>サードパーティに関する通知</translation>
    </message>
</context>
<context>
    <name>playscope::app::HierarchyModel</name>
    <message>
        <source>destroyed</source>
        <translation>破棄済み</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>playscope::app::HierarchyPanel</name>
    <message>
        <source>Name, path, tag or component</source>
        <translation>名前、パス、タグ、コンポーネント</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>ヒエラルキー</translation>
    </message>
    <message>
        <source>Matching objects</source>
        <translation>一致するオブジェクト</translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation>再検索(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;More Matches</source>
        <translation>さらに一致を表示(&amp;M)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>&amp;Collapse All</source>
        <translation>すべて折りたたむ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Load Scene…</source>
        <translation>シーンをロード(&amp;L)…</translation>
    </message>
    <message>
        <source>The object is no longer in the hierarchy.</source>
        <translation>このオブジェクトはもうヒエラルキーにありません。</translation>
    </message>
    <message>
        <source>Cannot read the hierarchy</source>
        <translation>ヒエラルキーを読み取れません</translation>
    </message>
    <message>
        <source>No scene is loaded</source>
        <translation>シーンがロードされていません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>%1 of %2 matches</source>
        <translation>一致 %2 件中 %1 件</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>検索に失敗しました</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Searched %1 objects. Try a shorter filter.</source>
        <translation>%1 個のオブジェクトを検索しました。フィルターを短くしてみてください。</translation>
    </message>
    <message>
        <source>Wait for the game, or choose Load Scene in the menu.</source>
        <translation>ゲームを待つか、メニューの「シーンをロード」を選択してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::Histogram</name>
    <message>
        <source>Durations</source>
        <translation>所要時間の分布</translation>
    </message>
    <message>
        <source>p50 %1, p99 %2</source>
        <translation>p50 %1、p99 %2</translation>
    </message>
    <message>
        <source>Calls from %1 to %2: %3</source>
        <translation>%1～%2 の呼び出し: %3</translation>
    </message>
</context>
<context>
    <name>playscope::app::InspectorModel</name>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Missing script</source>
        <translation>スクリプトが見つかりません</translation>
    </message>
    <message>
        <source>The game has no class for this component.</source>
        <translation>このコンポーネントのクラスがゲームにありません。</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静的</translation>
    </message>
    <message>
        <source>Run getters</source>
        <translation>ゲッターを実行</translation>
    </message>
    <message>
        <source>Getters are the game&apos;s own code, so they run once, and only when you ask.</source>
        <translation>ゲッターはゲーム自身のコードなので、指示したときに 1 回だけ実行されます。</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (読み取り専用)</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>破棄済み</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>not live</source>
        <translation>自動更新なし</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>no members</source>
        <translation>メンバーなし</translation>
    </message>
    <message>
        <source>first %1 read</source>
        <translation>先頭 %1 件を読み取り済み</translation>
    </message>
</context>
<context>
    <name>playscope::app::InspectorPanel</name>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation>メンバーを絞り込む</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Edit Value</source>
        <translation>値を編集(&amp;E)</translation>
    </message>
    <message>
        <source>Pick &amp;Colour…</source>
        <translation>色を選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Set to &amp;Null</source>
        <translation>null に設定(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;Value</source>
        <translation>値をコピー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Paste Value</source>
        <translation>値を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>ウォッチ(&amp;W)</translation>
    </message>
    <message>
        <source>Watch with an &amp;Alarm…</source>
        <translation>アラーム付きでウォッチ(&amp;A)…</translation>
    </message>
    <message>
        <source>Run &amp;Getters</source>
        <translation>ゲッターを実行(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open Value</source>
        <translation>値を開く(&amp;O)</translation>
    </message>
    <message>
        <source>Go &amp;To Object</source>
        <translation>オブジェクトへ移動(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove This Component…</source>
        <translation>このコンポーネントを削除(&amp;R)…</translation>
    </message>
    <message>
        <source>This object was destroyed</source>
        <translation>このオブジェクトは破棄されました</translation>
    </message>
    <message>
        <source>What was last read stays here.</source>
        <translation>最後に読み取った内容はここに残ります。</translation>
    </message>
    <message>
        <source>Cannot read this object</source>
        <translation>このオブジェクトを読み取れません</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>何も選択されていません</translation>
    </message>
    <message>
        <source>Choose an object in the Hierarchy panel, or a type in Types.</source>
        <translation>「ヒエラルキー」パネルでオブジェクトを、または「型」パネルで型を選択してください。</translation>
    </message>
    <message>
        <source>No members to show</source>
        <translation>表示するメンバーがありません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Statics of %1</source>
        <translation>%1 の静的メンバー</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Not copied: the exact text is not available.</source>
        <translation>コピーしていません: 正確なテキストを取得できません。</translation>
    </message>
    <message>
        <source>Clear the filter, if there is one.</source>
        <translation>フィルターがあればクリアしてください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::InstanceModel</name>
    <message>
        <source>gone</source>
        <translation>消滅</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>インスタンス</translation>
    </message>
</context>
<context>
    <name>playscope::app::InstancesPane</name>
    <message>
        <source>Instances</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>&amp;Cancel Scan</source>
        <translation>スキャンをキャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>No scan yet</source>
        <translation>まだスキャンしていません</translation>
    </message>
    <message>
        <source>Choose a type, and then Find Instances.</source>
        <translation>型を選んでから「インスタンスを検索」を選択してください。</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>スキャン中…</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>The engine has no object of this type.</source>
        <translation>この型のオブジェクトはエンジンにありません。</translation>
    </message>
    <message>
        <source>A scan does not see what only a thread&apos;s stack holds.</source>
        <translation>スレッドのスタックだけが保持しているものは、スキャンでは見つかりません。</translation>
    </message>
    <message>
        <source>%1 %2 among %3 objects</source>
        <translation>%3 個のオブジェクト中、%2 は %1 個</translation>
    </message>
    <message>
        <source>%1; it met a limit</source>
        <translation>%1 (上限に到達)</translation>
    </message>
    <message>
        <source>%1; cancelled</source>
        <translation>%1 (キャンセル済み)</translation>
    </message>
    <message>
        <source>Filter instances</source>
        <translation>インスタンスを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::InvokePanel</name>
    <message>
        <source>Filter methods</source>
        <translation>メソッドを絞り込む</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>&amp;Call the Method</source>
        <translation>メソッドを呼び出す(&amp;C)</translation>
    </message>
    <message>
        <source>Invoke</source>
        <translation>呼び出す</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Why the call failed</source>
        <translation>呼び出しが失敗した理由</translation>
    </message>
    <message>
        <source>Set by the method</source>
        <translation>メソッドが設定します</translation>
    </message>
    <message>
        <source>Only the last arguments can be left at their defaults.</source>
        <translation>デフォルトのままにできるのは末尾の引数だけです。</translation>
    </message>
    <message>
        <source>Invoke a Method</source>
        <translation>メソッドを呼び出す</translation>
    </message>
    <message>
        <source>Call %1?

It may destroy objects or end the game, and cannot be undone.</source>
        <translation>%1 を呼び出しますか？

オブジェクトの破棄やゲームの終了を招く可能性があり、元に戻せません。</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出す</translation>
    </message>
    <message>
        <source>Nothing to call</source>
        <translation>呼び出すものがありません</translation>
    </message>
    <message>
        <source>Choose Invoke a Method on an object or a type.</source>
        <translation>オブジェクトまたは型で「メソッドを呼び出す」を選択してください。</translation>
    </message>
    <message>
        <source>Cannot list the methods</source>
        <translation>メソッドの一覧を取得できません</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>呼び出し中…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No method</source>
        <translation>メソッドがありません</translation>
    </message>
    <message>
        <source>Clear the filter. A type offers only its statics and constructors.</source>
        <translation>フィルターをクリアしてください。型で選べるのは静的メソッドとコンストラクターだけです。</translation>
    </message>
    <message>
        <source>A generic method cannot be invoked</source>
        <translation>ジェネリックメソッドは呼び出せません</translation>
    </message>
    <message>
        <source>This method needs an object</source>
        <translation>このメソッドにはオブジェクトが必要です</translation>
    </message>
    <message>
        <source>Find an instance, and choose Invoke a Method on it.</source>
        <translation>インスタンスを検索し、そこで「メソッドを呼び出す」を選択してください。</translation>
    </message>
    <message>
        <source>Not called yet</source>
        <translation>まだ呼び出していません</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>Choose another method.</source>
        <translation>別のメソッドを選択してください。</translation>
    </message>
    <message>
        <source>Invoke calls it, and it returns %1.</source>
        <translation>「呼び出す」で実行します。戻り値は %1 です。</translation>
    </message>
</context>
<context>
    <name>playscope::app::JsonOutlineModel</name>
    <message>
        <source>{ %1 }</source>
        <translation>{ %1 }</translation>
    </message>
    <message>
        <source>[ %1 ]</source>
        <translation>[ %1 ]</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>playscope::app::Keychain</name>
    <message>
        <source>It does not answer.</source>
        <translation>応答がありません。</translation>
    </message>
</context>
<context>
    <name>playscope::app::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>Chinese and Japanese are model-translated</source>
        <translation>中国語と日本語は AI モデルによる翻訳です</translation>
    </message>
    <message>
        <source>The language was not saved. %1</source>
        <translation>言語設定を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>playscope::app::Layouts</name>
    <message>
        <source>&amp;Save Layout As…</source>
        <translation>レイアウトに名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;name Layout…</source>
        <translation>レイアウトの名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete Layout…</source>
        <translation>レイアウトを削除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>調査</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Administering</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>レイアウトを保存</translation>
    </message>
    <message>
        <source>Keeps the panels as they are now. Reset Layout then comes back to this.</source>
        <translation>現在のパネルの配置を保存します。以後「レイアウトをリセット」でこの状態に戻ります。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>There is a layout named “%1”. Choose another name.</source>
        <translation>「%1」という名前のレイアウトはすでにあります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>It was not saved.</source>
        <translation>保存されませんでした。</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <translation>レイアウト名の変更</translation>
    </message>
    <message>
        <source>Give “%1” another name.</source>
        <translation>「%1」の新しい名前を入力してください。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete Layout</source>
        <translation>レイアウトの削除</translation>
    </message>
    <message>
        <source>Delete the layout “%1”?</source>
        <translation>レイアウト「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>名前を入力してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ListingView</name>
    <message>
        <source>Not in this program</source>
        <translation>このプログラムにはありません</translation>
    </message>
    <message>
        <source>Cannot read this</source>
        <translation>読み取れません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
</context>
<context>
    <name>playscope::app::LogModel</name>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>other thread</source>
        <translation>別スレッド</translation>
    </message>
</context>
<context>
    <name>playscope::app::LogsPanel</name>
    <message>
        <source>Game log</source>
        <translation>ゲームのログ</translation>
    </message>
    <message>
        <source>&amp;Follow the Log</source>
        <translation>ログを追従(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pause the Log</source>
        <translation>ログを一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧をクリア(&amp;C)</translation>
    </message>
    <message>
        <source>Filter messages and stacks</source>
        <translation>メッセージとスタックを絞り込む</translation>
    </message>
    <message>
        <source>Selected message</source>
        <translation>選択したメッセージ</translation>
    </message>
    <message>
        <source>%1 entries were missed: the game had dropped them before they were read.</source>
        <translation>%1 件のエントリーを取りこぼしました。読み取る前にゲームが破棄しました。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show &amp;Messages</source>
        <translation>メッセージを表示(&amp;M)</translation>
    </message>
    <message>
        <source>Show &amp;Warnings</source>
        <translation>警告を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Errors</source>
        <translation>エラーを表示(&amp;E)</translation>
    </message>
    <message>
        <source>Cannot read the log</source>
        <translation>ログを読み取れません</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The list catches up when you go on.</source>
        <translation>再開すると、その間のログも表示されます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Clear the filter, or show every level.</source>
        <translation>フィルターをクリアするか、すべてのレベルを表示してください。</translation>
    </message>
    <message>
        <source>No entries</source>
        <translation>エントリーはありません</translation>
    </message>
    <message>
        <source>What the game logs appears here.</source>
        <translation>ゲームが出力したログがここに表示されます。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>This entry has no stack.</source>
        <translation>このエントリーにはスタックがありません。</translation>
    </message>
    <message>
        <source>The entry was longer than this.</source>
        <translation>実際のエントリーはこれより長く、省略されています。</translation>
    </message>
</context>
<context>
    <name>playscope::app::MainWindow</name>
    <message>
        <source>Look inside a running Unity game.</source>
        <translation>実行中の Unity ゲームの内部を調べます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Run the demo game, and inspect it.</source>
        <translation>デモゲームを実行して調べます。</translation>
    </message>
    <message>
        <source>A capture to open.</source>
        <translation>開くキャプチャ。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>予期しない引数「%1」です。</translation>
    </message>
    <message>
        <source>There is no display. The &apos;playscope&apos; command works without one.</source>
        <translation>ディスプレイがありません。「playscope」コマンドはディスプレイなしで使えます。</translation>
    </message>
    <message>
        <source>Every client is cut off. Only this window can reach your games.</source>
        <translation>すべてのクライアントを遮断しています。ゲームにアクセスできるのはこのウィンドウだけです。</translation>
    </message>
    <message>
        <source>Let Clients In Again</source>
        <translation>クライアントの遮断を解除</translation>
    </message>
    <message>
        <source>Run the &amp;Demo</source>
        <translation>デモを実行(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>スタートページ(&amp;S)</translation>
    </message>
    <message>
        <source>Permissions and Audit Log</source>
        <translation>権限と監査ログ</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>オブジェクト(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Export a Diagnostic &amp;Bundle…</source>
        <translation>診断バンドルをエクスポート(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Start the Gateway</source>
        <translation>ゲートウェイを起動(&amp;S)</translation>
    </message>
    <message>
        <source>Sto&amp;p the Gateway</source>
        <translation>ゲートウェイを停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>Copy &amp;MCP URL</source>
        <translation>MCP URL をコピー(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>Connecting to the gateway…</source>
        <translation>ゲートウェイに接続中…</translation>
    </message>
    <message>
        <source>MCP: %1</source>
        <translation>MCP: %1</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>ゲートウェイなし</translation>
    </message>
    <message>
        <source>The gateway was stopped. Games run on, but nothing can reach them.</source>
        <translation>ゲートウェイは停止しました。ゲームは動作を続けますが、どこからもアクセスできません。</translation>
    </message>
    <message>
        <source>Start the Gateway</source>
        <translation>ゲートウェイを起動</translation>
    </message>
    <message>
        <source>The gateway did not start. %1</source>
        <translation>ゲートウェイを起動できませんでした。%1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>There were earlier messages; the Audit panel lists every change.</source>
        <translation>これ以前のメッセージもあります。すべての変更は「監査」パネルで確認できます。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stay in the &amp;Tray When Closed</source>
        <translation>閉じてもトレイに常駐(&amp;T)</translation>
    </message>
    <message>
        <source>Filter by &amp;Regular Expression</source>
        <translation>正規表現で絞り込む(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>コマンドパレット(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>ターゲット(&amp;T)</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>レイアウト(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>次のパネル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>前のパネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>ブックマーク(&amp;B)</translation>
    </message>
    <message>
        <source>The workbench has a message for you.</source>
        <translation>ワークベンチからのメッセージがあります。</translation>
    </message>
    <message>
        <source>&amp;Cut Off Clients</source>
        <translation>クライアントを遮断(&amp;C)</translation>
    </message>
    <message>
        <source>A client asks for permission.</source>
        <translation>クライアントが許可を求めています。</translation>
    </message>
    <message>
        <source>Playscope stays here, to ask you when a client needs permission.</source>
        <translation>Playscope はここに常駐し、クライアントに許可が必要なときに確認します。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>このページ内を検索</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>No browser opened %1.</source>
        <translation>%1 をブラウザーで開けませんでした。</translation>
    </message>
    <message>
        <source>%1 is not part of this installation.</source>
        <translation>%1 はこのインストールに含まれていません。</translation>
    </message>
    <message>
        <source>“%1” is not in this page.</source>
        <translation>「%1」はこのページにありません。</translation>
    </message>
</context>
<context>
    <name>playscope::app::MatrixModel</name>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>No scope</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>As game</source>
        <translation>準拠</translation>
    </message>
    <message>
        <source>%1. This client&apos;s token does not include it.</source>
        <translation>%1。このクライアントのトークンには含まれていません。</translation>
    </message>
    <message>
        <source>%1. Each game&apos;s row decides.</source>
        <translation>%1。各ゲームの行で決まります。</translation>
    </message>
    <message>
        <source>%1. Inherited from the default.</source>
        <translation>%1。デフォルトから継承しています。</translation>
    </message>
</context>
<context>
    <name>playscope::app::MatrixPanel</name>
    <message>
        <source>Permissions by game and client</source>
        <translation>ゲーム別、クライアント別の権限</translation>
    </message>
    <message>
        <source>Approved calls</source>
        <translation>承認済みの呼び出し</translation>
    </message>
    <message>
        <source>&amp;Withdraw Approval</source>
        <translation>承認を取り消す(&amp;W)</translation>
    </message>
    <message>
        <source>Withdraw &amp;All Approvals</source>
        <translation>すべての承認を取り消す(&amp;A)</translation>
    </message>
    <message>
        <source>Games and Clients</source>
        <translation>ゲームとクライアント</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>ゲートウェイなし</translation>
    </message>
    <message>
        <source>Permissions show once the gateway is running.</source>
        <translation>ゲートウェイが起動すると権限が表示されます。</translation>
    </message>
    <message>
        <source>A call gets the stricter of its game&apos;s row and its client&apos;s. Click a cell to decide it, or a name for presets.</source>
        <translation>呼び出しには、ゲームの行とクライアントの行のうち厳しい方が適用されます。セルをクリックして設定するか、名前をクリックしてプリセットを選びます。</translation>
    </message>
    <message>
        <source>No approved calls</source>
        <translation>承認済みの呼び出しはありません</translation>
    </message>
    <message>
        <source>When a client asks, you can allow that exact call for some minutes, or always.</source>
        <translation>クライアントから確認があったとき、まったく同じ呼び出しを一定時間、または常に許可できます。</translation>
    </message>
    <message>
        <source>As the Game Decides</source>
        <translation>ゲームの設定に従う</translation>
    </message>
    <message>
        <source>Inherit the Default</source>
        <translation>デフォルトを継承</translation>
    </message>
    <message>
        <source>As Each Game Decides</source>
        <translation>各ゲームの設定に従う</translation>
    </message>
    <message>
        <source>Inherit All from the Default</source>
        <translation>すべてデフォルトから継承</translation>
    </message>
    <message>
        <source>Approved Calls</source>
        <translation>承認済みの呼び出し</translation>
    </message>
    <message>
        <source>Approved Calls (%1)</source>
        <translation>承認済みの呼び出し (%1)</translation>
    </message>
    <message>
        <source>Filter games and clients</source>
        <translation>ゲームとクライアントを絞り込む</translation>
    </message>
    <message>
        <source>Filter approved calls</source>
        <translation>承認済みの呼び出しを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::MemberRuleModel</name>
    <message>
        <source>Allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>playscope::app::MemberRulesDialog</name>
    <message>
        <source>Members of %1</source>
        <translation>%1 のメンバー</translation>
    </message>
    <message>
        <source>Methods and properties that reach files, the network, other processes or reflection are refused. Allow one here to lift that for this game, or deny any other.</source>
        <translation>ファイル、ネットワーク、ほかのプロセス、リフレクションに触れるメソッドとプロパティは拒否されます。ここで許可すると、このゲームではその制限が解除されます。それ以外のメンバーを禁止することもできます。</translation>
    </message>
    <message>
        <source>Listed members</source>
        <translation>登録済みのメンバー</translation>
    </message>
    <message>
        <source>No member is listed</source>
        <translation>メンバーは登録されていません</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Namespace.Type.Member or Namespace.Type.*</source>
        <translation>Namespace.Type.Member または Namespace.Type.*</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Name one above, and allow or deny it.</source>
        <translation>上に名前を入力して、許可または禁止してください。</translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation>メンバーを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::OAuthClientModel</name>
    <message>
        <source>by you</source>
        <translation>あなたが登録</translation>
    </message>
    <message>
        <source>by itself</source>
        <translation>自己登録</translation>
    </message>
    <message>
        <source>Registered client</source>
        <translation>登録済みクライアント</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>クライアント ID</translation>
    </message>
    <message>
        <source>Callbacks</source>
        <translation>コールバック</translation>
    </message>
</context>
<context>
    <name>playscope::app::ObjectActions</name>
    <message>
        <source>&amp;Inspect</source>
        <translation>インスペクターで表示(&amp;I)</translation>
    </message>
    <message>
        <source>Inspect in &amp;New Tab</source>
        <translation>新しいタブで表示(&amp;N)</translation>
    </message>
    <message>
        <source>Show in &amp;Hierarchy</source>
        <translation>ヒエラルキーで表示(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Type</source>
        <translation>型を表示(&amp;T)</translation>
    </message>
    <message>
        <source>Invoke a &amp;Method…</source>
        <translation>メソッドを呼び出す(&amp;M)…</translation>
    </message>
    <message>
        <source>Reference &amp;Graph</source>
        <translation>参照グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Why Is This Alive?</source>
        <translation>生存理由を調べる(&amp;W)</translation>
    </message>
    <message>
        <source>Take &amp;Snapshot</source>
        <translation>スナップショットを取得(&amp;S)</translation>
    </message>
    <message>
        <source>View &amp;Bytes</source>
        <translation>バイト列を表示(&amp;B)</translation>
    </message>
    <message>
        <source>Copy Object &amp;Path</source>
        <translation>オブジェクトのパスをコピー(&amp;P)</translation>
    </message>
    <message>
        <source>Copy Object &amp;Reference</source>
        <translation>オブジェクトの参照をコピー(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Component…</source>
        <translation>コンポーネントを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove &amp;Component…</source>
        <translation>コンポーネントを削除(&amp;C)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Object</source>
        <translation>オブジェクトを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Destroy Object…</source>
        <translation>オブジェクトを破棄(&amp;D)…</translation>
    </message>
    <message>
        <source>Remove Component</source>
        <translation>コンポーネントを削除</translation>
    </message>
    <message>
        <source>Remove %1 from “%2”?

This cannot be undone.</source>
        <translation>「%2」から %1 を削除しますか？

この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation>コンポーネントを追加</translation>
    </message>
    <message>
        <source>Add a component to “%1”.</source>
        <translation>「%1」にコンポーネントを追加します。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>BoxCollider, or a name with its namespace</source>
        <translation>BoxCollider、または名前空間付きの名前</translation>
    </message>
    <message>
        <source>Destroy Object</source>
        <translation>オブジェクトを破棄</translation>
    </message>
    <message>
        <source>Destroy “%1” and all its children?

This cannot be undone.</source>
        <translation>「%1」とそのすべての子を破棄しますか？

この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Add or Remove Boo&amp;kmark</source>
        <translation>ブックマークを追加または削除(&amp;K)</translation>
    </message>
</context>
<context>
    <name>playscope::app::ObjectTabBar</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;lose Tab</source>
        <translation>タブを閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Object tabs</source>
        <translation>オブジェクトのタブ</translation>
    </message>
</context>
<context>
    <name>playscope::app::OpenSceneModel</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>unsaved changes</source>
        <translation>未保存の変更あり</translation>
    </message>
    <message>
        <source>active</source>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未ロード</translation>
    </message>
    <message>
        <source>Open scenes</source>
        <translation>開いているシーン</translation>
    </message>
</context>
<context>
    <name>playscope::app::OutcomeModel</name>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
</context>
<context>
    <name>playscope::app::Panel</name>
    <message>
        <source>Targets</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>ヒエラルキー</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>監査</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Invoke</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Why Alive</source>
        <translation>生存理由</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>スナップショット</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト列</translation>
    </message>
    <message>
        <source>Client Setup</source>
        <translation>クライアント設定</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation>フレームグラフ</translation>
    </message>
    <message>
        <source>Call Graph</source>
        <translation>コールグラフ</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>プロファイラー</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>アクセス</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Permission Matrix</source>
        <translation>権限マトリックス</translation>
    </message>
</context>
<context>
    <name>playscope::app::PermissionsPanel</name>
    <message>
        <source>Games that these permissions are for</source>
        <translation>この権限の対象となるゲーム</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Allowed and Denied &amp;Members…</source>
        <translation>許可または禁止するメンバー(&amp;M)…</translation>
    </message>
    <message>
        <source>Members…</source>
        <translation>メンバー…</translation>
    </message>
    <message>
        <source>Every Game and Client in a Matri&amp;x</source>
        <translation>すべてのゲームとクライアントをマトリックスで表示(&amp;X)</translation>
    </message>
    <message>
        <source>Clients in</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>&amp;Inherit All from the Default</source>
        <translation>すべてデフォルトから継承(&amp;I)</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>継承</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Decided for this game. Click to inherit the default again.</source>
        <translation>このゲーム専用の設定です。クリックするとデフォルトの継承に戻ります。</translation>
    </message>
    <message>
        <source>%1: Inherit</source>
        <translation>%1: 継承</translation>
    </message>
    <message>
        <source>All games (the default)</source>
        <translation>すべてのゲーム (デフォルト)</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>%1 のみ</translation>
    </message>
</context>
<context>
    <name>playscope::app::PhoneModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Wi-Fi, %1</source>
        <translation>Wi-Fi、%1</translation>
    </message>
    <message>
        <source>USB, %1</source>
        <translation>USB、%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>Pairing %1</source>
        <translation>ペアリング %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>%1 から</translation>
    </message>
</context>
<context>
    <name>playscope::app::PhonesDialog</name>
    <message>
        <source>Pair with a Phone</source>
        <translation>スマートフォンとペアリング</translation>
    </message>
    <message>
        <source>The app on %1 lets this computer in once you have typed the code that it shows. A code lasts for two minutes, or five tries.</source>
        <translation>%1 のアプリに表示されるコードを入力すると、このコンピューターから接続できるようになります。コードは 2 分間、または 5 回の試行まで有効です。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>ペアリング</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Asking the phone for a code…</source>
        <translation>スマートフォンにコードを要求中…</translation>
    </message>
    <message>
        <source>Look at the phone&apos;s screen.</source>
        <translation>スマートフォンの画面を確認してください。</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>再要求</translation>
    </message>
    <message>
        <source>Add a Phone by Its Address</source>
        <translation>アドレスでスマートフォンを追加</translation>
    </message>
    <message>
        <source>The phone&apos;s Wi-Fi settings show its address. The app must be built after “playscope phone configure PROJECT --wifi on”.</source>
        <translation>アドレスはスマートフォンの Wi-Fi 設定で確認できます。アプリは「playscope phone configure PROJECT --wifi on」の実行後にビルドする必要があります。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>スマートフォン</translation>
    </message>
    <message>
        <source>Looking for phones…</source>
        <translation>スマートフォンを検索中…</translation>
    </message>
    <message>
        <source>&amp;Add an Address…</source>
        <translation>アドレスを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Pair…</source>
        <translation>ペアリング(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>登録解除(&amp;F)…</translation>
    </message>
    <message>
        <source>The phones cannot be listed</source>
        <translation>スマートフォンの一覧を取得できません</translation>
    </message>
    <message>
        <source>No phone was found</source>
        <translation>スマートフォンが見つかりません</translation>
    </message>
    <message>
        <source>Plug one in, or add its Wi-Fi address.</source>
        <translation>ケーブルで接続するか、Wi-Fi アドレスを追加してください。</translation>
    </message>
    <message>
        <source>The app could not be told, so it would still let this computer in, until its data is cleared.</source>
        <translation>アプリに通知できなかったため、アプリのデータを消去するまでは、このコンピューターからの接続が引き続き許可されます。</translation>
    </message>
    <message>
        <source>Forget a Pairing</source>
        <translation>ペアリングを解除</translation>
    </message>
    <message>
        <source>Forget an Address</source>
        <translation>アドレスの登録を解除</translation>
    </message>
    <message>
        <source>Forget the pairing with %1? Its link closes, and a new one needs a new code.</source>
        <translation>%1 とのペアリングを解除しますか？接続は閉じられ、再接続には新しいコードが必要です。</translation>
    </message>
    <message>
        <source>Forget the address %1? Its links close.</source>
        <translation>アドレス %1 の登録を解除しますか？その接続は閉じられます。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>登録解除</translation>
    </message>
</context>
<context>
    <name>playscope::app::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>プロット</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>プロットするものがありません</translation>
    </message>
    <message>
        <source>Choose a watch of a number, a vector or a collection.</source>
        <translation>数値、ベクトル、またはコレクションのウォッチを選択してください。</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 秒</translation>
    </message>
    <message>
        <source>−%1 min</source>
        <translation>−%1 分</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>playscope::app::Policy</name>
    <message>
        <source>Clients on stdio</source>
        <translation>stdio のクライアント</translation>
    </message>
    <message>
        <source>playscope call</source>
        <translation>playscope call</translation>
    </message>
    <message>
        <source>See objects, fields and logs</source>
        <translation>オブジェクト、フィールド、ログの閲覧</translation>
    </message>
    <message>
        <source>Run property getters and setters</source>
        <translation>プロパティのゲッターとセッターの実行</translation>
    </message>
    <message>
        <source>Change fields and objects</source>
        <translation>フィールドとオブジェクトの変更</translation>
    </message>
    <message>
        <source>Record calls of methods</source>
        <translation>メソッド呼び出しの記録</translation>
    </message>
    <message>
        <source>Call the game&apos;s methods</source>
        <translation>ゲームのメソッドの呼び出し</translation>
    </message>
    <message>
        <source>Destroy objects and load scenes</source>
        <translation>オブジェクトの破棄とシーンのロード</translation>
    </message>
    <message>
        <source>Take screenshots</source>
        <translation>スクリーンショットの撮影</translation>
    </message>
    <message>
        <source>Click and type in the game</source>
        <translation>ゲーム内でのクリックと文字入力</translation>
    </message>
    <message>
        <source>Run JavaScript on the game</source>
        <translation>ゲームに対する JavaScript の実行</translation>
    </message>
    <message>
        <source>Compile, test and play in an Editor</source>
        <translation>エディターでのコンパイル、テスト、再生</translation>
    </message>
    <message>
        <source>Write captures and reports to files</source>
        <translation>キャプチャとレポートのファイル出力</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>&amp;Read Only</source>
        <translation>読み取り専用(&amp;R)</translation>
    </message>
    <message>
        <source>Read, and &amp;Ask for the Rest</source>
        <translation>読み取りは許可、ほかは確認(&amp;A)</translation>
    </message>
    <message>
        <source>Allow &amp;Everything</source>
        <translation>すべて許可(&amp;E)</translation>
    </message>
    <message>
        <source>Clients are let in again.</source>
        <translation>クライアントの遮断が解除されました。</translation>
    </message>
    <message>
        <source>Permissions were changed outside this window. %1</source>
        <translation>このウィンドウの外で権限が変更されました。%1</translation>
    </message>
    <message>
        <source>inherit</source>
        <translation>継承</translation>
    </message>
    <message>
        <source>unlist</source>
        <translation>登録解除</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a decision, and what it is for</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Search the members of all types</source>
        <translation>すべての型のメンバーを検索する</translation>
    </message>
</context>
<context>
    <name>playscope::app::ProfileModel</name>
    <message>
        <source>no frames</source>
        <translation>フレームなし</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
</context>
<context>
    <name>playscope::app::ProfilerPanel</name>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>セルフ</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Median frame</source>
        <translation>中央値フレーム</translation>
    </message>
    <message>
        <source>Worst frame</source>
        <translation>最悪フレーム</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Marker, for each frame</source>
        <translation>マーカー (フレームあたり)</translation>
    </message>
    <message>
        <source>Self before</source>
        <translation>セルフ (前)</translation>
    </message>
    <message>
        <source>Self now</source>
        <translation>セルフ (今回)</translation>
    </message>
    <message>
        <source>Δ self</source>
        <translation>Δ セルフ</translation>
    </message>
    <message>
        <source>Δ total</source>
        <translation>Δ 合計</translation>
    </message>
    <message>
        <source>Δ GC bytes</source>
        <translation>Δ GC バイト</translation>
    </message>
    <message>
        <source>Profiler runs</source>
        <translation>プロファイラーの計測</translation>
    </message>
    <message>
        <source>Filter markers</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Changes of markers</source>
        <translation>マーカーの変化</translation>
    </message>
    <message>
        <source>&amp;Capture Profile</source>
        <translation>プロファイルをキャプチャ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Analyse the Profiler&apos;s Frames</source>
        <translation>プロファイラーのフレームを解析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open Report Folder</source>
        <translation>レポートのフォルダーを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>計測の名前</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>計測時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>キャプチャ</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>ベースラインなし</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation>計測を読み取れません</translation>
    </message>
    <message>
        <source>No Profiler runs</source>
        <translation>プロファイラーの計測はありません</translation>
    </message>
    <message>
        <source>Select an Editor, enter Play Mode, and Capture.</source>
        <translation>エディターを選択し、再生モードに入ってから「キャプチャ」を選択してください。</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1 と比較</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln フレーム</numerusform>
        </translation>
    </message>
    <message>
        <source>p95 %1</source>
        <translation>p95 %1</translation>
    </message>
    <message>
        <source>hitches: %1</source>
        <translation>ヒッチ: %1</translation>
    </message>
    <message>
        <source>%1 of garbage a frame</source>
        <translation>フレームあたりのガベージ %1</translation>
    </message>
    <message>
        <source>The run cannot be read</source>
        <translation>計測を読み取れません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>マーカーはありません</translation>
    </message>
    <message>
        <source>No run is selected</source>
        <translation>計測が選択されていません</translation>
    </message>
    <message>
        <source>Choose one on the left, or Capture.</source>
        <translation>左側で選ぶか、「キャプチャ」を選択してください。</translation>
    </message>
    <message>
        <source>Capture again while the game is playing.</source>
        <translation>ゲームの再生中にもう一度キャプチャしてください。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Clear the filter.</source>
        <translation>フィルターをクリアしてください。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>ガベージ</translation>
    </message>
    <message>
        <source>Ca&amp;ncel the Capture</source>
        <translation>キャプチャをキャンセル(&amp;N)</translation>
    </message>
    <message>
        <source>Capturing…</source>
        <translation>キャプチャ中…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>playscope::app::RemotePane</name>
    <message>
        <source>A PEM file</source>
        <translation>PEM ファイル</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Public URL</source>
        <translation>公開 URL</translation>
    </message>
    <message>
        <source>A proxy or tunnel on this machine</source>
        <translation>このマシン上のプロキシまたはトンネル</translation>
    </message>
    <message>
        <source>Playscope, with my certificate</source>
        <translation>Playscope (自分の証明書を使用)</translation>
    </message>
    <message>
        <source>HTTPS by</source>
        <translation>HTTPS の提供元</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>証明書</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>秘密鍵</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>If the key has one</source>
        <translation>秘密鍵に設定されている場合</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>待ち受けアドレス</translation>
    </message>
    <message>
        <source>Usual: the URL&apos;s, or 18651 for a proxy</source>
        <translation>通常は URL のポート、プロキシでは 18651</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Copy Public &amp;URL</source>
        <translation>公開 URL をコピー(&amp;U)</translation>
    </message>
    <message>
        <source>Remote &amp;Access…</source>
        <translation>リモートアクセス(&amp;A)…</translation>
    </message>
    <message>
        <source>Turn Remote Access O&amp;ff</source>
        <translation>リモートアクセスをオフにする(&amp;F)</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>URL をコピー</translation>
    </message>
    <message>
        <source>Turn Off</source>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>リモートアクセス</translation>
    </message>
    <message>
        <source>State of remote access</source>
        <translation>リモートアクセスの状態</translation>
    </message>
    <message>
        <source>Remote access was turned on, at %1.</source>
        <translation>リモートアクセスが %1 でオンになりました。</translation>
    </message>
    <message>
        <source>Remote access does not serve. %1</source>
        <translation>リモートアクセスが稼働していません。%1</translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation>ゲートウェイが起動していません。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Turn On…</source>
        <translation>オンにする…</translation>
    </message>
    <message>
        <source>Off. Only clients on this machine can connect. Turn it on for claude.ai, ChatGPT or a cloud agent.</source>
        <translation>オフです。このマシン上のクライアントだけが接続できます。claude.ai、ChatGPT、クラウドエージェントで使うにはオンにしてください。</translation>
    </message>
    <message>
        <source>Waiting for the passphrase of the key. Enter it in Settings.</source>
        <translation>秘密鍵のパスフレーズを待っています。「設定」で入力してください。</translation>
    </message>
    <message>
        <source>Turned on, but not serving. Mend this in Settings.</source>
        <translation>オンですが稼働していません。「設定」で修正してください。</translation>
    </message>
    <message>
        <source>On, at %1
Point your proxy or tunnel at http://%2</source>
        <translation>オン (%1)
プロキシまたはトンネルの転送先を http://%2 にしてください</translation>
    </message>
    <message>
        <source>On, at %1
Serving TLS on %2. The certificate lasts until %3.</source>
        <translation>オン (%1)
%2 で TLS を提供中です。証明書の有効期限は %3 です。</translation>
    </message>
    <message>
        <source>Remote access waits for the passphrase of its key. Enter it in the Access panel.</source>
        <translation>リモートアクセスが秘密鍵のパスフレーズを待っています。「アクセス」パネルで入力してください。</translation>
    </message>
    <message>
        <source>Remote Access</source>
        <translation>リモートアクセス</translation>
    </message>
    <message>
        <source>Anyone who can reach the public URL can try to sign in, but gets nothing without a token from you. Administration stays on this machine.</source>
        <translation>公開 URL に到達できる人は誰でもサインインを試せますが、あなたが発行したトークンがなければ何も得られません。管理操作は引き続きこのマシンに限られます。</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>オンにする</translation>
    </message>
    <message>
        <source>Choose a certificate and its key.</source>
        <translation>証明書とその秘密鍵を選択してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestEventModel</name>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestModel</name>
    <message>
        <source>Sent</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Lost track of it</source>
        <translation>追跡不能</translation>
    </message>
    <message>
        <source>Found again</source>
        <translation>再検出</translation>
    </message>
    <message>
        <source>Dropped before it started</source>
        <translation>開始前に破棄</translation>
    </message>
    <message>
        <source>Its client cancelled it</source>
        <translation>クライアントがキャンセル</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>応答済み</translation>
    </message>
    <message>
        <source>Its client had gone</source>
        <translation>クライアントは切断済み</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>It has not ended yet.</source>
        <translation>まだ終了していません。</translation>
    </message>
    <message>
        <source> Its client has not had the answer.</source>
        <translation>クライアントは応答を受け取っていません。</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>The tests&apos; verdict is %1.</source>
        <translation>テストの判定は「%1」です。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>The target confirmed it.</source>
        <translation>ターゲットが完了を確認しました。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The target confirmed that it failed.</source>
        <translation>ターゲットが失敗を確認しました。</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>It had started, so part of it may have been done.</source>
        <translation>すでに開始していたため、一部が実行された可能性があります。</translation>
    </message>
    <message>
        <source>Unproven</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>It may or may not have been done. Check before it is sent again.</source>
        <translation>実行されたかどうかは不明です。再送信する前に確認してください。</translation>
    </message>
    <message>
        <source>MMM d HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>要求元</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>所要時間</translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestsPanel</name>
    <message>
        <source>Requests</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>Events of the request</source>
        <translation>リクエストのイベント</translation>
    </message>
    <message>
        <source>&amp;Copy Request Id</source>
        <translation>リクエスト ID をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Arguments and result</source>
        <translation>引数と結果</translation>
    </message>
    <message>
        <source>The journal cannot be read</source>
        <translation>ジャーナルを読み取れません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No requests yet</source>
        <translation>リクエストはまだありません</translation>
    </message>
    <message>
        <source>Changes to an Editor, and calls with a request key, show here.</source>
        <translation>エディターへの変更と、リクエストキー付きの呼び出しがここに表示されます。</translation>
    </message>
    <message>
        <source>No request is selected</source>
        <translation>リクエストが選択されていません</translation>
    </message>
    <message>
        <source>Filter the listed requests</source>
        <translation>表示中のリクエストを絞り込む</translation>
    </message>
    <message>
        <source>Select one to see what became of it.</source>
        <translation>選択すると、その経過が表示されます。</translation>
    </message>
    <message>
        <source>Its events cannot be read</source>
        <translation>イベントを読み取れません</translation>
    </message>
</context>
<context>
    <name>playscope::app::RetentionModel</name>
    <message>
        <source>Held through</source>
        <translation>保持経路</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
</context>
<context>
    <name>playscope::app::RetentionPanel</name>
    <message>
        <source>Retention path</source>
        <translation>保持パス</translation>
    </message>
    <message>
        <source>Look &amp;Again</source>
        <translation>再検索(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Cancel Search</source>
        <translation>検索をキャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>No search</source>
        <translation>まだ検索していません</translation>
    </message>
    <message>
        <source>Choose Why Is This Alive? on any object.</source>
        <translation>任意のオブジェクトで「生存理由を調べる」を選択してください。</translation>
    </message>
    <message>
        <source>No chain was found</source>
        <translation>参照チェーンが見つかりません</translation>
    </message>
    <message>
        <source>Searching the heap…</source>
        <translation>ヒープを検索中…</translation>
    </message>
    <message>
        <source>None of %1 objects holds it</source>
        <translation>%1 個のオブジェクトのどれも保持していません</translation>
    </message>
    <message>
        <source>Stopped at a limit, after %1 objects</source>
        <translation>%1 個のオブジェクトを調べたところで上限に達しました</translation>
    </message>
    <message>
        <source>A static field holds it</source>
        <translation>静的フィールドが保持しています</translation>
    </message>
    <message>
        <source>A scene object holds it</source>
        <translation>シーンのオブジェクトが保持しています</translation>
    </message>
    <message>
        <source>%1; %2 steps in the middle are left out</source>
        <translation>%1。途中の %2 ステップは省略されています</translation>
    </message>
    <message>
        <source>What the search does not cover may hold it; see below.</source>
        <translation>検索の対象外のものが保持している可能性があります。下記を参照してください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::RowFilter</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenarioRunModel</name>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>The game was playing already, so it did not start afresh.</source>
        <translation>ゲームはすでに再生中だったため、最初からは開始していません。</translation>
    </message>
    <message>
        <source>The Editor hardly ran the game. Focus it, or let it run in the background.</source>
        <translation>エディターはゲームをほとんど実行しませんでした。フォーカスを移すか、バックグラウンドで実行させてください。</translation>
    </message>
    <message>
        <source>Nothing showed that the game was running.</source>
        <translation>ゲームが動作していた形跡がありません。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Passed on %1.</source>
        <translation>%1 で合格しました。</translation>
    </message>
    <message>
        <source>Passed, in doubt</source>
        <translation>合格 (要確認)</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>Run on %1 by %2</source>
        <translation>%2 が %1 で実行</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>The game did not do what a step expects.</source>
        <translation>ゲームがステップの期待どおりに動作しませんでした。</translation>
    </message>
    <message>
        <source>The game did not get past its start or its lobby.</source>
        <translation>ゲームが起動処理またはロビーから先に進みませんでした。</translation>
    </message>
    <message>
        <source>Something that a step needs was not there.</source>
        <translation>ステップに必要なものがありませんでした。</translation>
    </message>
    <message>
        <source>A popup was in the way.</source>
        <translation>ポップアップに妨げられました。</translation>
    </message>
    <message>
        <source>A cleanup step failed.</source>
        <translation>後処理のステップが失敗しました。</translation>
    </message>
    <message>
        <source>A refresh, a compile or a call timed out, which proves nothing about the game.</source>
        <translation>更新、コンパイル、または呼び出しがタイムアウトしました。ゲームについては何も判断できません。</translation>
    </message>
    <message>
        <source>A change was made, but the Editor did not settle after it.</source>
        <translation>変更は行われましたが、その後エディターが安定しませんでした。</translation>
    </message>
    <message>
        <source>The run could not look at the game to its end, so it proves nothing.</source>
        <translation>最後までゲームを観測できなかったため、何も判断できません。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenarioStepModel</name>
    <message>
        <source>cleanup: %1</source>
        <translation>後処理: %1</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenariosPanel</name>
    <message>
        <source>Scenario runs</source>
        <translation>シナリオの実行履歴</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>&amp;Open Scenario…</source>
        <translation>シナリオを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Scenario As…</source>
        <translation>シナリオに名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Run Scenario</source>
        <translation>シナリオを実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cancel Run</source>
        <translation>実行をキャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;ecord</source>
        <translation>記録(&amp;E)</translation>
    </message>
    <message>
        <source>Show the Failure&apos;s Screens&amp;hot</source>
        <translation>失敗時のスクリーンショットを表示(&amp;H)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>スクリーンショット</translation>
    </message>
    <message>
        <source>Details of the step</source>
        <translation>ステップの詳細</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>The last recording has not been saved, and will be lost.</source>
        <translation>前回の記録は保存されていないため、失われます。</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>シナリオを開く</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 を読み取れません: %2</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation>1 MiB を超えています</translation>
    </message>
    <message>
        <source>%1 is not a JSON object in UTF-8. Line %2: %3</source>
        <translation>%1 は UTF-8 の JSON オブジェクトではありません。%2 行目: %3</translation>
    </message>
    <message>
        <source>it is an array</source>
        <translation>配列になっています</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>シナリオを保存</translation>
    </message>
    <message>
        <source>scenario.json</source>
        <translation>scenario.json</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Nothing was recorded. Only what is done through Playscope is: a change, a call or a tap.</source>
        <translation>何も記録されませんでした。記録されるのは、Playscope を通じて行った変更、呼び出し、タップだけです。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation>計測を読み取れません</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>実行履歴はまだありません</translation>
    </message>
    <message>
        <source>Those of clients and of the command line show here too.</source>
        <translation>クライアントやコマンドラインからの実行もここに表示されます。</translation>
    </message>
    <message>
        <source>The run cannot be read</source>
        <translation>計測を読み取れません</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>シナリオなし</translation>
    </message>
    <message>
        <source>Open one, or Record what you do to the game.</source>
        <translation>シナリオを開くか、ゲームへの操作を「記録」してください。</translation>
    </message>
    <message>
        <source>The log before it:</source>
        <translation>直前のログ:</translation>
    </message>
    <message>
        <source>Stop Recording</source>
        <translation>記録を停止</translation>
    </message>
    <message>
        <source>Recording. Calls so far: %1</source>
        <translation>記録中です。これまでの呼び出し: %1</translation>
    </message>
    <message>
        <source>A recording that is not saved</source>
        <translation>未保存の記録</translation>
    </message>
    <message>
        <source>Filter runs</source>
        <translation>実行履歴を絞り込む</translation>
    </message>
    <message>
        <source>Filter steps</source>
        <translation>ステップを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScopeChooser</name>
    <message>
        <source>No traces</source>
        <translation>トレースなし</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 のすべて</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 の %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScopeEditor</name>
    <message>
        <source>In all games</source>
        <translation>すべてのゲームで</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 で</translation>
    </message>
    <message>
        <source>In all games (run one to choose it)</source>
        <translation>すべてのゲームで (個別に選ぶにはゲームを起動)</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScreenPanel</name>
    <message>
        <source>S&amp;elect</source>
        <translation>選択(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tap</source>
        <translation>タップ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Freeze Picture</source>
        <translation>画面を静止(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>画像をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Screenshot…</source>
        <translation>スクリーンショットを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>A click selects the object under it</source>
        <translation>クリックした位置のオブジェクトを選択します</translation>
    </message>
    <message>
        <source>Clicks, drags and the wheel go to the game&apos;s UI</source>
        <translation>クリック、ドラッグ、ホイール操作をゲームの UI に送ります</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>画像なし</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>No graphic or renderer is there</source>
        <translation>そこにはグラフィックもレンダラーもありません</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>スクリーンショットを保存</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>Cannot write %1. Choose another folder.</source>
        <translation>%1 に書き込めません。別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>静止中</translation>
    </message>
    <message>
        <source>Let the picture run again.</source>
        <translation>画面の静止を解除してください。</translation>
    </message>
    <message>
        <source>Waiting for a frame…</source>
        <translation>フレームを待っています…</translation>
    </message>
    <message>
        <source>No picture in Edit Mode</source>
        <translation>編集モードでは画像がありません</translation>
    </message>
    <message>
        <source>Press Play in the Editor panel.</source>
        <translation>「エディター」パネルで「再生」を押してください。</translation>
    </message>
    <message>
        <source>The picture is frozen. Let it run again to use it.</source>
        <translation>画面は静止中です。操作するには静止を解除してください。</translation>
    </message>
    <message>
        <source>The picture is out of date, so nothing was done.</source>
        <translation>画像が古いため、何も行いませんでした。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScreenView</name>
    <message>
        <source>Game screen</source>
        <translation>ゲーム画面</translation>
    </message>
</context>
<context>
    <name>playscope::app::Settings</name>
    <message>
        <source>The workbench&apos;s settings were not saved. %1</source>
        <translation>ワークベンチの設定を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>The workbench&apos;s settings are damaged, of a later version, or open to other users. The defaults are in use, and the file is now %1.</source>
        <translation>ワークベンチの設定が破損しているか、新しいバージョンのものか、ほかのユーザーからアクセスできる状態です。デフォルトの設定を使用し、元のファイルは %1 に名前を変更しました。</translation>
    </message>
    <message>
        <source>%1 can be neither read nor renamed, so no setting is saved.</source>
        <translation>%1 は読み取りも名前の変更もできないため、設定は保存されません。</translation>
    </message>
</context>
<context>
    <name>playscope::app::SnapshotsPanel</name>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Earlier snapshot</source>
        <translation>前のスナップショット</translation>
    </message>
    <message>
        <source>Later snapshot</source>
        <translation>後のスナップショット</translation>
    </message>
    <message>
        <source>against</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>差分はありません</translation>
    </message>
    <message>
        <source>#%1  %2  %3</source>
        <translation>#%1  %2  %3</translation>
    </message>
    <message>
        <source>Ready to compare</source>
        <translation>比較の準備ができました</translation>
    </message>
    <message>
        <source>Let the game run or change something, and then Compare.</source>
        <translation>ゲームを進めるか何かを変更してから、「比較」を選択してください。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>No snapshots</source>
        <translation>スナップショットはありません</translation>
    </message>
    <message>
        <source>Choose Take Snapshot on any object.</source>
        <translation>任意のオブジェクトで「スナップショットを取得」を選択してください。</translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation>スナップショットを取得中…</translation>
    </message>
    <message>
        <source>%1 of %2 values differ</source>
        <translation>%2 個の値のうち %1 個が異なります</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 個の値</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a snapshot met its limit, so there may be more</source>
        <translation>%1。スナップショットが上限に達したため、ほかにもある可能性があります</translation>
    </message>
    <message>
        <source>Let the game run or change something, and Compare again.</source>
        <translation>ゲームを進めるか何かを変更してから、もう一度「比較」してください。</translation>
    </message>
    <message>
        <source>Filter differences</source>
        <translation>差分を絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::StartPage</name>
    <message>
        <source>Look inside a running Unity game, by hand or through an AI client.</source>
        <translation>実行中の Unity ゲームの内部を、手動または AI クライアントで調べます。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>デモを試す</translation>
    </message>
    <message>
        <source>A small game to practise on: browse its scene, edit a value and watch it react.</source>
        <translation>練習用の小さなゲームです。シーンを眺め、値を編集して、反応を確かめてみましょう。</translation>
    </message>
    <message>
        <source>Inspect your own game</source>
        <translation>自分のゲームを調べる</translation>
    </message>
    <message>
        <source>Start it from a terminal, with its executable for GAME. It appears here by itself.</source>
        <translation>GAME を実行ファイルに置き換えて、ターミナルから起動します。ゲームは自動でここに表示されます。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Find Installed and Running Games</source>
        <translation>インストール済み、実行中のゲームを探す</translation>
    </message>
    <message>
        <source>Connect an MCP client</source>
        <translation>MCP クライアントを接続する</translation>
    </message>
    <message>
        <source>A client can read, and must ask you before it changes anything, until you say otherwise. Over HTTP it also needs a token.</source>
        <translation>設定を変えない限り、クライアントは読み取りができ、変更の前には必ず確認を求めます。HTTP 経由ではトークンも必要です。</translation>
    </message>
    <message>
        <source>stdio</source>
        <translation>stdio</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>Waiting for the gateway…</source>
        <translation>ゲートウェイを待機中…</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Set Up a Client</source>
        <translation>クライアントを設定</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>playscope::app::StartTraceDialog</name>
    <message>
        <source>Search by name</source>
        <translation>名前で検索</translation>
    </message>
    <message>
        <source>Matches to trace</source>
        <translation>トレースする候補</translation>
    </message>
    <message>
        <source>New Trace</source>
        <translation>新規トレース</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>名前空間</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>アセンブリ</translation>
    </message>
    <message>
        <source>What to trace</source>
        <translation>トレース対象</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Arguments, results and times</source>
        <translation>引数、結果、時間</translation>
    </message>
    <message>
        <source>Times only</source>
        <translation>時間のみ</translation>
    </message>
    <message>
        <source>Counts only</source>
        <translation>回数のみ</translation>
    </message>
    <message>
        <source>amount &gt;= 10</source>
        <translation>amount &gt;= 10</translation>
    </message>
    <message>
        <source> µs</source>
        <translation> µs</translation>
    </message>
    <message>
        <source>Any duration</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Any object</source>
        <translation>すべてのオブジェクト</translation>
    </message>
    <message>
        <source>Select a GameObject in the Hierarchy first, to choose one of its components.</source>
        <translation>コンポーネントを選ぶには、先にヒエラルキーでゲームオブジェクトを選択してください。</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>記録内容(&amp;R)</translation>
    </message>
    <message>
        <source>Only &amp;where</source>
        <translation>条件(&amp;W)</translation>
    </message>
    <message>
        <source>Only at &amp;least</source>
        <translation>最短時間(&amp;L)</translation>
    </message>
    <message>
        <source>Only &amp;on</source>
        <translation>対象オブジェクト(&amp;O)</translation>
    </message>
    <message>
        <source>%1 of the selected object</source>
        <translation>選択したオブジェクトの %1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>検索に失敗しました</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>名前を入力してください</translation>
    </message>
    <message>
        <source>Such as TakeDamage, or Health.Take for one type&apos;s methods.</source>
        <translation>例: TakeDamage。特定の型のメソッドなら Health.Take のように入力します。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Try a shorter part of the name.</source>
        <translation>名前の一部をもっと短くしてみてください。</translation>
    </message>
</context>
<context>
    <name>playscope::app::SubjectModel</name>
    <message>
        <source>overload %1</source>
        <translation>オーバーロード %1</translation>
    </message>
    <message>
        <source>as typed</source>
        <translation>入力どおり</translation>
    </message>
</context>
<context>
    <name>playscope::app::TargetModel</name>
    <message>
        <source>No target</source>
        <translation>ターゲットなし</translation>
    </message>
    <message>
        <source>Launch a game, or run the demo from the File menu.</source>
        <translation>ゲームを起動するか、「ファイル」メニューからデモを実行してください。</translation>
    </message>
    <message>
        <source>Choose a game in the Targets panel.</source>
        <translation>「ターゲット」パネルでゲームを選択してください。</translation>
    </message>
    <message>
        <source>The game has exited</source>
        <translation>ゲームは終了しました</translation>
    </message>
    <message>
        <source>What was last read stays here.</source>
        <translation>最後に読み取った内容はここに残ります。</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>ゲートウェイなし</translation>
    </message>
    <message>
        <source>The view goes on when the gateway is back.</source>
        <translation>ゲートウェイが復帰すると表示の更新を再開します。</translation>
    </message>
    <message>
        <source>Waiting for the game to run a frame.</source>
        <translation>ゲームがフレームを実行するのを待っています。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>スマートフォン</translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation>PID %1</translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation>ペアリング…</translation>
    </message>
    <message>
        <source>It is no longer listed. Choose another target, or plug it in.</source>
        <translation>一覧からなくなりました。別のターゲットを選択するか、接続し直してください。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Reloading</source>
        <translation>リロード中</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>到達不能</translation>
    </message>
    <message>
        <source>Not authorised</source>
        <translation>未承認</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>サスペンド中</translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>非対応</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>playscope::app::TargetsPanel</name>
    <message>
        <source>Targets</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Filter games</source>
        <translation>ゲームを絞り込む</translation>
    </message>
    <message>
        <source>&amp;Add a Folder of Games…</source>
        <translation>ゲームのフォルダーを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Forget a Folder…</source>
        <translation>フォルダーの登録を解除(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Phones…</source>
        <translation>スマートフォン(&amp;P)…</translation>
    </message>
    <message>
        <source>Add a Phone by Its &amp;Address…</source>
        <translation>アドレスでスマートフォンを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Look for Games Again</source>
        <translation>ゲームを再検索(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>診断(&amp;D)</translation>
    </message>
    <message>
        <source>this installation</source>
        <translation>このインストール</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>ゲームを検索中…</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>一致するゲームがありません</translation>
    </message>
    <message>
        <source>Clear the filter to see them all.</source>
        <translation>フィルターをクリアするとすべて表示されます。</translation>
    </message>
    <message>
        <source>No game was found</source>
        <translation>ゲームが見つかりません</translation>
    </message>
    <message>
        <source>Start one, or add its folder with + below.</source>
        <translation>ゲームを起動するか、下の + でフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>アタッチ</translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation>ペアリング…</translation>
    </message>
    <message>
        <source>Launch with the Agent</source>
        <translation>エージェント付きで起動</translation>
    </message>
    <message>
        <source>Install the Loader…</source>
        <translation>ローダーをインストール…</translation>
    </message>
    <message>
        <source>Uninstall the Loader</source>
        <translation>ローダーをアンインストール</translation>
    </message>
    <message>
        <source>Copy the Steam Launch Option</source>
        <translation>Steam の起動オプションをコピー</translation>
    </message>
    <message>
        <source>Doctor for This Game</source>
        <translation>このゲームを診断</translation>
    </message>
    <message>
        <source>Install the Loader</source>
        <translation>ローダーをインストール</translation>
    </message>
    <message>
        <source>This adds files to the folder of %1, so that it gets the agent whenever it starts. Uninstall takes them out again.</source>
        <translation>%1 のフォルダーにファイルを追加し、起動のたびにエージェントが読み込まれるようにします。「アンインストール」で取り除けます。</translation>
    </message>
    <message>
        <source>Install Loader</source>
        <translation>ローダーをインストール</translation>
    </message>
    <message>
        <source>Add Playscope&apos;s Package</source>
        <translation>Playscope のパッケージを追加</translation>
    </message>
    <message>
        <source>This adds one line to Packages/manifest.json of %1. The Editor loads the package when it next has the focus.</source>
        <translation>%1 の Packages/manifest.json に 1 行追加します。エディターは、次にフォーカスを得たときにパッケージをロードします。</translation>
    </message>
    <message>
        <source>Add Package</source>
        <translation>パッケージを追加</translation>
    </message>
    <message>
        <source>Copied. In Steam, paste it into Properties &gt; Launch Options of %1.</source>
        <translation>コピーしました。Steam で %1 の「プロパティ &gt; 起動オプション」に貼り付けてください。</translation>
    </message>
    <message>
        <source>%1 did not start, or ended with an error. %2</source>
        <translation>%1 は起動しなかったか、エラーで終了しました。%2</translation>
    </message>
    <message>
        <source>A Game&apos;s Folder, or One That Holds Games</source>
        <translation>ゲームのフォルダー、または複数のゲームを含むフォルダー</translation>
    </message>
    <message>
        <source>No folder has been added.</source>
        <translation>フォルダーは追加されていません。</translation>
    </message>
    <message>
        <source>Forget a Folder</source>
        <translation>フォルダーの登録を解除</translation>
    </message>
    <message>
        <source>Its games leave the list. Nothing in the folder is touched.</source>
        <translation>その中のゲームが一覧から消えます。フォルダーの中身は変更されません。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>登録解除</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
</context>
<context>
    <name>playscope::app::TestTreeModel</name>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>(tear-down)</source>
        <translation>(後処理)</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 件失敗</translation>
    </message>
    <message>
        <source>From an earlier run</source>
        <translation>以前の実行の結果</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>以前</translation>
    </message>
</context>
<context>
    <name>playscope::app::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Filter tests</source>
        <translation>テストを絞り込む</translation>
    </message>
    <message>
        <source>Run &amp;All</source>
        <translation>すべて実行(&amp;A)</translation>
    </message>
    <message>
        <source>Run &amp;Selected</source>
        <translation>選択項目を実行(&amp;S)</translation>
    </message>
    <message>
        <source>Run &amp;Failed</source>
        <translation>失敗を再実行(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;top the Run</source>
        <translation>実行を停止(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;Only Failures</source>
        <translation>失敗のみ表示(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compile and List Again</source>
        <translation>コンパイルして一覧を更新(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export the Run as JUnit…</source>
        <translation>実行結果を JUnit 形式でエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Test mode</source>
        <translation>テストモード</translation>
    </message>
    <message>
        <source>Test output</source>
        <translation>テスト出力</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Export the Run</source>
        <translation>実行結果をエクスポート</translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation>JUnit XML</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
    <message>
        <source>Output:</source>
        <translation>出力:</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s), not run yet</source>
        <translation>
            <numerusform>テスト %Ln 件、未実行</numerusform>
        </translation>
    </message>
    <message>
        <source>Unproven: the Editor went away during the run</source>
        <translation>未確認: 実行中にエディターとの接続が切れました</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>No failure, but no success</source>
        <translation>失敗も成功もありません</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>No test matched</source>
        <translation>一致するテストなし</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>テストなし</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未開始</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>%1 · %2: %3 passed, %4 failed, %5 inconclusive, %6 skipped</source>
        <translation>%1 · %2: 合格 %3、失敗 %4、判定不能 %5、スキップ %6</translation>
    </message>
    <message>
        <source>Tests run in a Unity Editor</source>
        <translation>テストは Unity エディターで実行します</translation>
    </message>
    <message>
        <source>Choose an Editor among the targets.</source>
        <translation>ターゲットからエディターを選択してください。</translation>
    </message>
    <message>
        <source>Cannot list the tests</source>
        <translation>テストの一覧を取得できません</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Clear the filter, or show more than failures.</source>
        <translation>フィルターをクリアするか、失敗以外も表示してください。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No %1 tests</source>
        <translation>%1 のテストはありません</translation>
    </message>
    <message>
        <source>Write one, and then Compile and List Again.</source>
        <translation>テストを書いてから「コンパイルして一覧を更新」を選択してください。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>playscope::app::TimelinePanel</name>
    <message>
        <source>&amp;Follow the Newest Calls</source>
        <translation>最新の呼び出しを追従(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全体を表示(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Measured Time</source>
        <translation>計測した範囲にズーム(&amp;M)</translation>
    </message>
    <message>
        <source>%1 shown. The wheel or W and S zoom, A and D move, and a drag measures.</source>
        <translation>表示範囲 %1。ホイールまたは W と S でズーム、A と D で移動、ドラッグで計測します。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The timeline cannot be read</source>
        <translation>タイムラインを読み取れません</translation>
    </message>
</context>
<context>
    <name>playscope::app::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>playscope::app::TokenModel</name>
    <message>
        <source>everything</source>
        <translation>すべての権限</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>権限なし</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>ゲームなし</translation>
    </message>
    <message>
        <source>OAuth</source>
        <translation>OAuth</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>期限切れ</translation>
    </message>
    <message>
        <source>never</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>if left unused</source>
        <translation>未使用のままの場合</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>May</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>有効期限</translation>
    </message>
</context>
<context>
    <name>playscope::app::TokensPane</name>
    <message>
        <source>In an hour</source>
        <translation>1 時間後</translation>
    </message>
    <message>
        <source>In a day</source>
        <translation>1 日後</translation>
    </message>
    <message>
        <source>In %1 days</source>
        <translation>%1 日後</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>&amp;New Token…</source>
        <translation>新規トークン(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Copy Token</source>
        <translation>トークンをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rotate Token…</source>
        <translation>トークンを再発行(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;voke Token…</source>
        <translation>トークンを失効(&amp;V)…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>再発行…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>失効…</translation>
    </message>
    <message>
        <source>No tokens</source>
        <translation>トークンはありません</translation>
    </message>
    <message>
        <source>A client needs one to connect over HTTP. Over stdio it needs none.</source>
        <translation>クライアントが HTTP で接続するにはトークンが必要です。stdio では不要です。</translation>
    </message>
    <message>
        <source>The token “%1” was granted %2 in %3.</source>
        <translation>トークン「%1」に権限が付与されました: %2 (対象: %3)。</translation>
    </message>
    <message>
        <source>New Token</source>
        <translation>新規トークン</translation>
    </message>
    <message>
        <source>Its holder gets the lesser of this and each game&apos;s permissions.</source>
        <translation>保持者には、この設定と各ゲームの権限のうち狭い方が適用されます。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Letters, digits, - _ .</source>
        <translation>半角英数字と - _ .</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>May</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>有効期限</translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation>毎秒の呼び出し数</translation>
    </message>
    <message>
        <source>Rotate Token</source>
        <translation>トークンを再発行</translation>
    </message>
    <message>
        <source>“%1” gets a new secret and keeps what it owns. Whoever has the old one is cut off at once.</source>
        <translation>「%1」に新しいシークレットを発行します。所有物は引き継がれます。古いシークレットの保持者はただちに遮断されます。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>再発行</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>変更しない</translation>
    </message>
    <message>
        <source>The Token “%1”</source>
        <translation>トークン「%1」</translation>
    </message>
    <message>
        <source>It is in your system keychain, so you can copy it again here.</source>
        <translation>システムのキーチェーンに保存されているため、ここで再度コピーできます。</translation>
    </message>
    <message>
        <source>Copy it now. No system keychain took it, so the workbench cannot show it again.</source>
        <translation>今すぐコピーしてください。システムのキーチェーンに保存できなかったため、ワークベンチでは再表示できません。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>The workbench has no copy of this token. Rotate it to get one.</source>
        <translation>ワークベンチにはこのトークンの控えがありません。再発行すると取得できます。</translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation>トークンをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>This token was rotated elsewhere, so the copy is out of date. Rotate it here.</source>
        <translation>このトークンは別の場所で再発行されたため、控えは古くなっています。ここで再発行してください。</translation>
    </message>
    <message>
        <source>Revoke Token</source>
        <translation>トークンを失効</translation>
    </message>
    <message>
        <source>Revoke the token “%1”?

Its holder is cut off at once, and its work stops.</source>
        <translation>トークン「%1」を失効させますか？

保持者はただちに遮断され、その処理も停止します。</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>失効させる</translation>
    </message>
    <message>
        <source>Filter tokens</source>
        <translation>トークンを絞り込む</translation>
    </message>
</context>
<context>
    <name>playscope::app::TraceSource</name>
    <message>
        <source>Opening the capture…</source>
        <translation>キャプチャを開いています…</translation>
    </message>
    <message>
        <source>Waiting for the gateway.</source>
        <translation>ゲートウェイを待っています。</translation>
    </message>
    <message>
        <source>The capture holds no trace</source>
        <translation>このキャプチャにはトレースがありません</translation>
    </message>
    <message>
        <source>Open another with Ctrl+Shift+O.</source>
        <translation>Ctrl+Shift+O で別のキャプチャを開いてください。</translation>
    </message>
    <message>
        <source>Nothing is traced</source>
        <translation>何もトレースしていません</translation>
    </message>
    <message>
        <source>Start a trace with Ctrl+Shift+T, or open a capture with Ctrl+Shift+O.</source>
        <translation>Ctrl+Shift+T でトレースを開始するか、Ctrl+Shift+O でキャプチャを開いてください。</translation>
    </message>
    <message>
        <source>Trace a running game, or open a capture with Ctrl+Shift+O.</source>
        <translation>実行中のゲームをトレースするか、Ctrl+Shift+O でキャプチャを開いてください。</translation>
    </message>
    <message>
        <source>The trace did not start. %1</source>
        <translation>トレースを開始できませんでした。%1</translation>
    </message>
    <message>
        <source>%1 did not open. %2</source>
        <translation>%1 を開けませんでした。%2</translation>
    </message>
</context>
<context>
    <name>playscope::app::TracesPanel</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Trace details</source>
        <translation>トレースの詳細</translation>
    </message>
    <message>
        <source>Close the Captu&amp;re</source>
        <translation>キャプチャを閉じる(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove Trace</source>
        <translation>トレースを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Trace…</source>
        <translation>新規トレース(&amp;N)…</translation>
    </message>
    <message>
        <source>S&amp;top Tracing</source>
        <translation>トレースを停止(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;lear Calls</source>
        <translation>呼び出しをクリア(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Follow New Calls</source>
        <translation>新しい呼び出しを追従(&amp;F)</translation>
    </message>
    <message>
        <source>Drop the calls of all %1 traces?</source>
        <translation>%1 件すべてのトレースの呼び出しを破棄しますか？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Stop all %1 traces, and drop their calls?</source>
        <translation>%1 件すべてのトレースを停止し、呼び出しを破棄しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>View of the trace</source>
        <translation>トレースの表示方法</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Filter methods</source>
        <translation>メソッドを絞り込む</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Selected call</source>
        <translation>選択した呼び出し</translation>
    </message>
    <message>
        <source>Method statistics</source>
        <translation>メソッドの統計</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>セルフ</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>p50</source>
        <translation>p50</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Threw</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>所要時間の分布</translation>
    </message>
    <message>
        <source>Select a method.</source>
        <translation>メソッドを選択してください。</translation>
    </message>
    <message>
        <source>No durations</source>
        <translation>所要時間のデータなし</translation>
    </message>
    <message>
        <source>No call of this method was timed.</source>
        <translation>このメソッドの呼び出しは計測されていません。</translation>
    </message>
    <message>
        <source>The calls cannot be read</source>
        <translation>呼び出しを読み取れません</translation>
    </message>
    <message>
        <source>This trace only counts</source>
        <translation>このトレースは回数のみを記録します</translation>
    </message>
    <message>
        <source>The counts are under Methods.</source>
        <translation>回数は「メソッド」に表示されます。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No call has passed the filter</source>
        <translation>フィルターを通過した呼び出しはありません</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>呼び出しはまだありません</translation>
    </message>
    <message>
        <source>Make the game call it.</source>
        <translation>ゲームから呼び出されるように操作してください。</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>呼び出しなし</translation>
    </message>
    <message>
        <source>The statistics cannot be read</source>
        <translation>統計を読み取れません</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Clear the filter.</source>
        <translation>フィルターをクリアしてください。</translation>
    </message>
    <message>
        <source>A method is listed once the game has called it.</source>
        <translation>ゲームが呼び出したメソッドから表示されます。</translation>
    </message>
    <message>
        <source>%1 of %2 methods</source>
        <translation>メソッド %2 件中 %1 件</translation>
    </message>
    <message>
        <source>%1: %2 of %3 calls kept.</source>
        <translation>%1: 呼び出し %3 件中 %2 件を保持。</translation>
    </message>
    <message>
        <source>Show Calls</source>
        <translation>呼び出しを表示</translation>
    </message>
    <message>
        <source>Show Methods</source>
        <translation>メソッドを表示</translation>
    </message>
    <message>
        <source>Show Details</source>
        <translation>詳細を表示</translation>
    </message>
</context>
<context>
    <name>playscope::app::TracingPanel</name>
    <message>
        <source>Traces to show</source>
        <translation>表示するトレース</translation>
    </message>
    <message>
        <source>Calls lost because the game made them faster than they could be read: %1. Trace fewer methods, or only count.</source>
        <translation>読み取りが追いつかずに欠落した呼び出し: %1。トレースするメソッドを減らすか、回数のみにしてください。</translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation>%1 をトレース</translation>
    </message>
    <message>
        <source>Show %1 in the Call Graph</source>
        <translation>%1 をコールグラフで表示</translation>
    </message>
    <message>
        <source>Copy the Name of %1</source>
        <translation>%1 の名前をコピー</translation>
    </message>
</context>
<context>
    <name>playscope::app::Tray</name>
    <message>
        <source>&amp;Open Playscope</source>
        <translation>Playscope を開く(&amp;O)</translation>
    </message>
    <message>
        <source>The gateway is not running</source>
        <translation>ゲートウェイは停止中です</translation>
    </message>
    <message>
        <source>Calls that wait for your answer: %1</source>
        <translation>回答待ちの呼び出し: %1</translation>
    </message>
    <message>
        <source>Every client is cut off</source>
        <translation>すべてのクライアントを遮断しています</translation>
    </message>
    <message>
        <source>The gateway is running</source>
        <translation>ゲートウェイは稼働中です</translation>
    </message>
</context>
<context>
    <name>playscope::app::TreeView</name>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Clear the filter to see every row.</source>
        <translation>フィルターをクリアするとすべての行が表示されます。</translation>
    </message>
</context>
<context>
    <name>playscope::app::TrustedProjectModel</name>
    <message>
        <source>Trusted project</source>
        <translation>信頼済みプロジェクト</translation>
    </message>
</context>
<context>
    <name>playscope::app::TypeMatchModel</name>
    <message>
        <source>No namespace</source>
        <translation>名前空間なし</translation>
    </message>
    <message>
        <source>field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>playscope::app::TypeMemberModel</name>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静的</translation>
    </message>
    <message>
        <source>not public</source>
        <translation>非公開</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から継承</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
</context>
<context>
    <name>playscope::app::TypesPanel</name>
    <message>
        <source>Matching types</source>
        <translation>一致する型</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation>メンバーを絞り込む</translation>
    </message>
    <message>
        <source>What to search</source>
        <translation>検索対象</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Search members</source>
        <translation>メンバーを検索</translation>
    </message>
    <message>
        <source>Type a part of a member&apos;s name.</source>
        <translation>メンバー名の一部を入力してください。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Every loaded assembly was searched. Try a shorter name.</source>
        <translation>ロード済みのすべてのアセンブリを検索しました。名前を短くしてみてください。</translation>
    </message>
    <message>
        <source>No type is chosen</source>
        <translation>型が選択されていません</translation>
    </message>
    <message>
        <source>Choose one on the left, or Show Type on any object.</source>
        <translation>左側で型を選ぶか、任意のオブジェクトで「型を表示」を選択してください。</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>メンバーなし</translation>
    </message>
    <message>
        <source>Clear the filter, if there is one.</source>
        <translation>フィルターがあればクリアしてください。</translation>
    </message>
    <message>
        <source>Inspect &amp;Statics</source>
        <translation>静的メンバーを表示(&amp;S)</translation>
    </message>
    <message>
        <source>Statics</source>
        <translation>静的メンバー</translation>
    </message>
    <message>
        <source>&amp;Find Instances</source>
        <translation>インスタンスを検索(&amp;F)</translation>
    </message>
    <message>
        <source>In&amp;voke This Method…</source>
        <translation>このメソッドを呼び出す(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>トレース(&amp;T)</translation>
    </message>
    <message>
        <source>%1 of %2 matches</source>
        <translation>一致 %2 件中 %1 件</translation>
    </message>
</context>
<context>
    <name>playscope::app::ValueEditor</name>
    <message>
        <source>Cannot be edited: the exact text is not available</source>
        <translation>編集できません: 正確なテキストを取得できません</translation>
    </message>
    <message>
        <source>Reading the whole text…</source>
        <translation>テキスト全体を読み取り中…</translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchHistoryModel</name>
    <message>
        <source>Frame %1: %2 → %3</source>
        <translation>フレーム %1: %2 → %3</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>アラーム</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>変更後</translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchModel</name>
    <message>
        <source>Alarm: %1 %2.</source>
        <translation>アラーム: %1 (条件: %2)。</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>&lt;</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>≤</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>&gt;</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>≥</translation>
    </message>
    <message>
        <source>is</source>
        <translation>＝</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>≠</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>変化あり</translation>
    </message>
    <message>
        <source>Raised: %1</source>
        <translation>発生: %1</translation>
    </message>
    <message>
        <source>When the value %1. Times raised: %2.</source>
        <translation>値の条件: %1。発生回数: %2。</translation>
    </message>
    <message>
        <source>%1
%2 · changes: %3 · frames skipped: %4</source>
        <translation>%1
%2 · 変化: %3 · スキップしたフレーム: %4</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1 回</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>アラーム</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>作成者</translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchesPanel</name>
    <message>
        <source>Watches</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>&amp;Remove Watch</source>
        <translation>ウォッチを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hold Plot and History</source>
        <translation>プロットと履歴を静止(&amp;H)</translation>
    </message>
    <message>
        <source>No watches</source>
        <translation>ウォッチはありません</translation>
    </message>
    <message>
        <source>Choose a member in the Inspector, and then Watch.</source>
        <translation>インスペクターでメンバーを選び、「ウォッチ」を選択してください。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>No history</source>
        <translation>履歴なし</translation>
    </message>
    <message>
        <source>Choose a watch.</source>
        <translation>ウォッチを選択してください。</translation>
    </message>
    <message>
        <source>No change yet</source>
        <translation>まだ変化はありません</translation>
    </message>
    <message>
        <source>%1 of %2 watches</source>
        <translation>ウォッチ %1 / %2</translation>
    </message>
    <message>
        <source>Watch with an Alarm</source>
        <translation>アラーム付きでウォッチ</translation>
    </message>
    <message>
        <source>Check “%1” in every frame, and announce when the condition begins to hold.</source>
        <translation>「%1」を毎フレーム確認し、条件が成立した時点で通知します。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>When it</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>A number, true, a name or a text</source>
        <translation>数値、true、名前、またはテキスト</translation>
    </message>
    <message>
        <source>Each new value is listed here.</source>
        <translation>新しい値がここに順に表示されます。</translation>
    </message>
    <message>
        <source>Filter watches</source>
        <translation>ウォッチを絞り込む</translation>
    </message>
</context>
</TS>
