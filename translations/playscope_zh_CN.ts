<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. The glossary is in README.md. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message>
        <source>threw %1</source>
        <translation>抛出了 %1</translation>
    </message>
    <message>
        <source>tail call</source>
        <translation>尾调用</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>entry only</source>
        <translation>仅入口</translation>
    </message>
    <message>
        <source>end not seen</source>
        <translation>未观测到结束</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>Caller: %1</source>
        <translation>调用方：%1</translation>
    </message>
    <message>
        <source>Took %1, self %2</source>
        <translation>耗时 %1，自身 %2</translation>
    </message>
    <message>
        <source>Began at %1 on %2</source>
        <translation>%1 开始于 %2</translation>
    </message>
    <message>
        <source>The last of %1 identical calls in a row</source>
        <translation>连续 %1 次相同调用中的最后一次</translation>
    </message>
    <message>
        <source>Recording.</source>
        <translation>正在记录。</translation>
    </message>
    <message>
        <source>Started at %1 by %2</source>
        <translation>由 %2 于 %1 启动</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>模式：%1</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>筛选条件：%1</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>调用次数：%1</translation>
    </message>
    <message>
        <source>  kept: %1</source>
        <translation>  已保留：%1</translation>
    </message>
    <message>
        <source>  overwritten by newer ones: %1</source>
        <translation>  被较新的调用覆盖：%1</translation>
    </message>
    <message>
        <source>  left out by the filter: %1</source>
        <translation>  被筛选条件排除：%1</translation>
    </message>
    <message>
        <source>  lost: %1</source>
        <translation>  已丢失：%1</translation>
    </message>
    <message>
        <source>  whose end was not seen: %1</source>
        <translation>  未观测到结束：%1</translation>
    </message>
    <message>
        <source>Methods: %1</source>
        <translation>方法数：%1</translation>
    </message>
    <message>
        <source>  probed: %1</source>
        <translation>  已插入探针：%1</translation>
    </message>
    <message>
        <source>  not compiled yet: %1</source>
        <translation>  尚未编译：%1</translation>
    </message>
    <message>
        <source>  refused: %1</source>
        <translation>  已拒绝：%1</translation>
    </message>
    <message>
        <source>Refused %1: %2</source>
        <translation>已拒绝 %1：%2</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>FlamePainter</name>
    <message>
        <source>All traced time</source>
        <translation>全部跟踪时间</translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>not traced</source>
        <translation>未跟踪</translation>
    </message>
    <message>
        <source>%1, self %2</source>
        <translation>%1，自身 %2</translation>
    </message>
</context>
<context>
    <name>InspectorRows</name>
    <message>
        <source>Active</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
</context>
<context>
    <name>LanguageNotice</name>
    <message>
        <source>To change the language, choose Quit in the File menu and start the workbench again.</source>
        <translation>要更改语言，请在“文件”菜单中选择“退出”，然后重新启动工作台。</translation>
    </message>
</context>
<context>
    <name>LoadScene</name>
    <message>
        <source>Load Scene</source>
        <translation>加载场景</translation>
    </message>
    <message>
        <source>Load one of the scenes in the game&apos;s build.</source>
        <translation>加载游戏构建中包含的一个场景。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Its name, path or build index</source>
        <translation>名称、路径或构建索引</translation>
    </message>
    <message>
        <source>Keep the scenes that are loaded</source>
        <translation>保留已加载的场景</translation>
    </message>
    <message>
        <source>Load “%1” in place of every loaded scene?

Their objects are destroyed. This cannot be undone.</source>
        <translation>要加载“%1”并替换所有已加载的场景吗？

这些场景中的对象将被销毁。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Replace Scenes</source>
        <translation>替换场景</translation>
    </message>
</context>
<context>
    <name>ObjectRow</name>
    <message>
        <source>Assets and hidden objects</source>
        <translation>资源和隐藏对象</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>active</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>asset</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>未激活</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>discovery</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>tracing</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>invocation</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>destructive</source>
        <translation>破坏性操作</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>scripting</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>runtime_timeout</source>
        <translation>运行超时</translation>
    </message>
    <message>
        <source>test_filter_no_match</source>
        <translation>没有匹配的测试</translation>
    </message>
    <message>
        <source>no_tests</source>
        <translation>没有测试</translation>
    </message>
    <message>
        <source>in_progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>infrastructure_error</source>
        <translation>测试环境错误</translation>
    </message>
    <message>
        <source>unity_unproven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>values</source>
        <translation>参数、结果和耗时</translation>
    </message>
    <message>
        <source>timing</source>
        <translation>仅耗时</translation>
    </message>
    <message>
        <source>count</source>
        <translation>仅次数</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>assert</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>exception</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行状态</translation>
    </message>
    <message>
        <source>support</source>
        <translation>支持情况</translation>
    </message>
    <message>
        <source>Not permitted</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Invalid input</source>
        <translation>输入无效</translation>
    </message>
    <message>
        <source>A choice is needed</source>
        <translation>需要明确指定</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>正忙</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>结果未知</translation>
    </message>
    <message>
        <source>Result too large</source>
        <translation>结果过大</translation>
    </message>
    <message>
        <source>Target unreachable</source>
        <translation>无法连接目标</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>The object is gone</source>
        <translation>对象已不存在</translation>
    </message>
    <message>
        <source>The value has changed</source>
        <translation>值已改变</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Cannot read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Cannot write</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>The Editor is in Play Mode</source>
        <translation>编辑器处于播放模式</translation>
    </message>
    <message>
        <source>A scene has unsaved changes</source>
        <translation>场景有未保存的更改</translation>
    </message>
    <message>
        <source>The scripts do not compile</source>
        <translation>脚本无法编译</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Script error</source>
        <translation>脚本错误</translation>
    </message>
</context>
<context>
    <name>TimelineLayout</name>
    <message>
        <source>%1 frames from number %2; the longest took %3</source>
        <translation>从第 %2 帧起共 %1 帧；最长一帧耗时 %3</translation>
    </message>
    <message>
        <source>Frame %1 took %2</source>
        <translation>第 %1 帧耗时 %2</translation>
    </message>
    <message>
        <source>Several methods</source>
        <translation>多个方法</translation>
    </message>
    <message>
        <source>%1 calls within %2; zoom in to part them</source>
        <translation>%2 内有 %1 次调用；放大可分开查看</translation>
    </message>
    <message>
        <source>%1 of them threw</source>
        <translation>其中 %1 次抛出了异常</translation>
    </message>
    <message>
        <source>It threw</source>
        <translation>抛出了异常</translation>
    </message>
    <message>
        <source>One of %1 here; zoom in to part them</source>
        <translation>此处 %1 项之一；放大可分开查看</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>时间 %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Client calls</source>
        <translation>客户端调用</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>Frame %1, %2</source>
        <translation>第 %1 帧，%2</translation>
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
        <translation>%1（%2）</translation>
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
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Use digits alone, as in 1200.</source>
        <translation>“%1”不是整数。请只使用数字，例如 1200。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Use a decimal point, as in 0.5.</source>
        <translation>“%1”不是数字。请使用小数点，例如 0.5。</translation>
    </message>
</context>
<context>
    <name>playscope::app::AccessPanel</name>
    <message>
        <source>No system keychain is available, so the workbench keeps no token and no passphrase.</source>
        <translation>没有可用的系统密钥环，因此工作台不会保存任何令牌和密码短语。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ApprovalPrompt</name>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Allow this call</source>
        <translation>允许此调用</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>A client asks for permission</source>
        <translation>客户端请求权限</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>所需权限</translation>
    </message>
    <message>
        <source>For 5 Minutes</source>
        <translation>5 分钟内</translation>
    </message>
    <message>
        <source>For an Hour</source>
        <translation>1 小时内</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>This game, tool and arguments, for this token or else for every client that comes the same way. The Permission Matrix lists such calls.</source>
        <translation>仅限此游戏、此工具和这些参数，适用于此令牌；若无令牌，则适用于以相同方式连接的所有客户端。“权限矩阵”会列出此类调用。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Refused in %1 s</source>
        <translation>%1 秒后自动拒绝</translation>
    </message>
    <message>
        <source>%1 · %2 more waiting</source>
        <translation>%1 · 另有 %2 个在等待</translation>
    </message>
</context>
<context>
    <name>playscope::app::ApprovedCallModel</name>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>有效期至</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
</context>
<context>
    <name>playscope::app::ArgumentEditor</name>
    <message>
        <source>A copied value or reference, or JSON; empty is null</source>
        <translation>复制的值或引用，或 JSON；留空表示 null</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认值</translation>
    </message>
</context>
<context>
    <name>playscope::app::AuditModel</name>
    <message>
        <source>%1 reads came too fast to be listed here. Change the filter to load them.</source>
        <translation>有 %1 次读取来得太快，未能在此列出。更改筛选条件即可加载。</translation>
    </message>
    <message>
        <source>#%1  %2  %3</source>
        <translation>#%1  %2  %3</translation>
    </message>
    <message>
        <source>Client: %1 (%2)</source>
        <translation>客户端：%1（%2）</translation>
    </message>
    <message>
        <source>Result: %1, %2, %3 ms</source>
        <translation>结果：%1，%2，%3 ms</translation>
    </message>
    <message>
        <source>Target: %1 (%2)</source>
        <translation>目标：%1（%2）</translation>
    </message>
    <message>
        <source>Summary: %1</source>
        <translation>摘要：%1</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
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
        <translation>审计日志</translation>
    </message>
    <message>
        <source>&amp;Follow New Entries</source>
        <translation>跟随新条目(&amp;F)</translation>
    </message>
    <message>
        <source>Load &amp;Older Entries</source>
        <translation>加载更早的条目(&amp;O)</translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation>筛选条目</translation>
    </message>
    <message>
        <source>Show Every &amp;Client</source>
        <translation>显示所有客户端(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xport the Matching Entries…</source>
        <translation>导出匹配的条目(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Retention…</source>
        <translation>保留策略(&amp;R)…</translation>
    </message>
    <message>
        <source>Selected entry</source>
        <translation>所选条目</translation>
    </message>
    <message>
        <source>&amp;Hide Details</source>
        <translation>隐藏详情(&amp;H)</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>要显示的条目</translation>
    </message>
    <message>
        <source>All but my reads</source>
        <translation>除我的读取之外</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Refusals and errors</source>
        <translation>拒绝和错误</translation>
    </message>
    <message>
        <source>Time to show</source>
        <translation>要显示的时间范围</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任何时间</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近一小时</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近一天</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>最近一周</translation>
    </message>
    <message>
        <source>Export the Matching Entries</source>
        <translation>导出匹配的条目</translation>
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
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Wrote %1. Entries: %2.</source>
        <translation>已写入 %1。条目数：%2。</translation>
    </message>
    <message>
        <source>Audit Retention</source>
        <translation>审计保留策略</translation>
    </message>
    <message>
        <source>How many of the newest entries of each kind are kept, and for how long. Any others are deleted at once.</source>
        <translation>每类条目保留最新的多少条，以及保留多久。其余条目会被立即删除。</translation>
    </message>
    <message>
        <source>Keep These</source>
        <translation>按此保留</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Newest %1</source>
        <translation>最新 %1 条</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 条</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>尚无调用</translation>
    </message>
    <message>
        <source>Your edits, and every call of an MCP client, are listed here.</source>
        <translation>你的编辑以及 MCP 客户端的每次调用都会列在这里。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Clear the filter, or choose Everything.</source>
        <translation>请清除筛选条件，或选择“全部”。</translation>
    </message>
</context>
<context>
    <name>playscope::app::Banner</name>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>playscope::app::Bookmarks</name>
    <message>
        <source>Bookmarked %1.</source>
        <translation>已为 %1 添加书签。</translation>
    </message>
    <message>
        <source>Removed the bookmark of %1.</source>
        <translation>已移除 %1 的书签。</translation>
    </message>
    <message>
        <source>The bookmark %1 cannot be opened. %2</source>
        <translation>无法打开书签 %1。%2</translation>
    </message>
    <message>
        <source>%1 bookmarks the selected object or type</source>
        <translation>按 %1 可为所选对象或类型添加书签</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>playscope::app::BundleDialog</name>
    <message>
        <source>Add &amp;values from games: log messages, arguments and traced calls</source>
        <translation>加入来自游戏的值：日志消息、参数和跟踪到的调用(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Diagnostic Bundle</source>
        <translation>诊断包</translation>
    </message>
    <message>
        <source>This is exactly what will be saved. Tokens, keys and your home folder have been taken out. Untick a file to leave it out.</source>
        <translation>以下就是将要保存的全部内容。令牌、密钥和你的主文件夹路径均已去除。取消勾选某个文件即可将其排除。</translation>
    </message>
    <message>
        <source>Files of the bundle</source>
        <translation>诊断包中的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Content of the file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save the Bundle</source>
        <translation>保存诊断包</translation>
    </message>
    <message>
        <source>ZIP archive</source>
        <translation>ZIP 压缩包</translation>
    </message>
    <message>
        <source>Gathering…</source>
        <translation>正在收集…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>playscope::app::BytesPanel</name>
    <message>
        <source>Decoded tree</source>
        <translation>解码后的树</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>树(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hex</source>
        <translation>十六进制(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Decode Again</source>
        <translation>重新解码(&amp;D)</translation>
    </message>
    <message>
        <source>Decoded text</source>
        <translation>解码后的文本</translation>
    </message>
    <message>
        <source>Bytes in hex</source>
        <translation>十六进制字节</translation>
    </message>
    <message>
        <source>Cannot read the bytes</source>
        <translation>无法读取字节</translation>
    </message>
    <message>
        <source>No bytes yet</source>
        <translation>尚无字节</translation>
    </message>
    <message>
        <source>Choose View Bytes on a byte array in the Inspector.</source>
        <translation>请在检查器中对字节数组选择“查看字节”。</translation>
    </message>
    <message>
        <source>Decoding…</source>
        <translation>正在解码…</translation>
    </message>
    <message>
        <source>The array is empty</source>
        <translation>数组为空</translation>
    </message>
    <message>
        <source>%1 · %2 bytes</source>
        <translation>%1 · %2 字节</translation>
    </message>
    <message>
        <source>%1 in %2 · %3 bytes, %4 inflated</source>
        <translation>%2 中的 %1 · %3 字节，解压后 %4</translation>
    </message>
    <message>
        <source>This is only the start. The Inspector lists every byte.</source>
        <translation>这只是开头部分。检查器会列出每个字节。</translation>
    </message>
    <message>
        <source>Decode Again once the game has filled it.</source>
        <translation>待游戏填入数据后，请“重新解码”。</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallGraphPanel</name>
    <message>
        <source>&amp;Whole Graph</source>
        <translation>完整调用图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Trace the Callers</source>
        <translation>跟踪调用方(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Fit to the Panel</source>
        <translation>适应面板(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show Ta&amp;bles</source>
        <translation>显示表格(&amp;B)</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Methods of the graph</source>
        <translation>图中的方法</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被调用方</translation>
    </message>
    <message>
        <source>Callee</source>
        <translation>被调用方</translation>
    </message>
    <message>
        <source>Only the %1 busiest edges</source>
        <translation>仅显示最繁忙的 %1 条边</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>以 %1 为中心</translation>
    </message>
    <message>
        <source>Click a method to centre on it</source>
        <translation>单击方法即可以它为中心</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The graph cannot be read</source>
        <translation>无法读取该图</translation>
    </message>
    <message>
        <source>The graph cannot be drawn</source>
        <translation>无法绘制该图</translation>
    </message>
    <message>
        <source>No calls of this method here</source>
        <translation>此处没有对该方法的调用</translation>
    </message>
    <message>
        <source>Press Esc for the whole graph.</source>
        <translation>按 Esc 查看完整调用图。</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>尚无调用</translation>
    </message>
    <message>
        <source>Callers appear as the game calls a traced method. A trace that only counts has none.</source>
        <translation>游戏调用被跟踪的方法后，调用方就会出现。仅计数的跟踪没有调用方。</translation>
    </message>
    <message>
        <source>No callers</source>
        <translation>没有调用方</translation>
    </message>
    <message>
        <source>Trace it to see them.</source>
        <translation>跟踪它即可看到。</translation>
    </message>
    <message>
        <source>No traced callees</source>
        <translation>没有被跟踪的被调用方</translation>
    </message>
    <message>
        <source>Trace its type or namespace to see more.</source>
        <translation>跟踪其类型或命名空间可查看更多。</translation>
    </message>
    <message>
        <source>Filter methods</source>
        <translation>筛选方法</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallGraphView</name>
    <message>
        <source>Call graph</source>
        <translation>调用图</translation>
    </message>
    <message>
        <source>%1
Not traced. Its context menu traces it.</source>
        <translation>%1
未跟踪。可通过右键菜单跟踪它。</translation>
    </message>
    <message>
        <source>%1
Calls: %2
Total %3, self %4</source>
        <translation>%1
调用次数：%2
总计 %3，自身 %4</translation>
    </message>
    <message>
        <source>%1 → %2
Calls: %3
Total %4</source>
        <translation>%1 → %2
调用次数：%3
总计 %4</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallModel</name>
    <message>
        <source>Time, s</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
</context>
<context>
    <name>playscope::app::CallTable</name>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Position in the trace</source>
        <translation>在跟踪中的位置</translation>
    </message>
</context>
<context>
    <name>playscope::app::CaptureActions</name>
    <message>
        <source>&amp;Open a Capture…</source>
        <translation>打开捕获文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save a Capture…</source>
        <translation>保存捕获文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>比较(&amp;M)…</translation>
    </message>
    <message>
        <source>Chrome Trace for Perfetto</source>
        <translation>用于 Perfetto 的 Chrome Trace</translation>
    </message>
    <message>
        <source>speedscope</source>
        <translation>speedscope</translation>
    </message>
    <message>
        <source>Calls as CSV</source>
        <translation>调用（CSV）</translation>
    </message>
    <message>
        <source>Statistics as CSV</source>
        <translation>统计（CSV）</translation>
    </message>
    <message>
        <source>Call Graph as DOT</source>
        <translation>调用图（DOT）</translation>
    </message>
    <message>
        <source>Call Graph as SVG</source>
        <translation>调用图（SVG）</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Playscope capture</source>
        <translation>Playscope 捕获文件</translation>
    </message>
    <message>
        <source>Open a Capture</source>
        <translation>打开捕获文件</translation>
    </message>
    <message>
        <source>Save a Capture</source>
        <translation>保存捕获文件</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>未能写入 %1。%2</translation>
    </message>
    <message>
        <source>Wrote %1 (%2).</source>
        <translation>已写入 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 was not written: %2. The file is at %3.</source>
        <translation>未能写入 %1：%2。文件位于 %3。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ChangeModel</name>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>不可撤销</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可撤销</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>By</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>playscope::app::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>&amp;Undo Change</source>
        <translation>撤销更改(&amp;U)</translation>
    </message>
    <message>
        <source>Undo &amp;All</source>
        <translation>全部撤销(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save as Edit Set…</source>
        <translation>另存为编辑集(&amp;S)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>没有更改</translation>
    </message>
    <message>
        <source>What you or a client changes in this game is listed here.</source>
        <translation>你或客户端在此游戏中所做的更改会列在这里。</translation>
    </message>
    <message>
        <source>%1 of %2 changes</source>
        <translation>更改：%1 / %2</translation>
    </message>
    <message>
        <source>%1; %2 older ones are only in the audit log</source>
        <translation>%1；更早的 %2 项仅保存在审计日志中</translation>
    </message>
    <message>
        <source>Save as Edit Set</source>
        <translation>另存为编辑集</translation>
    </message>
    <message>
        <source>Changes are kept by path, so that they can be made again in a later run. A set of the same name is replaced.</source>
        <translation>更改按路径保存，以便在以后运行时再次应用。同名的编辑集会被替换。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>All that are not undone</source>
        <translation>所有未撤销的更改</translation>
    </message>
    <message>
        <source>The selected ones (%1)</source>
        <translation>所选更改（%1）</translation>
    </message>
    <message>
        <source>Skipped “%1”: %2</source>
        <translation>已跳过“%1”：%2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Skipped Changes</source>
        <translation>已跳过的更改</translation>
    </message>
    <message>
        <source>Filter changes</source>
        <translation>筛选更改</translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientModel</name>
    <message>
        <source>Revoked</source>
        <translation>已吊销</translation>
    </message>
    <message>
        <source>Asking you</source>
        <translation>正在询问你</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1（%2 秒）</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Last: %1 at %2</source>
        <translation>最近：%1（%2）</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>HTTP from %1</source>
        <translation>来自 %1 的 HTTP</translation>
    </message>
    <message>
        <source>%1, MCP revision %2</source>
        <translation>%1，MCP 修订版 %2</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>当前操作</translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientSetupPanel</name>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>hosted</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>set up</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>MCP clients</source>
        <translation>MCP 客户端</translation>
    </message>
    <message>
        <source>Looking for clients…</source>
        <translation>正在查找客户端…</translation>
    </message>
    <message>
        <source>No list of clients</source>
        <translation>无法获取客户端列表</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>It has an entry named playscope, but for another installation or home.</source>
        <translation>它已有名为 playscope 的条目，但指向另一个安装或主目录。</translation>
    </message>
    <message>
        <source>It is set up to use this Playscope.</source>
        <translation>它已设置为使用此 Playscope。</translation>
    </message>
    <message>
        <source>It is not set up yet.</source>
        <translation>它尚未设置。</translation>
    </message>
    <message>
        <source>Only Playscope&apos;s entry in this file is changed, and a backup is kept beside it.</source>
        <translation>只会更改此文件中 Playscope 的条目，并在同一位置保留备份。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientsPanel</name>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>&amp;Stop Its Calls</source>
        <translation>停止其调用(&amp;S)</translation>
    </message>
    <message>
        <source>Show Its &amp;Audit Entries</source>
        <translation>显示其审计条目(&amp;A)</translation>
    </message>
    <message>
        <source>Permission &amp;Matrix</source>
        <translation>权限矩阵(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Let Clients In Again</source>
        <translation>重新允许客户端接入(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Cut Off Every Client</source>
        <translation>切断所有客户端(&amp;C)</translation>
    </message>
    <message>
        <source>Every call of a client is refused.</source>
        <translation>客户端的所有调用都会被拒绝。</translation>
    </message>
    <message>
        <source>%1 connected, of %2 seen</source>
        <translation>%1 个已连接，共出现过 %2 个</translation>
    </message>
    <message>
        <source>No clients yet</source>
        <translation>尚无客户端</translation>
    </message>
    <message>
        <source>An MCP client is listed here from its first call.</source>
        <translation>MCP 客户端首次调用后就会列在这里。</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>没有网关</translation>
    </message>
    <message>
        <source>No client can connect until the gateway is running.</source>
        <translation>网关运行之前，任何客户端都无法连接。</translation>
    </message>
    <message>
        <source>Filter clients</source>
        <translation>筛选客户端</translation>
    </message>
</context>
<context>
    <name>playscope::app::CommandPalette</name>
    <message>
        <source>Not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command, panel, layout, target or bookmark</source>
        <translation>输入命令、面板、布局、目标或书签</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Try fewer letters.</source>
        <translation>请少输入几个字试试。</translation>
    </message>
</context>
<context>
    <name>playscope::app::CommandRunner</name>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>它以状态码 %1 结束。</translation>
    </message>
    <message>
        <source>It crashed, or was ended by a signal.</source>
        <translation>它已崩溃，或被信号终止。</translation>
    </message>
</context>
<context>
    <name>playscope::app::CompareDialog</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Self before</source>
        <translation>之前的自身耗时</translation>
    </message>
    <message>
        <source>Self after</source>
        <translation>之后的自身耗时</translation>
    </message>
    <message>
        <source>Δ self</source>
        <translation>Δ 自身</translation>
    </message>
    <message>
        <source>Δ total</source>
        <translation>Δ 总计</translation>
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
        <translation>之前的调用数</translation>
    </message>
    <message>
        <source>Calls after</source>
        <translation>之后的调用数</translation>
    </message>
    <message>
        <source>Δ calls</source>
        <translation>Δ 调用数</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较结果</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Choose a capture or a trace</source>
        <translation>选择捕获文件或跟踪</translation>
    </message>
    <message>
        <source>&amp;Open Captures…</source>
        <translation>打开捕获文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>尚无可比较的内容</translation>
    </message>
    <message>
        <source>Open two captures, or choose a trace for each side.</source>
        <translation>请打开两个捕获文件，或为两侧各选一个跟踪。</translation>
    </message>
    <message>
        <source>Neither side has a call</source>
        <translation>两侧都没有调用</translation>
    </message>
    <message>
        <source>They cannot be compared</source>
        <translation>无法比较</translation>
    </message>
    <message>
        <source>%1 of %2 methods. Recorded for %3 before and %4 after; totals and counts grow with that time, and means do not.</source>
        <translation>%1 个方法，共 %2 个。之前记录了 %3，之后记录了 %4；总计和次数随记录时长增长，平均值则不会。</translation>
    </message>
    <message>
        <source>Filter methods</source>
        <translation>筛选方法</translation>
    </message>
</context>
<context>
    <name>playscope::app::CompilerMessageModel</name>
    <message>
        <source>No file</source>
        <translation>无文件</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Compiler message</source>
        <translation>编译器消息</translation>
    </message>
</context>
<context>
    <name>playscope::app::Connection</name>
    <message>
        <source>It keeps exiting, or does not answer. Run “playscope serve” in a terminal to see why.</source>
        <translation>它反复退出，或没有响应。请在终端中运行“playscope serve”查看原因。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsentPrompt</name>
    <message>
        <source>you, when you registered it</source>
        <translation>你（注册时指定）</translation>
    </message>
    <message>
        <source>itself, so it may be anybody</source>
        <translation>它自己，因此可能是任何人</translation>
    </message>
    <message>
        <source>A remote client asks for a token</source>
        <translation>远程客户端请求令牌</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Named by</source>
        <translation>命名者</translation>
    </message>
    <message>
        <source>Returns to</source>
        <translation>返回地址</translation>
    </message>
    <message>
        <source>May</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>I started this, and my browser shows the same code</source>
        <translation>这是我发起的，且我的浏览器显示相同的代码</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Any program on the browser&apos;s machine can pose as this client.</source>
        <translation>浏览器所在计算机上的任何程序都可以冒充此客户端。</translation>
    </message>
    <message>
        <source>This replaces the token “%1”, and takes over what that owns. Change the name to keep both.</source>
        <translation>这将替换令牌“%1”，并接管它所拥有的内容。更改名称即可同时保留两者。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsoleInput</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>JavaScript, such as CS.UnityEngine.Time.frameCount</source>
        <translation>JavaScript，例如 CS.UnityEngine.Time.frameCount</translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsolePanel</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Insert the Selected Object</source>
        <translation>插入所选对象(&amp;I)</translation>
    </message>
    <message>
        <source>Forget &amp;Variables</source>
        <translation>清除变量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清除(&amp;C)</translation>
    </message>
    <message>
        <source>Clear &amp;History</source>
        <translation>清除历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>控制台输出</translation>
    </message>
    <message>
        <source>Scripts reach the game&apos;s C# through CS, and their variables last. Enter runs, Shift+Enter adds a line, Up recalls, and Ctrl+Space completes.</source>
        <translation>脚本通过 CS 访问游戏的 C#，其变量会一直保留。Enter 运行，Shift+Enter 换行，上方向键调出历史，Ctrl+Space 补全。</translation>
    </message>
    <message>
        <source>The next script starts without the variables of earlier ones.</source>
        <translation>下一个脚本将不再带有之前脚本的变量。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>失败。%1</translation>
    </message>
    <message>
        <source>Accesses: %1 · Calls and writes: %2 · Main thread held: %3 ms</source>
        <translation>访问：%1 · 调用和写入：%2 · 占用主线程：%3 ms</translation>
    </message>
    <message>
        <source>Now in %1, which has variables of its own.</source>
        <translation>现已切换到 %1，它有自己的变量。</translation>
    </message>
</context>
<context>
    <name>playscope::app::DemoRunner</name>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>The demo was ended by a signal.</source>
        <translation>演示被信号终止。</translation>
    </message>
    <message>
        <source>The demo failed with status %1.</source>
        <translation>演示运行失败，状态码为 %1。</translation>
    </message>
</context>
<context>
    <name>playscope::app::DifferenceModel</name>
    <message>
        <source>not there</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>playscope::app::DockArea</name>
    <message>
        <source>Panels for &amp;Inspecting</source>
        <translation>检查用面板(&amp;I)</translation>
    </message>
    <message>
        <source>Panels for T&amp;racing</source>
        <translation>跟踪用面板(&amp;R)</translation>
    </message>
    <message>
        <source>Panels for T&amp;esting</source>
        <translation>测试用面板(&amp;E)</translation>
    </message>
    <message>
        <source>Panels for &amp;Administering</source>
        <translation>管理用面板(&amp;A)</translation>
    </message>
    <message>
        <source>No game is running</source>
        <translation>没有正在运行的游戏</translation>
    </message>
</context>
<context>
    <name>playscope::app::DoctorDialog</name>
    <message>
        <source>Doctor: %1</source>
        <translation>诊断：%1</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>复制报告</translation>
    </message>
</context>
<context>
    <name>playscope::app::EditSetModel</name>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln 项编辑</numerusform>
        </translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>由 %1 创建</translation>
    </message>
    <message>
        <source>on each run</source>
        <translation>每次运行时应用</translation>
    </message>
    <message>
        <source>Edit set</source>
        <translation>编辑集</translation>
    </message>
</context>
<context>
    <name>playscope::app::EditSetsPane</name>
    <message>
        <source>Edit sets</source>
        <translation>编辑集</translation>
    </message>
    <message>
        <source>A&amp;pply Edit Set</source>
        <translation>应用编辑集(&amp;P)</translation>
    </message>
    <message>
        <source>Apply on &amp;Each Run</source>
        <translation>每次运行时应用(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete Edit Set…</source>
        <translation>删除编辑集(&amp;D)…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑内容</translation>
    </message>
    <message>
        <source>No edit sets</source>
        <translation>没有编辑集</translation>
    </message>
    <message>
        <source>Save changes as a set, to make them again in a later run.</source>
        <translation>将更改保存为编辑集，即可在以后运行时再次应用。</translation>
    </message>
    <message>
        <source>Delete Edit Set</source>
        <translation>删除编辑集</translation>
    </message>
    <message>
        <source>Delete the edit set “%1”?

The game stays as it is.</source>
        <translation>要删除编辑集“%1”吗？

游戏将保持原样。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Filter edit sets</source>
        <translation>筛选编辑集</translation>
    </message>
</context>
<context>
    <name>playscope::app::EditorPanel</name>
    <message>
        <source>Compiler messages</source>
        <translation>编译器消息</translation>
    </message>
    <message>
        <source>Open scenes</source>
        <translation>已打开的场景</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>步进(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation>编译(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open Scene…</source>
        <translation>打开场景(&amp;O)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Scene</source>
        <translation>保存场景(&amp;V)</translation>
    </message>
    <message>
        <source>Import what has changed on disk, and compile it</source>
        <translation>导入磁盘上已更改的内容并编译</translation>
    </message>
    <message>
        <source>The Editor&apos;s state</source>
        <translation>编辑器状态</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>没有错误或警告</translation>
    </message>
    <message>
        <source>Compile looks for edits that Unity has not seen yet.</source>
        <translation>“编译”会查找 Unity 尚未发现的修改。</translation>
    </message>
    <message>
        <source>This target is no Editor</source>
        <translation>此目标不是编辑器</translation>
    </message>
    <message>
        <source>Choose one in the Targets panel.</source>
        <translation>请在“目标”面板中选择一个编辑器。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No Editor</source>
        <translation>没有编辑器</translation>
    </message>
    <message>
        <source>Add one with: playscope editor install PROJECT</source>
        <translation>添加方法：playscope editor install PROJECT</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>The game stands still, because the Editor does not have the focus.</source>
        <translation>编辑器没有焦点，因此游戏停止了运行。</translation>
    </message>
    <message>
        <source>Run in Background</source>
        <translation>在后台运行</translation>
    </message>
    <message>
        <source>The game draws fewer than two frames a second.</source>
        <translation>游戏每秒绘制不足两帧。</translation>
    </message>
    <message>
        <source>Reloading scripts…</source>
        <translation>正在重新加载脚本…</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻塞</translation>
    </message>
    <message>
        <source>Building a player…</source>
        <translation>正在构建播放器…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Importing assets…</source>
        <translation>正在导入资源…</translation>
    </message>
    <message>
        <source>Leaving Play Mode…</source>
        <translation>正在退出播放模式…</translation>
    </message>
    <message>
        <source>Entering Play Mode…</source>
        <translation>正在进入播放模式…</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>编辑模式</translation>
    </message>
    <message>
        <source>Paused at frame %1</source>
        <translation>已暂停于第 %1 帧</translation>
    </message>
    <message>
        <source>Playing, frame %1</source>
        <translation>正在播放，第 %1 帧</translation>
    </message>
    <message>
        <source>%1 · the scripts do not compile</source>
        <translation>%1 · 脚本无法编译</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>The active scene has no file yet.</source>
        <translation>活动场景还没有对应的文件。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Give the scene&apos;s path in the project.</source>
        <translation>请输入场景在项目中的路径。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Keep the open scenes</source>
        <translation>保留已打开的场景</translation>
    </message>
    <message>
        <source>Discard their unsaved changes</source>
        <translation>放弃其未保存的更改</translation>
    </message>
    <message>
        <source>Filter messages</source>
        <translation>筛选消息</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>A scene with no file can be saved only while it is the active one. Save it in Unity.</source>
        <translation>没有文件的场景只有在作为活动场景时才能保存。请在 Unity 中保存它。</translation>
    </message>
</context>
<context>
    <name>playscope::app::EnrolmentPane</name>
    <message>
        <source>Registered clients</source>
        <translation>已注册的客户端</translation>
    </message>
    <message>
        <source>Re&amp;gister Client…</source>
        <translation>注册客户端(&amp;G)…</translation>
    </message>
    <message>
        <source>F&amp;orget Client…</source>
        <translation>移除客户端(&amp;O)…</translation>
    </message>
    <message>
        <source>Register…</source>
        <translation>注册…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>State of enrolment</source>
        <translation>注册通道状态</translation>
    </message>
    <message>
        <source>Enrolment is open until %1.</source>
        <translation>注册通道开放至 %1。</translation>
    </message>
    <message>
        <source>With remote access on, a client can ask you for a token through OAuth.</source>
        <translation>开启远程访问后，客户端可以通过 OAuth 向你请求令牌。</translation>
    </message>
    <message>
        <source>Enrolment is closed. Open it, and then add the public URL to your client.</source>
        <translation>注册通道已关闭。请先开放，再将公开 URL 添加到你的客户端。</translation>
    </message>
    <message>
        <source>Enrolment is open until %1, or until you allow a client. Add the public URL to it now.</source>
        <translation>注册通道开放至 %1，或直到你允许一个客户端为止。请现在将公开 URL 添加到客户端。</translation>
    </message>
    <message>
        <source>Open &amp;Enrolment</source>
        <translation>开放注册通道(&amp;E)</translation>
    </message>
    <message>
        <source>Close &amp;Enrolment</source>
        <translation>关闭注册通道(&amp;E)</translation>
    </message>
    <message>
        <source>Register Client</source>
        <translation>注册客户端</translation>
    </message>
    <message>
        <source>Only for a client that asks you for a client id. Most register themselves while enrolment is open. It still needs your consent.</source>
        <translation>仅用于向你索要客户端 ID 的客户端。大多数客户端会在注册通道开放时自行注册。它仍需经你同意。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Callback</source>
        <translation>回调地址</translation>
    </message>
    <message>
        <source>With a client secret</source>
        <translation>使用客户端密钥</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>Registered Client</source>
        <translation>已注册的客户端</translation>
    </message>
    <message>
        <source>Enter this in the client. A secret is not shown again.</source>
        <translation>请在客户端中输入以下内容。密钥不会再次显示。</translation>
    </message>
    <message>
        <source>Forget Client</source>
        <translation>移除客户端</translation>
    </message>
    <message>
        <source>Forget “%1”?

Its tokens are revoked.</source>
        <translation>要移除“%1”吗？

它的令牌将被吊销。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>playscope::app::EventLog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 → %3 in %4</source>
        <translation>%4 的 %1：%2 → %3</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2 调用的 %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::ExtensionModel</name>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Editor tool, %1</source>
        <translation>编辑器工具，%1</translation>
    </message>
    <message>
        <source>Tool, %1</source>
        <translation>工具，%1</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>About</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>playscope::app::ExtensionsPanel</name>
    <message>
        <source>Trusted projects</source>
        <translation>受信任的项目</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Re&amp;voke Trust</source>
        <translation>撤销信任(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Trust a Project…</source>
        <translation>信任项目(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Read Again</source>
        <translation>重新读取(&amp;R)</translation>
    </message>
    <message>
        <source>No trusted project</source>
        <translation>没有受信任的项目</translation>
    </message>
    <message>
        <source>Until you trust one, none of its code is run.</source>
        <translation>在你信任某个项目之前，不会运行它的任何代码。</translation>
    </message>
    <message>
        <source>A project was trusted. The Extensions panel shows which.</source>
        <translation>有一个项目已被信任。详情见“扩展”面板。</translation>
    </message>
    <message>
        <source>The extensions of %1</source>
        <translation>%1 的扩展</translation>
    </message>
    <message>
        <source>This target has no trusted project</source>
        <translation>此目标没有受信任的项目</translation>
    </message>
    <message>
        <source>Trust its project to let clients use the tools and skills in it.</source>
        <translation>信任其项目后，客户端即可使用其中的工具和技能。</translation>
    </message>
    <message>
        <source>The extensions cannot be read</source>
        <translation>无法读取扩展</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No extensions</source>
        <translation>没有扩展</translation>
    </message>
    <message>
        <source>They go into puerts-unity-mcp-extension, beside Assets.</source>
        <translation>请将扩展放入与 Assets 同级的 puerts-unity-mcp-extension。</translation>
    </message>
    <message>
        <source>Trust a Project</source>
        <translation>信任项目</translation>
    </message>
    <message>
        <source>Clients can then run its tools and hooks and read its skills, also those that are added later. Trust only a project whose code you would run yourself.</source>
        <translation>此后客户端可以运行其工具和钩子、读取其技能，包括以后添加的。请只信任你自己也愿意运行其代码的项目。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The one that holds Assets</source>
        <translation>包含 Assets 的文件夹</translation>
    </message>
    <message>
        <source>%1 was built from it</source>
        <translation>%1 由此项目构建</translation>
    </message>
    <message>
        <source>Filter tools and skills</source>
        <translation>筛选工具和技能</translation>
    </message>
</context>
<context>
    <name>playscope::app::FilterField</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>This is no regular expression: %1</source>
        <translation>这不是有效的正则表达式：%1</translation>
    </message>
</context>
<context>
    <name>playscope::app::FlamePanel</name>
    <message>
        <source>Previous &amp;Zoom</source>
        <translation>上一个缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Next Zoom</source>
        <translation>下一个缩放(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>Bottom &amp;Up</source>
        <translation>自底向上(&amp;U)</translation>
    </message>
    <message>
        <source>Fold Re&amp;cursion</source>
        <translation>折叠递归(&amp;C)</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>突出显示</translation>
    </message>
    <message>
        <source>%1: %2, %3 of all.</source>
        <translation>%1：%2，占全部的 %3。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>无匹配项。</translation>
    </message>
    <message>
        <source>Self time, with callers below.</source>
        <translation>自身耗时，调用方显示在下方。</translation>
    </message>
    <message>
        <source>Click a bar to zoom.</source>
        <translation>单击条形即可放大。</translation>
    </message>
    <message>
        <source>The lightest calls are left out.</source>
        <translation>耗时最少的调用已省略。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The calls cannot be read</source>
        <translation>无法读取调用</translation>
    </message>
    <message>
        <source>No timed calls yet</source>
        <translation>尚无计时的调用</translation>
    </message>
    <message>
        <source>Trace a type or a namespace to see how its calls nest.</source>
        <translation>跟踪一个类型或命名空间，即可查看其调用的嵌套关系。</translation>
    </message>
</context>
<context>
    <name>playscope::app::FlameView</name>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>%1
%2, %3 of all traced time</source>
        <translation>%1
%2，占全部跟踪时间的 %3</translation>
    </message>
    <message>
        <source>Not traced: this is the time of the traced methods that it called.</source>
        <translation>未跟踪：这是它所调用的被跟踪方法的耗时。</translation>
    </message>
    <message>
        <source>Self %1
Calls: %2</source>
        <translation>自身 %1
调用次数：%2</translation>
    </message>
</context>
<context>
    <name>playscope::app::FoundGames</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Copy Option</source>
        <translation>复制选项</translation>
    </message>
    <message>
        <source>Add Package</source>
        <translation>添加包</translation>
    </message>
    <message>
        <source>Why Not?</source>
        <translation>为何不行？</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Steam</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>%1 %2. Enter: %3</source>
        <translation>%1 %2。按 Enter：%3</translation>
    </message>
    <message>
        <source>pid %1, with no agent</source>
        <translation>PID %1，没有代理</translation>
    </message>
</context>
<context>
    <name>playscope::app::FrameChart</name>
    <message>
        <source>Frame times</source>
        <translation>帧耗时</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>slowest %1</source>
        <translation>最慢 %1</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Frame %1: %2, %3 allocated</source>
        <translation>第 %1 帧：%2，分配了 %3</translation>
    </message>
</context>
<context>
    <name>playscope::app::Gateway</name>
    <message>
        <source>The gateway went away before it answered.</source>
        <translation>网关在应答之前断开了。</translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation>网关未运行。</translation>
    </message>
</context>
<context>
    <name>playscope::app::GraphPanel</name>
    <message>
        <source>&amp;Previous Centre</source>
        <translation>上一个中心(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Build Again</source>
        <translation>重新生成(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fit to View</source>
        <translation>适应视图(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Cannot build the graph</source>
        <translation>无法生成引用图</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No graph yet</source>
        <translation>尚无引用图</translation>
    </message>
    <message>
        <source>Choose Reference Graph on any object.</source>
        <translation>请对任意对象选择“引用图”。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reference(s)</source>
        <translation>
            <numerusform>%Ln 个引用</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; there are more</source>
        <translation>%1；还有更多</translation>
    </message>
</context>
<context>
    <name>playscope::app::GraphView</name>
    <message>
        <source>Reference graph</source>
        <translation>引用图</translation>
    </message>
    <message>
        <source>← %1 of %2</source>
        <translation>← %2 的 %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Panels and Keys</source>
        <translation>面板和快捷键(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Third-Party Notices</source>
        <translation>第三方声明(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Playscope</source>
        <translation>关于 Playscope(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>About Playscope</source>
        <translation>关于 Playscope</translation>
    </message>
    <message>
        <source>Playscope %1

A workbench and an MCP gateway for running Unity games, under the MIT licence.

Qt %2 on %3</source>
        <translation>Playscope %1

面向运行中 Unity 游戏的工作台和 MCP 网关，采用 MIT 许可证。

Qt %2，运行于 %3</translation>
    </message>
    <message>
        <source>Third-Party Notices</source>
        <translation>第三方声明</translation>
    </message>
</context>
<context>
    <name>playscope::app::HierarchyModel</name>
    <message>
        <source>destroyed</source>
        <translation>已销毁</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>正在加载…</translation>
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
        <translation>名称、路径、标签或组件</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Matching objects</source>
        <translation>匹配的对象</translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation>重新搜索(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;More Matches</source>
        <translation>显示更多匹配项(&amp;M)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Collapse All</source>
        <translation>全部折叠(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Load Scene…</source>
        <translation>加载场景(&amp;L)…</translation>
    </message>
    <message>
        <source>The object is no longer in the hierarchy.</source>
        <translation>该对象已不在层级中。</translation>
    </message>
    <message>
        <source>Cannot read the hierarchy</source>
        <translation>无法读取层级</translation>
    </message>
    <message>
        <source>No scene is loaded</source>
        <translation>未加载任何场景</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%1 of %2 matches</source>
        <translation>%1 个匹配项，共 %2 个</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>搜索失败</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Searched %1 objects. Try a shorter filter.</source>
        <translation>已搜索 %1 个对象。请尝试更短的筛选条件。</translation>
    </message>
    <message>
        <source>Wait for the game, or choose Load Scene in the menu.</source>
        <translation>请等待游戏加载，或在菜单中选择“加载场景”。</translation>
    </message>
</context>
<context>
    <name>playscope::app::Histogram</name>
    <message>
        <source>Durations</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>p50 %1, p99 %2</source>
        <translation>p50 %1，p99 %2</translation>
    </message>
    <message>
        <source>Calls from %1 to %2: %3</source>
        <translation>耗时 %1 至 %2 的调用：%3</translation>
    </message>
</context>
<context>
    <name>playscope::app::InspectorModel</name>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Missing script</source>
        <translation>脚本丢失</translation>
    </message>
    <message>
        <source>The game has no class for this component.</source>
        <translation>游戏中没有此组件对应的类。</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Run getters</source>
        <translation>运行 getter</translation>
    </message>
    <message>
        <source>Getters are the game&apos;s own code, so they run once, and only when you ask.</source>
        <translation>getter 是游戏自己的代码，因此只在你要求时运行一次。</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1（只读）</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>已销毁</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>not live</source>
        <translation>非实时</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>no members</source>
        <translation>没有成员</translation>
    </message>
    <message>
        <source>first %1 read</source>
        <translation>已读取前 %1 个</translation>
    </message>
</context>
<context>
    <name>playscope::app::InspectorPanel</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation>筛选成员</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Edit Value</source>
        <translation>编辑值(&amp;E)</translation>
    </message>
    <message>
        <source>Pick &amp;Colour…</source>
        <translation>选取颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>Set to &amp;Null</source>
        <translation>设为 null(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;Value</source>
        <translation>复制值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Paste Value</source>
        <translation>粘贴值(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>监视(&amp;W)</translation>
    </message>
    <message>
        <source>Watch with an &amp;Alarm…</source>
        <translation>监视并设置警报(&amp;A)…</translation>
    </message>
    <message>
        <source>Run &amp;Getters</source>
        <translation>运行 getter(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open Value</source>
        <translation>打开值(&amp;O)</translation>
    </message>
    <message>
        <source>Go &amp;To Object</source>
        <translation>转到对象(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove This Component…</source>
        <translation>移除此组件(&amp;R)…</translation>
    </message>
    <message>
        <source>This object was destroyed</source>
        <translation>此对象已被销毁</translation>
    </message>
    <message>
        <source>What was last read stays here.</source>
        <translation>最后读取的内容仍保留在此处。</translation>
    </message>
    <message>
        <source>Cannot read this object</source>
        <translation>无法读取此对象</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Choose an object in the Hierarchy panel, or a type in Types.</source>
        <translation>请在“层级”面板中选择对象，或在“类型”面板中选择类型。</translation>
    </message>
    <message>
        <source>No members to show</source>
        <translation>没有可显示的成员</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Statics of %1</source>
        <translation>%1 的静态成员</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Not copied: the exact text is not available.</source>
        <translation>未复制：无法获取确切的文本。</translation>
    </message>
    <message>
        <source>Clear the filter, if there is one.</source>
        <translation>如有筛选条件，请将其清除。</translation>
    </message>
</context>
<context>
    <name>playscope::app::InstanceModel</name>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
</context>
<context>
    <name>playscope::app::InstancesPane</name>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>&amp;Cancel Scan</source>
        <translation>取消扫描(&amp;C)</translation>
    </message>
    <message>
        <source>No scan yet</source>
        <translation>尚未扫描</translation>
    </message>
    <message>
        <source>Choose a type, and then Find Instances.</source>
        <translation>请选择一个类型，然后选择“查找实例”。</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>The engine has no object of this type.</source>
        <translation>引擎中没有此类型的对象。</translation>
    </message>
    <message>
        <source>A scan does not see what only a thread&apos;s stack holds.</source>
        <translation>扫描看不到仅由线程栈持有的对象。</translation>
    </message>
    <message>
        <source>%1 %2 among %3 objects</source>
        <translation>%3 个对象中有 %1 个 %2</translation>
    </message>
    <message>
        <source>%1; it met a limit</source>
        <translation>%1；已达到上限</translation>
    </message>
    <message>
        <source>%1; cancelled</source>
        <translation>%1；已取消</translation>
    </message>
    <message>
        <source>Filter instances</source>
        <translation>筛选实例</translation>
    </message>
</context>
<context>
    <name>playscope::app::InvokePanel</name>
    <message>
        <source>Filter methods</source>
        <translation>筛选方法</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Call the Method</source>
        <translation>调用该方法(&amp;C)</translation>
    </message>
    <message>
        <source>Invoke</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Why the call failed</source>
        <translation>调用失败的原因</translation>
    </message>
    <message>
        <source>Set by the method</source>
        <translation>由方法设置</translation>
    </message>
    <message>
        <source>Only the last arguments can be left at their defaults.</source>
        <translation>只有末尾的参数可以保留默认值。</translation>
    </message>
    <message>
        <source>Invoke a Method</source>
        <translation>调用方法</translation>
    </message>
    <message>
        <source>Call %1?

It may destroy objects or end the game, and cannot be undone.</source>
        <translation>要调用 %1 吗？

它可能会销毁对象或结束游戏，且无法撤销。</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Nothing to call</source>
        <translation>没有可调用的内容</translation>
    </message>
    <message>
        <source>Choose Invoke a Method on an object or a type.</source>
        <translation>请对某个对象或类型选择“调用方法”。</translation>
    </message>
    <message>
        <source>Cannot list the methods</source>
        <translation>无法列出方法</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>正在调用…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No method</source>
        <translation>没有方法</translation>
    </message>
    <message>
        <source>Clear the filter. A type offers only its statics and constructors.</source>
        <translation>请清除筛选条件。类型只提供其静态方法和构造函数。</translation>
    </message>
    <message>
        <source>A generic method cannot be invoked</source>
        <translation>无法调用泛型方法</translation>
    </message>
    <message>
        <source>This method needs an object</source>
        <translation>此方法需要一个对象</translation>
    </message>
    <message>
        <source>Find an instance, and choose Invoke a Method on it.</source>
        <translation>请查找一个实例，并对它选择“调用方法”。</translation>
    </message>
    <message>
        <source>Not called yet</source>
        <translation>尚未调用</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Choose another method.</source>
        <translation>请选择其他方法。</translation>
    </message>
    <message>
        <source>Invoke calls it, and it returns %1.</source>
        <translation>单击“调用”即可调用它，它返回 %1。</translation>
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
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>playscope::app::Keychain</name>
    <message>
        <source>It does not answer.</source>
        <translation>它没有响应。</translation>
    </message>
</context>
<context>
    <name>playscope::app::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Chinese and Japanese are model-translated</source>
        <translation>中文和日文由 AI 模型翻译</translation>
    </message>
    <message>
        <source>The language was not saved. %1</source>
        <translation>未能保存语言设置。%1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>playscope::app::Layouts</name>
    <message>
        <source>&amp;Save Layout As…</source>
        <translation>布局另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;name Layout…</source>
        <translation>重命名布局(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete Layout…</source>
        <translation>删除布局(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Administering</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>保存布局</translation>
    </message>
    <message>
        <source>Keeps the panels as they are now. Reset Layout then comes back to this.</source>
        <translation>保存面板当前的排列。此后“重置布局”会恢复到这一状态。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>There is a layout named “%1”. Choose another name.</source>
        <translation>已有名为“%1”的布局。请换一个名称。</translation>
    </message>
    <message>
        <source>It was not saved.</source>
        <translation>未能保存。</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <translation>重命名布局</translation>
    </message>
    <message>
        <source>Give “%1” another name.</source>
        <translation>请为“%1”输入新名称。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete Layout</source>
        <translation>删除布局</translation>
    </message>
    <message>
        <source>Delete the layout “%1”?</source>
        <translation>要删除布局“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>请输入名称。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ListingView</name>
    <message>
        <source>Not in this program</source>
        <translation>此程序中没有该功能</translation>
    </message>
    <message>
        <source>Cannot read this</source>
        <translation>无法读取此内容</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>playscope::app::LogModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>other thread</source>
        <translation>其他线程</translation>
    </message>
</context>
<context>
    <name>playscope::app::LogsPanel</name>
    <message>
        <source>Game log</source>
        <translation>游戏日志</translation>
    </message>
    <message>
        <source>&amp;Follow the Log</source>
        <translation>跟随日志(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pause the Log</source>
        <translation>暂停日志(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Filter messages and stacks</source>
        <translation>筛选消息和堆栈</translation>
    </message>
    <message>
        <source>Selected message</source>
        <translation>所选消息</translation>
    </message>
    <message>
        <source>%1 entries were missed: the game had dropped them before they were read.</source>
        <translation>遗漏了 %1 个条目：游戏在它们被读取之前已将其丢弃。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show &amp;Messages</source>
        <translation>显示消息(&amp;M)</translation>
    </message>
    <message>
        <source>Show &amp;Warnings</source>
        <translation>显示警告(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Errors</source>
        <translation>显示错误(&amp;E)</translation>
    </message>
    <message>
        <source>Cannot read the log</source>
        <translation>无法读取日志</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The list catches up when you go on.</source>
        <translation>继续后，列表会补上期间的内容。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Clear the filter, or show every level.</source>
        <translation>请清除筛选条件，或显示所有级别。</translation>
    </message>
    <message>
        <source>No entries</source>
        <translation>没有条目</translation>
    </message>
    <message>
        <source>What the game logs appears here.</source>
        <translation>游戏输出的日志会显示在这里。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This entry has no stack.</source>
        <translation>此条目没有堆栈。</translation>
    </message>
    <message>
        <source>The entry was longer than this.</source>
        <translation>该条目的实际内容比这更长。</translation>
    </message>
</context>
<context>
    <name>playscope::app::MainWindow</name>
    <message>
        <source>Look inside a running Unity game.</source>
        <translation>查看运行中的 Unity 游戏的内部。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Run the demo game, and inspect it.</source>
        <translation>运行演示游戏并检查它。</translation>
    </message>
    <message>
        <source>A capture to open.</source>
        <translation>要打开的捕获文件。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>意外的参数“%1”。</translation>
    </message>
    <message>
        <source>There is no display. The &apos;playscope&apos; command works without one.</source>
        <translation>没有可用的显示器。“playscope”命令无需显示器即可使用。</translation>
    </message>
    <message>
        <source>Every client is cut off. Only this window can reach your games.</source>
        <translation>所有客户端均已切断。只有此窗口能访问你的游戏。</translation>
    </message>
    <message>
        <source>Let Clients In Again</source>
        <translation>重新允许客户端接入</translation>
    </message>
    <message>
        <source>Run the &amp;Demo</source>
        <translation>运行演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>起始页(&amp;S)</translation>
    </message>
    <message>
        <source>Permissions and Audit Log</source>
        <translation>权限和审计日志</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Export a Diagnostic &amp;Bundle…</source>
        <translation>导出诊断包(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Start the Gateway</source>
        <translation>启动网关(&amp;S)</translation>
    </message>
    <message>
        <source>Sto&amp;p the Gateway</source>
        <translation>停止网关(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Copy &amp;MCP URL</source>
        <translation>复制 MCP URL(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Connecting to the gateway…</source>
        <translation>正在连接网关…</translation>
    </message>
    <message>
        <source>MCP: %1</source>
        <translation>MCP：%1</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>没有网关</translation>
    </message>
    <message>
        <source>The gateway was stopped. Games run on, but nothing can reach them.</source>
        <translation>网关已停止。游戏仍在运行，但已无法访问。</translation>
    </message>
    <message>
        <source>Start the Gateway</source>
        <translation>启动网关</translation>
    </message>
    <message>
        <source>The gateway did not start. %1</source>
        <translation>网关未能启动。%1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>There were earlier messages; the Audit panel lists every change.</source>
        <translation>此前还有其他消息；“审计”面板列出了所有更改。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stay in the &amp;Tray When Closed</source>
        <translation>关闭后留在托盘中(&amp;T)</translation>
    </message>
    <message>
        <source>Filter by &amp;Regular Expression</source>
        <translation>按正则表达式筛选(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>布局(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>书签(&amp;B)</translation>
    </message>
    <message>
        <source>The workbench has a message for you.</source>
        <translation>工作台有一条消息给你。</translation>
    </message>
    <message>
        <source>&amp;Cut Off Clients</source>
        <translation>切断客户端(&amp;C)</translation>
    </message>
    <message>
        <source>A client asks for permission.</source>
        <translation>客户端请求权限。</translation>
    </message>
    <message>
        <source>Playscope stays here, to ask you when a client needs permission.</source>
        <translation>Playscope 会留在这里，以便在客户端需要权限时询问你。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>No browser opened %1.</source>
        <translation>没有浏览器能打开 %1。</translation>
    </message>
    <message>
        <source>%1 is not part of this installation.</source>
        <translation>当前安装不包含 %1。</translation>
    </message>
    <message>
        <source>“%1” is not in this page.</source>
        <translation>本页中没有“%1”。</translation>
    </message>
</context>
<context>
    <name>playscope::app::MatrixModel</name>
    <message>
        <source>For</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>No scope</source>
        <translation>范围外</translation>
    </message>
    <message>
        <source>As game</source>
        <translation>同游戏</translation>
    </message>
    <message>
        <source>%1. This client&apos;s token does not include it.</source>
        <translation>%1。此客户端的令牌不包含该权限。</translation>
    </message>
    <message>
        <source>%1. Each game&apos;s row decides.</source>
        <translation>%1。由各游戏所在的行决定。</translation>
    </message>
    <message>
        <source>%1. Inherited from the default.</source>
        <translation>%1。继承自默认设置。</translation>
    </message>
</context>
<context>
    <name>playscope::app::MatrixPanel</name>
    <message>
        <source>Permissions by game and client</source>
        <translation>按游戏和客户端划分的权限</translation>
    </message>
    <message>
        <source>Approved calls</source>
        <translation>已批准的调用</translation>
    </message>
    <message>
        <source>&amp;Withdraw Approval</source>
        <translation>撤回批准(&amp;W)</translation>
    </message>
    <message>
        <source>Withdraw &amp;All Approvals</source>
        <translation>撤回所有批准(&amp;A)</translation>
    </message>
    <message>
        <source>Games and Clients</source>
        <translation>游戏和客户端</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>没有网关</translation>
    </message>
    <message>
        <source>Permissions show once the gateway is running.</source>
        <translation>网关运行后即会显示权限。</translation>
    </message>
    <message>
        <source>A call gets the stricter of its game&apos;s row and its client&apos;s. Click a cell to decide it, or a name for presets.</source>
        <translation>调用以其游戏行和客户端行中较严格的一方为准。单击单元格进行设置，单击名称可选择预设。</translation>
    </message>
    <message>
        <source>No approved calls</source>
        <translation>没有已批准的调用</translation>
    </message>
    <message>
        <source>When a client asks, you can allow that exact call for some minutes, or always.</source>
        <translation>客户端询问时，你可以在几分钟内或始终允许完全相同的调用。</translation>
    </message>
    <message>
        <source>As the Game Decides</source>
        <translation>由游戏的设置决定</translation>
    </message>
    <message>
        <source>Inherit the Default</source>
        <translation>继承默认设置</translation>
    </message>
    <message>
        <source>As Each Game Decides</source>
        <translation>由各游戏的设置决定</translation>
    </message>
    <message>
        <source>Inherit All from the Default</source>
        <translation>全部继承默认设置</translation>
    </message>
    <message>
        <source>Approved Calls</source>
        <translation>已批准的调用</translation>
    </message>
    <message>
        <source>Approved Calls (%1)</source>
        <translation>已批准的调用（%1）</translation>
    </message>
    <message>
        <source>Filter games and clients</source>
        <translation>筛选游戏和客户端</translation>
    </message>
    <message>
        <source>Filter approved calls</source>
        <translation>筛选已批准的调用</translation>
    </message>
</context>
<context>
    <name>playscope::app::MemberRuleModel</name>
    <message>
        <source>Allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已禁止</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
</context>
<context>
    <name>playscope::app::MemberRulesDialog</name>
    <message>
        <source>Members of %1</source>
        <translation>%1 的成员</translation>
    </message>
    <message>
        <source>Methods and properties that reach files, the network, other processes or reflection are refused. Allow one here to lift that for this game, or deny any other.</source>
        <translation>涉及文件、网络、其他进程或反射的方法和属性会被拒绝。在此允许某个成员可为此游戏解除该限制，也可以禁止任何其他成员。</translation>
    </message>
    <message>
        <source>Listed members</source>
        <translation>已列出的成员</translation>
    </message>
    <message>
        <source>No member is listed</source>
        <translation>未列出任何成员</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Namespace.Type.Member or Namespace.Type.*</source>
        <translation>Namespace.Type.Member 或 Namespace.Type.*</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Name one above, and allow or deny it.</source>
        <translation>请在上方输入成员名称，然后允许或禁止它。</translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation>筛选成员</translation>
    </message>
</context>
<context>
    <name>playscope::app::OAuthClientModel</name>
    <message>
        <source>by you</source>
        <translation>由你注册</translation>
    </message>
    <message>
        <source>by itself</source>
        <translation>自行注册</translation>
    </message>
    <message>
        <source>Registered client</source>
        <translation>已注册的客户端</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>Callbacks</source>
        <translation>回调地址</translation>
    </message>
</context>
<context>
    <name>playscope::app::ObjectActions</name>
    <message>
        <source>&amp;Inspect</source>
        <translation>检查(&amp;I)</translation>
    </message>
    <message>
        <source>Inspect in &amp;New Tab</source>
        <translation>在新标签页中检查(&amp;N)</translation>
    </message>
    <message>
        <source>Show in &amp;Hierarchy</source>
        <translation>在层级中显示(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Type</source>
        <translation>显示类型(&amp;T)</translation>
    </message>
    <message>
        <source>Invoke a &amp;Method…</source>
        <translation>调用方法(&amp;M)…</translation>
    </message>
    <message>
        <source>Reference &amp;Graph</source>
        <translation>引用图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Why Is This Alive?</source>
        <translation>它为何仍存活？(&amp;W)</translation>
    </message>
    <message>
        <source>Take &amp;Snapshot</source>
        <translation>拍摄快照(&amp;S)</translation>
    </message>
    <message>
        <source>View &amp;Bytes</source>
        <translation>查看字节(&amp;B)</translation>
    </message>
    <message>
        <source>Copy Object &amp;Path</source>
        <translation>复制对象路径(&amp;P)</translation>
    </message>
    <message>
        <source>Copy Object &amp;Reference</source>
        <translation>复制对象引用(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Component…</source>
        <translation>添加组件(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove &amp;Component…</source>
        <translation>移除组件(&amp;C)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Object</source>
        <translation>创建对象副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Destroy Object…</source>
        <translation>销毁对象(&amp;D)…</translation>
    </message>
    <message>
        <source>Remove Component</source>
        <translation>移除组件</translation>
    </message>
    <message>
        <source>Remove %1 from “%2”?

This cannot be undone.</source>
        <translation>要从“%2”中移除 %1 吗？

此操作无法撤销。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation>添加组件</translation>
    </message>
    <message>
        <source>Add a component to “%1”.</source>
        <translation>向“%1”添加组件。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>BoxCollider, or a name with its namespace</source>
        <translation>BoxCollider，或带命名空间的名称</translation>
    </message>
    <message>
        <source>Destroy Object</source>
        <translation>销毁对象</translation>
    </message>
    <message>
        <source>Destroy “%1” and all its children?

This cannot be undone.</source>
        <translation>要销毁“%1”及其所有子对象吗？

此操作无法撤销。</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>销毁</translation>
    </message>
    <message>
        <source>Add or Remove Boo&amp;kmark</source>
        <translation>添加或移除书签(&amp;K)</translation>
    </message>
</context>
<context>
    <name>playscope::app::ObjectTabBar</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;lose Tab</source>
        <translation>关闭标签页(&amp;L)</translation>
    </message>
    <message>
        <source>Object tabs</source>
        <translation>对象标签页</translation>
    </message>
</context>
<context>
    <name>playscope::app::OpenSceneModel</name>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>active</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>Open scenes</source>
        <translation>已打开的场景</translation>
    </message>
</context>
<context>
    <name>playscope::app::OutcomeModel</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>playscope::app::Panel</name>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Invoke</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>引用图</translation>
    </message>
    <message>
        <source>Why Alive</source>
        <translation>存活原因</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Client Setup</source>
        <translation>客户端设置</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Call Graph</source>
        <translation>调用图</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>性能分析器</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>测试方案</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Permission Matrix</source>
        <translation>权限矩阵</translation>
    </message>
</context>
<context>
    <name>playscope::app::PermissionsPanel</name>
    <message>
        <source>Games that these permissions are for</source>
        <translation>这些权限适用的游戏</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Allowed and Denied &amp;Members…</source>
        <translation>允许和禁止的成员(&amp;M)…</translation>
    </message>
    <message>
        <source>Members…</source>
        <translation>成员…</translation>
    </message>
    <message>
        <source>Every Game and Client in a Matri&amp;x</source>
        <translation>以矩阵显示所有游戏和客户端(&amp;X)</translation>
    </message>
    <message>
        <source>Clients in</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>&amp;Inherit All from the Default</source>
        <translation>全部继承默认设置(&amp;I)</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Decided for this game. Click to inherit the default again.</source>
        <translation>已为此游戏单独设置。单击可恢复为继承默认设置。</translation>
    </message>
    <message>
        <source>%1: Inherit</source>
        <translation>%1：继承</translation>
    </message>
    <message>
        <source>All games (the default)</source>
        <translation>所有游戏（默认）</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>仅 %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::PhoneModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Wi-Fi, %1</source>
        <translation>Wi-Fi，%1</translation>
    </message>
    <message>
        <source>USB, %1</source>
        <translation>USB，%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Pairing %1</source>
        <translation>配对 %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 起</translation>
    </message>
</context>
<context>
    <name>playscope::app::PhonesDialog</name>
    <message>
        <source>Pair with a Phone</source>
        <translation>与手机配对</translation>
    </message>
    <message>
        <source>The app on %1 lets this computer in once you have typed the code that it shows. A code lasts for two minutes, or five tries.</source>
        <translation>输入 %1 上的应用所显示的配对码后，它就会允许此计算机接入。配对码在两分钟内有效，最多可尝试五次。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>配对码</translation>
    </message>
    <message>
        <source>Asking the phone for a code…</source>
        <translation>正在向手机请求配对码…</translation>
    </message>
    <message>
        <source>Look at the phone&apos;s screen.</source>
        <translation>请查看手机屏幕。</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>重新请求</translation>
    </message>
    <message>
        <source>Add a Phone by Its Address</source>
        <translation>按地址添加手机</translation>
    </message>
    <message>
        <source>The phone&apos;s Wi-Fi settings show its address. The app must be built after “playscope phone configure PROJECT --wifi on”.</source>
        <translation>手机的 Wi-Fi 设置中会显示其地址。应用必须在运行“playscope phone configure PROJECT --wifi on”之后构建。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Looking for phones…</source>
        <translation>正在查找手机…</translation>
    </message>
    <message>
        <source>&amp;Add an Address…</source>
        <translation>添加地址(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Pair…</source>
        <translation>配对(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>移除(&amp;F)…</translation>
    </message>
    <message>
        <source>The phones cannot be listed</source>
        <translation>无法列出手机</translation>
    </message>
    <message>
        <source>No phone was found</source>
        <translation>未找到手机</translation>
    </message>
    <message>
        <source>Plug one in, or add its Wi-Fi address.</source>
        <translation>请接入手机，或添加其 Wi-Fi 地址。</translation>
    </message>
    <message>
        <source>The app could not be told, so it would still let this computer in, until its data is cleared.</source>
        <translation>未能通知该应用，因此在其数据被清除之前，它仍会允许此计算机接入。</translation>
    </message>
    <message>
        <source>Forget a Pairing</source>
        <translation>移除配对</translation>
    </message>
    <message>
        <source>Forget an Address</source>
        <translation>移除地址</translation>
    </message>
    <message>
        <source>Forget the pairing with %1? Its link closes, and a new one needs a new code.</source>
        <translation>要移除与 %1 的配对吗？其连接将关闭，重新连接需要新的配对码。</translation>
    </message>
    <message>
        <source>Forget the address %1? Its links close.</source>
        <translation>要移除地址 %1 吗？其连接将关闭。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>playscope::app::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>没有可绘制的内容</translation>
    </message>
    <message>
        <source>Choose a watch of a number, a vector or a collection.</source>
        <translation>请选择一个针对数字、向量或集合的监视。</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 秒</translation>
    </message>
    <message>
        <source>−%1 min</source>
        <translation>−%1 分钟</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>playscope::app::Policy</name>
    <message>
        <source>Clients on stdio</source>
        <translation>stdio 客户端</translation>
    </message>
    <message>
        <source>playscope call</source>
        <translation>playscope call</translation>
    </message>
    <message>
        <source>See objects, fields and logs</source>
        <translation>查看对象、字段和日志</translation>
    </message>
    <message>
        <source>Run property getters and setters</source>
        <translation>运行属性的 getter 和 setter</translation>
    </message>
    <message>
        <source>Change fields and objects</source>
        <translation>更改字段和对象</translation>
    </message>
    <message>
        <source>Record calls of methods</source>
        <translation>记录方法的调用</translation>
    </message>
    <message>
        <source>Call the game&apos;s methods</source>
        <translation>调用游戏的方法</translation>
    </message>
    <message>
        <source>Destroy objects and load scenes</source>
        <translation>销毁对象和加载场景</translation>
    </message>
    <message>
        <source>Take screenshots</source>
        <translation>截取屏幕</translation>
    </message>
    <message>
        <source>Click and type in the game</source>
        <translation>在游戏中点击和输入</translation>
    </message>
    <message>
        <source>Run JavaScript on the game</source>
        <translation>对游戏运行 JavaScript</translation>
    </message>
    <message>
        <source>Compile, test and play in an Editor</source>
        <translation>在编辑器中编译、测试和播放</translation>
    </message>
    <message>
        <source>Write captures and reports to files</source>
        <translation>将捕获和报告写入文件</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>&amp;Read Only</source>
        <translation>只读(&amp;R)</translation>
    </message>
    <message>
        <source>Read, and &amp;Ask for the Rest</source>
        <translation>允许读取，其余询问(&amp;A)</translation>
    </message>
    <message>
        <source>Allow &amp;Everything</source>
        <translation>全部允许(&amp;E)</translation>
    </message>
    <message>
        <source>Clients are let in again.</source>
        <translation>已重新允许客户端接入。</translation>
    </message>
    <message>
        <source>Permissions were changed outside this window. %1</source>
        <translation>权限在此窗口之外被更改。%1</translation>
    </message>
    <message>
        <source>inherit</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>unlist</source>
        <translation>移出列表</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a decision, and what it is for</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>Search the members of all types</source>
        <translation>搜索所有类型的成员</translation>
    </message>
</context>
<context>
    <name>playscope::app::ProfileModel</name>
    <message>
        <source>no frames</source>
        <translation>没有帧</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
</context>
<context>
    <name>playscope::app::ProfilerPanel</name>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Median frame</source>
        <translation>中位帧</translation>
    </message>
    <message>
        <source>Worst frame</source>
        <translation>最差帧</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Marker, for each frame</source>
        <translation>标记（每帧）</translation>
    </message>
    <message>
        <source>Self before</source>
        <translation>之前的自身耗时</translation>
    </message>
    <message>
        <source>Self now</source>
        <translation>当前的自身耗时</translation>
    </message>
    <message>
        <source>Δ self</source>
        <translation>Δ 自身</translation>
    </message>
    <message>
        <source>Δ total</source>
        <translation>Δ 总计</translation>
    </message>
    <message>
        <source>Δ GC bytes</source>
        <translation>Δ GC 字节</translation>
    </message>
    <message>
        <source>Profiler runs</source>
        <translation>性能分析记录</translation>
    </message>
    <message>
        <source>Filter markers</source>
        <translation>筛选标记</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Changes of markers</source>
        <translation>标记的变化</translation>
    </message>
    <message>
        <source>&amp;Capture Profile</source>
        <translation>捕获性能数据(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Analyse the Profiler&apos;s Frames</source>
        <translation>分析性能分析器中的帧(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open Report Folder</source>
        <translation>打开报告文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>记录名称</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕获</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>无基线</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation>无法读取记录</translation>
    </message>
    <message>
        <source>No Profiler runs</source>
        <translation>没有性能分析记录</translation>
    </message>
    <message>
        <source>Select an Editor, enter Play Mode, and Capture.</source>
        <translation>请选择一个编辑器，进入播放模式，然后单击“捕获”。</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>p95 %1</source>
        <translation>p95 %1</translation>
    </message>
    <message>
        <source>hitches: %1</source>
        <translation>卡顿：%1</translation>
    </message>
    <message>
        <source>%1 of garbage a frame</source>
        <translation>每帧产生 %1 垃圾</translation>
    </message>
    <message>
        <source>The run cannot be read</source>
        <translation>无法读取该记录</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>没有标记</translation>
    </message>
    <message>
        <source>No run is selected</source>
        <translation>未选择记录</translation>
    </message>
    <message>
        <source>Choose one on the left, or Capture.</source>
        <translation>请在左侧选择一条记录，或单击“捕获”。</translation>
    </message>
    <message>
        <source>Capture again while the game is playing.</source>
        <translation>请在游戏播放时重新捕获。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Clear the filter.</source>
        <translation>请清除筛选条件。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>Ca&amp;ncel the Capture</source>
        <translation>取消捕获(&amp;N)</translation>
    </message>
    <message>
        <source>Capturing…</source>
        <translation>正在捕获…</translation>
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
        <translation>PEM 文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Public URL</source>
        <translation>公开 URL</translation>
    </message>
    <message>
        <source>A proxy or tunnel on this machine</source>
        <translation>本机上的代理服务器或隧道</translation>
    </message>
    <message>
        <source>Playscope, with my certificate</source>
        <translation>Playscope，使用我的证书</translation>
    </message>
    <message>
        <source>HTTPS by</source>
        <translation>HTTPS 提供方</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>密码短语</translation>
    </message>
    <message>
        <source>If the key has one</source>
        <translation>如果私钥设有密码短语</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>监听地址</translation>
    </message>
    <message>
        <source>Usual: the URL&apos;s, or 18651 for a proxy</source>
        <translation>通常为 URL 中的端口，使用代理服务器时为 18651</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Copy Public &amp;URL</source>
        <translation>复制公开 URL(&amp;U)</translation>
    </message>
    <message>
        <source>Remote &amp;Access…</source>
        <translation>远程访问(&amp;A)…</translation>
    </message>
    <message>
        <source>Turn Remote Access O&amp;ff</source>
        <translation>关闭远程访问(&amp;F)</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>复制 URL</translation>
    </message>
    <message>
        <source>Turn Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>State of remote access</source>
        <translation>远程访问状态</translation>
    </message>
    <message>
        <source>Remote access was turned on, at %1.</source>
        <translation>远程访问已开启，地址为 %1。</translation>
    </message>
    <message>
        <source>Remote access does not serve. %1</source>
        <translation>远程访问未在提供服务。%1</translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation>网关未运行。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Turn On…</source>
        <translation>开启…</translation>
    </message>
    <message>
        <source>Off. Only clients on this machine can connect. Turn it on for claude.ai, ChatGPT or a cloud agent.</source>
        <translation>已关闭。只有本机上的客户端可以连接。如需用于 claude.ai、ChatGPT 或云端智能体，请开启。</translation>
    </message>
    <message>
        <source>Waiting for the passphrase of the key. Enter it in Settings.</source>
        <translation>正在等待私钥的密码短语。请在“设置”中输入。</translation>
    </message>
    <message>
        <source>Turned on, but not serving. Mend this in Settings.</source>
        <translation>已开启，但未在提供服务。请在“设置”中修正。</translation>
    </message>
    <message>
        <source>On, at %1
Point your proxy or tunnel at http://%2</source>
        <translation>已开启，地址为 %1
请将代理服务器或隧道指向 http://%2</translation>
    </message>
    <message>
        <source>On, at %1
Serving TLS on %2. The certificate lasts until %3.</source>
        <translation>已开启，地址为 %1
正在 %2 上提供 TLS 服务。证书有效期至 %3。</translation>
    </message>
    <message>
        <source>Remote access waits for the passphrase of its key. Enter it in the Access panel.</source>
        <translation>远程访问正在等待私钥的密码短语。请在“访问”面板中输入。</translation>
    </message>
    <message>
        <source>Remote Access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>Anyone who can reach the public URL can try to sign in, but gets nothing without a token from you. Administration stays on this machine.</source>
        <translation>任何能访问公开 URL 的人都可以尝试登录，但没有你发放的令牌就什么也得不到。管理操作仍只能在本机进行。</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Choose a certificate and its key.</source>
        <translation>请选择证书及其私钥。</translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestEventModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestModel</name>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Lost track of it</source>
        <translation>失去踪迹</translation>
    </message>
    <message>
        <source>Found again</source>
        <translation>重新找到</translation>
    </message>
    <message>
        <source>Dropped before it started</source>
        <translation>开始前已丢弃</translation>
    </message>
    <message>
        <source>Its client cancelled it</source>
        <translation>其客户端已取消</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已应答</translation>
    </message>
    <message>
        <source>Its client had gone</source>
        <translation>其客户端已离开</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>It has not ended yet.</source>
        <translation>它尚未结束。</translation>
    </message>
    <message>
        <source> Its client has not had the answer.</source>
        <translation>其客户端尚未收到应答。</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>The tests&apos; verdict is %1.</source>
        <translation>测试的判定结果为“%1”。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The target confirmed it.</source>
        <translation>目标已确认。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The target confirmed that it failed.</source>
        <translation>目标已确认其失败。</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>从未运行</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>It had started, so part of it may have been done.</source>
        <translation>它已经开始，因此可能已部分执行。</translation>
    </message>
    <message>
        <source>Unproven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>It may or may not have been done. Check before it is sent again.</source>
        <translation>无法确定它是否已执行。再次发送前请先检查。</translation>
    </message>
    <message>
        <source>MMM d HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestsPanel</name>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Events of the request</source>
        <translation>请求的事件</translation>
    </message>
    <message>
        <source>&amp;Copy Request Id</source>
        <translation>复制请求 ID(&amp;C)</translation>
    </message>
    <message>
        <source>Arguments and result</source>
        <translation>参数和结果</translation>
    </message>
    <message>
        <source>The journal cannot be read</source>
        <translation>无法读取请求记录</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No requests yet</source>
        <translation>尚无请求</translation>
    </message>
    <message>
        <source>Changes to an Editor, and calls with a request key, show here.</source>
        <translation>对编辑器的更改以及带请求键的调用会显示在这里。</translation>
    </message>
    <message>
        <source>No request is selected</source>
        <translation>未选择请求</translation>
    </message>
    <message>
        <source>Filter the listed requests</source>
        <translation>筛选已列出的请求</translation>
    </message>
    <message>
        <source>Select one to see what became of it.</source>
        <translation>选择一个请求即可查看其经过。</translation>
    </message>
    <message>
        <source>Its events cannot be read</source>
        <translation>无法读取其事件</translation>
    </message>
</context>
<context>
    <name>playscope::app::RetentionModel</name>
    <message>
        <source>Held through</source>
        <translation>持有途径</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
</context>
<context>
    <name>playscope::app::RetentionPanel</name>
    <message>
        <source>Retention path</source>
        <translation>持有路径</translation>
    </message>
    <message>
        <source>Look &amp;Again</source>
        <translation>重新查找(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Cancel Search</source>
        <translation>取消搜索(&amp;C)</translation>
    </message>
    <message>
        <source>No search</source>
        <translation>尚未搜索</translation>
    </message>
    <message>
        <source>Choose Why Is This Alive? on any object.</source>
        <translation>请对任意对象选择“它为何仍存活？”。</translation>
    </message>
    <message>
        <source>No chain was found</source>
        <translation>未找到引用链</translation>
    </message>
    <message>
        <source>Searching the heap…</source>
        <translation>正在搜索堆…</translation>
    </message>
    <message>
        <source>None of %1 objects holds it</source>
        <translation>%1 个对象均未持有它</translation>
    </message>
    <message>
        <source>Stopped at a limit, after %1 objects</source>
        <translation>搜索 %1 个对象后达到上限而停止</translation>
    </message>
    <message>
        <source>A static field holds it</source>
        <translation>一个静态字段持有它</translation>
    </message>
    <message>
        <source>A scene object holds it</source>
        <translation>一个场景对象持有它</translation>
    </message>
    <message>
        <source>%1; %2 steps in the middle are left out</source>
        <translation>%1；中间的 %2 步已省略</translation>
    </message>
    <message>
        <source>What the search does not cover may hold it; see below.</source>
        <translation>搜索未覆盖的部分可能持有它；详见下方。</translation>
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
        <translation>运行中</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>The game was playing already, so it did not start afresh.</source>
        <translation>游戏当时已在播放，因此并非从头开始。</translation>
    </message>
    <message>
        <source>The Editor hardly ran the game. Focus it, or let it run in the background.</source>
        <translation>编辑器几乎没有运行游戏。请让它获得焦点，或允许它在后台运行。</translation>
    </message>
    <message>
        <source>Nothing showed that the game was running.</source>
        <translation>没有迹象表明游戏在运行。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Passed on %1.</source>
        <translation>已在 %1 上通过。</translation>
    </message>
    <message>
        <source>Passed, in doubt</source>
        <translation>通过，但存疑</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>无结论</translation>
    </message>
    <message>
        <source>Run on %1 by %2</source>
        <translation>由 %2 在 %1 上运行</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>测试方案</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The game did not do what a step expects.</source>
        <translation>游戏的行为不符合某个步骤的预期。</translation>
    </message>
    <message>
        <source>The game did not get past its start or its lobby.</source>
        <translation>游戏未能通过启动阶段或大厅。</translation>
    </message>
    <message>
        <source>Something that a step needs was not there.</source>
        <translation>缺少某个步骤所需的内容。</translation>
    </message>
    <message>
        <source>A popup was in the way.</source>
        <translation>有弹窗造成了阻挡。</translation>
    </message>
    <message>
        <source>A cleanup step failed.</source>
        <translation>某个清理步骤失败了。</translation>
    </message>
    <message>
        <source>A refresh, a compile or a call timed out, which proves nothing about the game.</source>
        <translation>刷新、编译或调用超时，这不能说明游戏的任何情况。</translation>
    </message>
    <message>
        <source>A change was made, but the Editor did not settle after it.</source>
        <translation>更改已完成，但编辑器之后未能稳定下来。</translation>
    </message>
    <message>
        <source>The run could not look at the game to its end, so it proves nothing.</source>
        <translation>本次运行未能观察游戏直至结束，因此不能说明任何问题。</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenarioStepModel</name>
    <message>
        <source>cleanup: %1</source>
        <translation>清理：%1</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenariosPanel</name>
    <message>
        <source>Scenario runs</source>
        <translation>测试方案的运行记录</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>&amp;Open Scenario…</source>
        <translation>打开测试方案(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Scenario As…</source>
        <translation>测试方案另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Run Scenario</source>
        <translation>运行测试方案(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cancel Run</source>
        <translation>取消运行(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;ecord</source>
        <translation>录制(&amp;E)</translation>
    </message>
    <message>
        <source>Show the Failure&apos;s Screens&amp;hot</source>
        <translation>显示失败时的截图(&amp;H)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Details of the step</source>
        <translation>步骤详情</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>The last recording has not been saved, and will be lost.</source>
        <translation>上一次录制尚未保存，将会丢失。</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>打开测试方案</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation>文件大于 1 MiB</translation>
    </message>
    <message>
        <source>%1 is not a JSON object in UTF-8. Line %2: %3</source>
        <translation>%1 不是 UTF-8 编码的 JSON 对象。第 %2 行：%3</translation>
    </message>
    <message>
        <source>it is an array</source>
        <translation>它是一个数组</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>保存测试方案</translation>
    </message>
    <message>
        <source>scenario.json</source>
        <translation>scenario.json</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>测试方案</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Nothing was recorded. Only what is done through Playscope is: a change, a call or a tap.</source>
        <translation>未录制到任何内容。只有通过 Playscope 进行的操作才会被录制：更改、调用或点按。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation>无法读取记录</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>尚无运行记录</translation>
    </message>
    <message>
        <source>Those of clients and of the command line show here too.</source>
        <translation>客户端和命令行的运行记录也会显示在这里。</translation>
    </message>
    <message>
        <source>The run cannot be read</source>
        <translation>无法读取该记录</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>没有测试方案</translation>
    </message>
    <message>
        <source>Open one, or Record what you do to the game.</source>
        <translation>请打开一个方案，或“录制”你对游戏的操作。</translation>
    </message>
    <message>
        <source>The log before it:</source>
        <translation>此前的日志：</translation>
    </message>
    <message>
        <source>Stop Recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>Recording. Calls so far: %1</source>
        <translation>正在录制。目前的调用数：%1</translation>
    </message>
    <message>
        <source>A recording that is not saved</source>
        <translation>未保存的录制</translation>
    </message>
    <message>
        <source>Filter runs</source>
        <translation>筛选运行记录</translation>
    </message>
    <message>
        <source>Filter steps</source>
        <translation>筛选步骤</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScopeChooser</name>
    <message>
        <source>No traces</source>
        <translation>没有跟踪</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 的全部</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScopeEditor</name>
    <message>
        <source>In all games</source>
        <translation>在所有游戏中</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>In all games (run one to choose it)</source>
        <translation>在所有游戏中（运行某个游戏后即可选择它）</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScreenPanel</name>
    <message>
        <source>S&amp;elect</source>
        <translation>选择(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tap</source>
        <translation>点按(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Freeze Picture</source>
        <translation>冻结画面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制画面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Screenshot…</source>
        <translation>保存截图(&amp;S)…</translation>
    </message>
    <message>
        <source>A click selects the object under it</source>
        <translation>单击可选择指针下的对象</translation>
    </message>
    <message>
        <source>Clicks, drags and the wheel go to the game&apos;s UI</source>
        <translation>单击、拖动和滚轮操作将发送给游戏的 UI</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>没有画面</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>No graphic or renderer is there</source>
        <translation>该处没有图形或渲染器</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Cannot write %1. Choose another folder.</source>
        <translation>无法写入 %1。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>Let the picture run again.</source>
        <translation>请恢复画面。</translation>
    </message>
    <message>
        <source>Waiting for a frame…</source>
        <translation>正在等待画面…</translation>
    </message>
    <message>
        <source>No picture in Edit Mode</source>
        <translation>编辑模式下没有画面</translation>
    </message>
    <message>
        <source>Press Play in the Editor panel.</source>
        <translation>请在“编辑器”面板中单击“播放”。</translation>
    </message>
    <message>
        <source>The picture is frozen. Let it run again to use it.</source>
        <translation>画面已冻结。请恢复后再操作。</translation>
    </message>
    <message>
        <source>The picture is out of date, so nothing was done.</source>
        <translation>画面已过时，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
</context>
<context>
    <name>playscope::app::ScreenView</name>
    <message>
        <source>Game screen</source>
        <translation>游戏画面</translation>
    </message>
</context>
<context>
    <name>playscope::app::Settings</name>
    <message>
        <source>The workbench&apos;s settings were not saved. %1</source>
        <translation>未能保存工作台的设置。%1</translation>
    </message>
    <message>
        <source>The workbench&apos;s settings are damaged, of a later version, or open to other users. The defaults are in use, and the file is now %1.</source>
        <translation>工作台的设置已损坏、来自更新的版本，或可被其他用户访问。现已使用默认设置，原文件已改名为 %1。</translation>
    </message>
    <message>
        <source>%1 can be neither read nor renamed, so no setting is saved.</source>
        <translation>%1 既无法读取也无法重命名，因此不会保存任何设置。</translation>
    </message>
</context>
<context>
    <name>playscope::app::SnapshotsPanel</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Earlier snapshot</source>
        <translation>较早的快照</translation>
    </message>
    <message>
        <source>Later snapshot</source>
        <translation>较晚的快照</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>#%1  %2  %3</source>
        <translation>#%1  %2  %3</translation>
    </message>
    <message>
        <source>Ready to compare</source>
        <translation>可以开始比较</translation>
    </message>
    <message>
        <source>Let the game run or change something, and then Compare.</source>
        <translation>请让游戏继续运行或做些更改，然后单击“比较”。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>No snapshots</source>
        <translation>没有快照</translation>
    </message>
    <message>
        <source>Choose Take Snapshot on any object.</source>
        <translation>请对任意对象选择“拍摄快照”。</translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation>正在拍摄快照…</translation>
    </message>
    <message>
        <source>%1 of %2 values differ</source>
        <translation>%2 个值中有 %1 个不同</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 个值</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a snapshot met its limit, so there may be more</source>
        <translation>%1；有快照达到了上限，因此可能还有更多</translation>
    </message>
    <message>
        <source>Let the game run or change something, and Compare again.</source>
        <translation>请让游戏继续运行或做些更改，然后再次“比较”。</translation>
    </message>
    <message>
        <source>Filter differences</source>
        <translation>筛选差异</translation>
    </message>
</context>
<context>
    <name>playscope::app::StartPage</name>
    <message>
        <source>Look inside a running Unity game, by hand or through an AI client.</source>
        <translation>查看运行中的 Unity 游戏的内部：亲自动手，或通过 AI 客户端。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>A small game to practise on: browse its scene, edit a value and watch it react.</source>
        <translation>一个供练习的小游戏：浏览它的场景，修改一个值，看看它如何反应。</translation>
    </message>
    <message>
        <source>Inspect your own game</source>
        <translation>检查你自己的游戏</translation>
    </message>
    <message>
        <source>Start it from a terminal, with its executable for GAME. It appears here by itself.</source>
        <translation>从终端启动它，将 GAME 换成其可执行文件。它会自动出现在这里。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Find Installed and Running Games</source>
        <translation>查找已安装和运行中的游戏</translation>
    </message>
    <message>
        <source>Connect an MCP client</source>
        <translation>连接 MCP 客户端</translation>
    </message>
    <message>
        <source>A client can read, and must ask you before it changes anything, until you say otherwise. Over HTTP it also needs a token.</source>
        <translation>除非你另行设置，否则客户端可以读取，但更改任何内容前都必须先询问你。通过 HTTP 连接时还需要令牌。</translation>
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
        <translation>正在等待网关…</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Set Up a Client</source>
        <translation>设置客户端</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>playscope::app::StartTraceDialog</name>
    <message>
        <source>Search by name</source>
        <translation>按名称搜索</translation>
    </message>
    <message>
        <source>Matches to trace</source>
        <translation>可跟踪的匹配项</translation>
    </message>
    <message>
        <source>New Trace</source>
        <translation>新建跟踪</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>程序集</translation>
    </message>
    <message>
        <source>What to trace</source>
        <translation>跟踪对象</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Arguments, results and times</source>
        <translation>参数、结果和耗时</translation>
    </message>
    <message>
        <source>Times only</source>
        <translation>仅耗时</translation>
    </message>
    <message>
        <source>Counts only</source>
        <translation>仅次数</translation>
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
        <translation>任意耗时</translation>
    </message>
    <message>
        <source>Any object</source>
        <translation>任意对象</translation>
    </message>
    <message>
        <source>Select a GameObject in the Hierarchy first, to choose one of its components.</source>
        <translation>请先在层级中选择一个游戏对象，才能选择它的组件。</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>记录内容(&amp;R)</translation>
    </message>
    <message>
        <source>Only &amp;where</source>
        <translation>限定条件(&amp;W)</translation>
    </message>
    <message>
        <source>Only at &amp;least</source>
        <translation>最短耗时(&amp;L)</translation>
    </message>
    <message>
        <source>Only &amp;on</source>
        <translation>限定对象(&amp;O)</translation>
    </message>
    <message>
        <source>%1 of the selected object</source>
        <translation>所选对象的 %1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>搜索失败</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>请输入名称</translation>
    </message>
    <message>
        <source>Such as TakeDamage, or Health.Take for one type&apos;s methods.</source>
        <translation>例如 TakeDamage；或输入 Health.Take 来查找某个类型的方法。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Try a shorter part of the name.</source>
        <translation>请尝试名称中更短的一部分。</translation>
    </message>
</context>
<context>
    <name>playscope::app::SubjectModel</name>
    <message>
        <source>overload %1</source>
        <translation>重载 %1</translation>
    </message>
    <message>
        <source>as typed</source>
        <translation>按输入的内容</translation>
    </message>
</context>
<context>
    <name>playscope::app::TargetModel</name>
    <message>
        <source>No target</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>Launch a game, or run the demo from the File menu.</source>
        <translation>请启动游戏，或从“文件”菜单运行演示。</translation>
    </message>
    <message>
        <source>Choose a game in the Targets panel.</source>
        <translation>请在“目标”面板中选择一个游戏。</translation>
    </message>
    <message>
        <source>The game has exited</source>
        <translation>游戏已退出</translation>
    </message>
    <message>
        <source>What was last read stays here.</source>
        <translation>最后读取的内容仍保留在此处。</translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation>没有网关</translation>
    </message>
    <message>
        <source>The view goes on when the gateway is back.</source>
        <translation>网关恢复后，视图将继续更新。</translation>
    </message>
    <message>
        <source>Waiting for the game to run a frame.</source>
        <translation>正在等待游戏运行一帧。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation>PID %1</translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation>配对…</translation>
    </message>
    <message>
        <source>It is no longer listed. Choose another target, or plug it in.</source>
        <translation>它已不在列表中。请选择其他目标，或将它接入。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Reloading</source>
        <translation>正在重新加载</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻塞</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>Not authorised</source>
        <translation>未授权</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>已退出</translation>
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
        <translation>目标</translation>
    </message>
    <message>
        <source>Filter games</source>
        <translation>筛选游戏</translation>
    </message>
    <message>
        <source>&amp;Add a Folder of Games…</source>
        <translation>添加游戏文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Forget a Folder…</source>
        <translation>移除文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Phones…</source>
        <translation>手机(&amp;P)…</translation>
    </message>
    <message>
        <source>Add a Phone by Its &amp;Address…</source>
        <translation>按地址添加手机(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Look for Games Again</source>
        <translation>重新查找游戏(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>诊断(&amp;D)</translation>
    </message>
    <message>
        <source>this installation</source>
        <translation>当前安装</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>正在查找游戏…</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>没有匹配的游戏</translation>
    </message>
    <message>
        <source>Clear the filter to see them all.</source>
        <translation>清除筛选条件即可查看全部。</translation>
    </message>
    <message>
        <source>No game was found</source>
        <translation>未找到游戏</translation>
    </message>
    <message>
        <source>Start one, or add its folder with + below.</source>
        <translation>请启动一个游戏，或用下方的 + 添加其文件夹。</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation>配对…</translation>
    </message>
    <message>
        <source>Launch with the Agent</source>
        <translation>带代理启动</translation>
    </message>
    <message>
        <source>Install the Loader…</source>
        <translation>安装加载器…</translation>
    </message>
    <message>
        <source>Uninstall the Loader</source>
        <translation>卸载加载器</translation>
    </message>
    <message>
        <source>Copy the Steam Launch Option</source>
        <translation>复制 Steam 启动选项</translation>
    </message>
    <message>
        <source>Doctor for This Game</source>
        <translation>诊断此游戏</translation>
    </message>
    <message>
        <source>Install the Loader</source>
        <translation>安装加载器</translation>
    </message>
    <message>
        <source>This adds files to the folder of %1, so that it gets the agent whenever it starts. Uninstall takes them out again.</source>
        <translation>这会向 %1 的文件夹添加文件，使其每次启动时都加载代理。“卸载”会再次移除这些文件。</translation>
    </message>
    <message>
        <source>Install Loader</source>
        <translation>安装加载器</translation>
    </message>
    <message>
        <source>Add Playscope&apos;s Package</source>
        <translation>添加 Playscope 的包</translation>
    </message>
    <message>
        <source>This adds one line to Packages/manifest.json of %1. The Editor loads the package when it next has the focus.</source>
        <translation>这会在 %1 的 Packages/manifest.json 中添加一行。编辑器下次获得焦点时会加载该包。</translation>
    </message>
    <message>
        <source>Add Package</source>
        <translation>添加包</translation>
    </message>
    <message>
        <source>Copied. In Steam, paste it into Properties &gt; Launch Options of %1.</source>
        <translation>已复制。请在 Steam 中将其粘贴到 %1 的“属性 &gt; 启动选项”。</translation>
    </message>
    <message>
        <source>%1 did not start, or ended with an error. %2</source>
        <translation>%1 未能启动，或因错误而结束。%2</translation>
    </message>
    <message>
        <source>A Game&apos;s Folder, or One That Holds Games</source>
        <translation>游戏的文件夹，或存放多个游戏的文件夹</translation>
    </message>
    <message>
        <source>No folder has been added.</source>
        <translation>尚未添加任何文件夹。</translation>
    </message>
    <message>
        <source>Forget a Folder</source>
        <translation>移除文件夹</translation>
    </message>
    <message>
        <source>Its games leave the list. Nothing in the folder is touched.</source>
        <translation>其中的游戏将从列表中消失。文件夹中的内容不会有任何改动。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>playscope::app::TestTreeModel</name>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>(tear-down)</source>
        <translation>（清理）</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>无结论</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>From an earlier run</source>
        <translation>来自之前的运行</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>之前</translation>
    </message>
</context>
<context>
    <name>playscope::app::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Filter tests</source>
        <translation>筛选测试</translation>
    </message>
    <message>
        <source>Run &amp;All</source>
        <translation>全部运行(&amp;A)</translation>
    </message>
    <message>
        <source>Run &amp;Selected</source>
        <translation>运行所选项(&amp;S)</translation>
    </message>
    <message>
        <source>Run &amp;Failed</source>
        <translation>运行失败项(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;top the Run</source>
        <translation>停止运行(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;Only Failures</source>
        <translation>仅显示失败项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compile and List Again</source>
        <translation>编译并重新列出(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export the Run as JUnit…</source>
        <translation>将运行结果导出为 JUnit(&amp;E)…</translation>
    </message>
    <message>
        <source>Test mode</source>
        <translation>测试模式</translation>
    </message>
    <message>
        <source>Test output</source>
        <translation>测试输出</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Export the Run</source>
        <translation>导出运行结果</translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation>JUnit XML</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Output:</source>
        <translation>输出：</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s), not run yet</source>
        <translation>
            <numerusform>%Ln 个测试，尚未运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Unproven: the Editor went away during the run</source>
        <translation>未证实：编辑器在运行期间断开了</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>No failure, but no success</source>
        <translation>没有失败，但也没有成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>No test matched</source>
        <translation>没有匹配的测试</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>没有测试</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>%1 · %2: %3 passed, %4 failed, %5 inconclusive, %6 skipped</source>
        <translation>%1 · %2：%3 个通过，%4 个失败，%5 个无结论，%6 个跳过</translation>
    </message>
    <message>
        <source>Tests run in a Unity Editor</source>
        <translation>测试在 Unity 编辑器中运行</translation>
    </message>
    <message>
        <source>Choose an Editor among the targets.</source>
        <translation>请在目标中选择一个编辑器。</translation>
    </message>
    <message>
        <source>Cannot list the tests</source>
        <translation>无法列出测试</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Clear the filter, or show more than failures.</source>
        <translation>请清除筛选条件，或不要只显示失败项。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No %1 tests</source>
        <translation>没有 %1 测试</translation>
    </message>
    <message>
        <source>Write one, and then Compile and List Again.</source>
        <translation>请编写一个测试，然后选择“编译并重新列出”。</translation>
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
        <translation>跟随最新调用(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Measured Time</source>
        <translation>缩放到测量的时间段(&amp;M)</translation>
    </message>
    <message>
        <source>%1 shown. The wheel or W and S zoom, A and D move, and a drag measures.</source>
        <translation>显示范围 %1。滚轮或 W、S 键缩放，A、D 键平移，拖动可测量。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The timeline cannot be read</source>
        <translation>无法读取时间轴</translation>
    </message>
</context>
<context>
    <name>playscope::app::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>playscope::app::TokenModel</name>
    <message>
        <source>everything</source>
        <translation>全部权限</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>无游戏</translation>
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
        <translation>已过期</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>if left unused</source>
        <translation>若一直未使用</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>May</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>过期时间</translation>
    </message>
</context>
<context>
    <name>playscope::app::TokensPane</name>
    <message>
        <source>In an hour</source>
        <translation>1 小时后</translation>
    </message>
    <message>
        <source>In a day</source>
        <translation>1 天后</translation>
    </message>
    <message>
        <source>In %1 days</source>
        <translation>%1 天后</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>&amp;New Token…</source>
        <translation>新建令牌(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Copy Token</source>
        <translation>复制令牌(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rotate Token…</source>
        <translation>轮换令牌(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;voke Token…</source>
        <translation>吊销令牌(&amp;V)…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>轮换…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>吊销…</translation>
    </message>
    <message>
        <source>No tokens</source>
        <translation>没有令牌</translation>
    </message>
    <message>
        <source>A client needs one to connect over HTTP. Over stdio it needs none.</source>
        <translation>客户端通过 HTTP 连接时需要令牌，通过 stdio 则不需要。</translation>
    </message>
    <message>
        <source>The token “%1” was granted %2 in %3.</source>
        <translation>已向令牌“%1”授权：%2（适用于：%3）。</translation>
    </message>
    <message>
        <source>New Token</source>
        <translation>新建令牌</translation>
    </message>
    <message>
        <source>Its holder gets the lesser of this and each game&apos;s permissions.</source>
        <translation>持有者获得的权限，以此处设置与各游戏权限中较小的一方为准。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Letters, digits, - _ .</source>
        <translation>英文字母、数字、- _ .</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>May</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation>每秒调用次数</translation>
    </message>
    <message>
        <source>Rotate Token</source>
        <translation>轮换令牌</translation>
    </message>
    <message>
        <source>“%1” gets a new secret and keeps what it owns. Whoever has the old one is cut off at once.</source>
        <translation>“%1”将获得新的密钥，并保留它所拥有的内容。持有旧密钥的一方会被立即切断。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>轮换</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>The Token “%1”</source>
        <translation>令牌“%1”</translation>
    </message>
    <message>
        <source>It is in your system keychain, so you can copy it again here.</source>
        <translation>它已存入系统密钥环，因此你以后可以在这里再次复制。</translation>
    </message>
    <message>
        <source>Copy it now. No system keychain took it, so the workbench cannot show it again.</source>
        <translation>请立即复制。它未能存入系统密钥环，因此工作台无法再次显示它。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>The workbench has no copy of this token. Rotate it to get one.</source>
        <translation>工作台没有此令牌的副本。轮换后即可获得。</translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation>令牌已复制到剪贴板。</translation>
    </message>
    <message>
        <source>This token was rotated elsewhere, so the copy is out of date. Rotate it here.</source>
        <translation>此令牌已在别处轮换，因此副本已过时。请在这里轮换它。</translation>
    </message>
    <message>
        <source>Revoke Token</source>
        <translation>吊销令牌</translation>
    </message>
    <message>
        <source>Revoke the token “%1”?

Its holder is cut off at once, and its work stops.</source>
        <translation>要吊销令牌“%1”吗？

其持有者会被立即切断，正在进行的工作也会停止。</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>吊销</translation>
    </message>
    <message>
        <source>Filter tokens</source>
        <translation>筛选令牌</translation>
    </message>
</context>
<context>
    <name>playscope::app::TraceSource</name>
    <message>
        <source>Opening the capture…</source>
        <translation>正在打开捕获文件…</translation>
    </message>
    <message>
        <source>Waiting for the gateway.</source>
        <translation>正在等待网关。</translation>
    </message>
    <message>
        <source>The capture holds no trace</source>
        <translation>该捕获文件中没有跟踪</translation>
    </message>
    <message>
        <source>Open another with Ctrl+Shift+O.</source>
        <translation>按 Ctrl+Shift+O 打开其他捕获文件。</translation>
    </message>
    <message>
        <source>Nothing is traced</source>
        <translation>未跟踪任何内容</translation>
    </message>
    <message>
        <source>Start a trace with Ctrl+Shift+T, or open a capture with Ctrl+Shift+O.</source>
        <translation>按 Ctrl+Shift+T 开始跟踪，或按 Ctrl+Shift+O 打开捕获文件。</translation>
    </message>
    <message>
        <source>Trace a running game, or open a capture with Ctrl+Shift+O.</source>
        <translation>请跟踪运行中的游戏，或按 Ctrl+Shift+O 打开捕获文件。</translation>
    </message>
    <message>
        <source>The trace did not start. %1</source>
        <translation>跟踪未能开始。%1</translation>
    </message>
    <message>
        <source>%1 did not open. %2</source>
        <translation>未能打开 %1。%2</translation>
    </message>
</context>
<context>
    <name>playscope::app::TracesPanel</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Trace details</source>
        <translation>跟踪详情</translation>
    </message>
    <message>
        <source>Close the Captu&amp;re</source>
        <translation>关闭捕获文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove Trace</source>
        <translation>移除跟踪(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Trace…</source>
        <translation>新建跟踪(&amp;N)…</translation>
    </message>
    <message>
        <source>S&amp;top Tracing</source>
        <translation>停止跟踪(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;lear Calls</source>
        <translation>清除调用(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Follow New Calls</source>
        <translation>跟随新调用(&amp;F)</translation>
    </message>
    <message>
        <source>Drop the calls of all %1 traces?</source>
        <translation>要丢弃全部 %1 个跟踪的调用吗？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Stop all %1 traces, and drop their calls?</source>
        <translation>要停止全部 %1 个跟踪并丢弃其调用吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>View of the trace</source>
        <translation>跟踪的视图</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Filter methods</source>
        <translation>筛选方法</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Selected call</source>
        <translation>所选调用</translation>
    </message>
    <message>
        <source>Method statistics</source>
        <translation>方法统计</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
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
        <translation>异常</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>Select a method.</source>
        <translation>请选择一个方法。</translation>
    </message>
    <message>
        <source>No durations</source>
        <translation>没有耗时数据</translation>
    </message>
    <message>
        <source>No call of this method was timed.</source>
        <translation>此方法没有任何调用被计时。</translation>
    </message>
    <message>
        <source>The calls cannot be read</source>
        <translation>无法读取调用</translation>
    </message>
    <message>
        <source>This trace only counts</source>
        <translation>此跟踪仅计数</translation>
    </message>
    <message>
        <source>The counts are under Methods.</source>
        <translation>次数显示在“方法”下。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No call has passed the filter</source>
        <translation>没有调用通过筛选条件</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>尚无调用</translation>
    </message>
    <message>
        <source>Make the game call it.</source>
        <translation>请让游戏调用它。</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>没有调用</translation>
    </message>
    <message>
        <source>The statistics cannot be read</source>
        <translation>无法读取统计数据</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Clear the filter.</source>
        <translation>请清除筛选条件。</translation>
    </message>
    <message>
        <source>A method is listed once the game has called it.</source>
        <translation>方法被游戏调用后就会列出。</translation>
    </message>
    <message>
        <source>%1 of %2 methods</source>
        <translation>%1 个方法，共 %2 个</translation>
    </message>
    <message>
        <source>%1: %2 of %3 calls kept.</source>
        <translation>%1：%3 次调用中保留了 %2 次。</translation>
    </message>
    <message>
        <source>Show Calls</source>
        <translation>显示调用</translation>
    </message>
    <message>
        <source>Show Methods</source>
        <translation>显示方法</translation>
    </message>
    <message>
        <source>Show Details</source>
        <translation>显示详情</translation>
    </message>
</context>
<context>
    <name>playscope::app::TracingPanel</name>
    <message>
        <source>Traces to show</source>
        <translation>要显示的跟踪</translation>
    </message>
    <message>
        <source>Calls lost because the game made them faster than they could be read: %1. Trace fewer methods, or only count.</source>
        <translation>因游戏调用过快、来不及读取而丢失的调用：%1。请减少跟踪的方法，或仅计数。</translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation>跟踪 %1</translation>
    </message>
    <message>
        <source>Show %1 in the Call Graph</source>
        <translation>在调用图中显示 %1</translation>
    </message>
    <message>
        <source>Copy the Name of %1</source>
        <translation>复制 %1 的名称</translation>
    </message>
</context>
<context>
    <name>playscope::app::Tray</name>
    <message>
        <source>&amp;Open Playscope</source>
        <translation>打开 Playscope(&amp;O)</translation>
    </message>
    <message>
        <source>The gateway is not running</source>
        <translation>网关未运行</translation>
    </message>
    <message>
        <source>Calls that wait for your answer: %1</source>
        <translation>等待你答复的调用：%1</translation>
    </message>
    <message>
        <source>Every client is cut off</source>
        <translation>所有客户端均已切断</translation>
    </message>
    <message>
        <source>The gateway is running</source>
        <translation>网关正在运行</translation>
    </message>
</context>
<context>
    <name>playscope::app::TreeView</name>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Clear the filter to see every row.</source>
        <translation>清除筛选条件即可查看所有行。</translation>
    </message>
</context>
<context>
    <name>playscope::app::TrustedProjectModel</name>
    <message>
        <source>Trusted project</source>
        <translation>受信任的项目</translation>
    </message>
</context>
<context>
    <name>playscope::app::TypeMatchModel</name>
    <message>
        <source>No namespace</source>
        <translation>无命名空间</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>playscope::app::TypeMemberModel</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>not public</source>
        <translation>非公共</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>继承自 %1</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
</context>
<context>
    <name>playscope::app::TypesPanel</name>
    <message>
        <source>Matching types</source>
        <translation>匹配的类型</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation>筛选成员</translation>
    </message>
    <message>
        <source>What to search</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Search members</source>
        <translation>搜索成员</translation>
    </message>
    <message>
        <source>Type a part of a member&apos;s name.</source>
        <translation>请输入成员名称的一部分。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Every loaded assembly was searched. Try a shorter name.</source>
        <translation>已搜索所有已加载的程序集。请尝试更短的名称。</translation>
    </message>
    <message>
        <source>No type is chosen</source>
        <translation>未选择类型</translation>
    </message>
    <message>
        <source>Choose one on the left, or Show Type on any object.</source>
        <translation>请在左侧选择一个类型，或对任意对象选择“显示类型”。</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>没有成员</translation>
    </message>
    <message>
        <source>Clear the filter, if there is one.</source>
        <translation>如有筛选条件，请将其清除。</translation>
    </message>
    <message>
        <source>Inspect &amp;Statics</source>
        <translation>检查静态成员(&amp;S)</translation>
    </message>
    <message>
        <source>Statics</source>
        <translation>静态成员</translation>
    </message>
    <message>
        <source>&amp;Find Instances</source>
        <translation>查找实例(&amp;F)</translation>
    </message>
    <message>
        <source>In&amp;voke This Method…</source>
        <translation>调用此方法(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>跟踪(&amp;T)</translation>
    </message>
    <message>
        <source>%1 of %2 matches</source>
        <translation>%1 个匹配项，共 %2 个</translation>
    </message>
</context>
<context>
    <name>playscope::app::ValueEditor</name>
    <message>
        <source>Cannot be edited: the exact text is not available</source>
        <translation>无法编辑：无法获取确切的文本</translation>
    </message>
    <message>
        <source>Reading the whole text…</source>
        <translation>正在读取完整文本…</translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchHistoryModel</name>
    <message>
        <source>Frame %1: %2 → %3</source>
        <translation>第 %1 帧：%2 → %3</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>变为</translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchModel</name>
    <message>
        <source>Alarm: %1 %2.</source>
        <translation>警报：%1 %2。</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>发生变化</translation>
    </message>
    <message>
        <source>Raised: %1</source>
        <translation>已触发：%1</translation>
    </message>
    <message>
        <source>When the value %1. Times raised: %2.</source>
        <translation>值的条件：%1。触发次数：%2。</translation>
    </message>
    <message>
        <source>%1
%2 · changes: %3 · frames skipped: %4</source>
        <translation>%1
%2 · 变化次数：%3 · 跳过的帧：%4</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>创建者</translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchesPanel</name>
    <message>
        <source>Watches</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>&amp;Remove Watch</source>
        <translation>移除监视(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hold Plot and History</source>
        <translation>冻结曲线图和历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>No watches</source>
        <translation>没有监视</translation>
    </message>
    <message>
        <source>Choose a member in the Inspector, and then Watch.</source>
        <translation>请在检查器中选择一个成员，然后选择“监视”。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>No history</source>
        <translation>没有历史记录</translation>
    </message>
    <message>
        <source>Choose a watch.</source>
        <translation>请选择一个监视。</translation>
    </message>
    <message>
        <source>No change yet</source>
        <translation>尚无变化</translation>
    </message>
    <message>
        <source>%1 of %2 watches</source>
        <translation>%1 个监视，共 %2 个</translation>
    </message>
    <message>
        <source>Watch with an Alarm</source>
        <translation>监视并设置警报</translation>
    </message>
    <message>
        <source>Check “%1” in every frame, and announce when the condition begins to hold.</source>
        <translation>每帧检查“%1”，并在条件开始成立时通知。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>When it</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A number, true, a name or a text</source>
        <translation>数字、true、名称或文本</translation>
    </message>
    <message>
        <source>Each new value is listed here.</source>
        <translation>每个新值都会列在这里。</translation>
    </message>
    <message>
        <source>Filter watches</source>
        <translation>筛选监视</translation>
    </message>
</context>
</TS>
