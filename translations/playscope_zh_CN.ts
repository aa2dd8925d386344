<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. The glossary is in README.md. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message>
        <source>threw %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tail call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took %1, self %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Began at %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last of %1 identical calls in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started at %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  overwritten by newer ones: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  left out by the filter: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  lost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  whose end was not seen: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  probed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  not compiled yet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FlamePainter</name>
    <message>
        <source>All traced time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>not traced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, self %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InspectorRows</name>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LanguageNotice</name>
    <message>
        <source>The language changes when you next start the workbench.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LoadScene</name>
    <message>
        <source>Load Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load one of the scenes in the game&apos;s build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, path or build index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the scenes that are loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load “%1” in place of every loaded scene?

Their objects are destroyed. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Scenes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ObjectRow</name>
    <message>
        <source>Assets and hidden objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inactive</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tracing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destructive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scripting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runtime_timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test_filter_no_match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in_progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>infrastructure_error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unity_unproven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Editor is in Play Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene has unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scripts do not compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelineLayout</name>
    <message>
        <source>%1 frames from number %2; the longest took %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 took %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls within %2; zoom in to part them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of them threw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It threw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1 here; zoom in to part them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client calls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>Frame %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TraceFacts</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Value</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Use digits alone, as in 1200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number. Use a decimal point, as in 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::AccessPanel</name>
    <message>
        <source>No system keychain is available, so the workbench keeps no token and no passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ApprovalPrompt</name>
    <message>
        <source>Allow once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client asks for permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For 5 Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an Hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game, tool and arguments, for this token or else for every client that comes the same way. The Permission Matrix lists such calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 more waiting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ApprovedCallModel</name>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ArgumentEditor</name>
    <message>
        <source>A copied value or reference, or JSON; empty is null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::AuditModel</name>
    <message>
        <source>%1 reads came too fast to be listed here. Change the filter to load them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1  %2  %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result: %1, %2, %3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::AuditPanel</name>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow New Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load &amp;Older Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Every &amp;Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport the Matching Entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retention…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but my reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusals and errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Matching Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. Entries: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit Retention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the newest entries of each kind are kept, and for how long. Any others are deleted at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep These</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits, and every call of an MCP client, are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter, or choose Everything.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::BundleDialog</name>
    <message>
        <source>Add &amp;values from games: log messages, arguments and traced calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnostic Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is exactly what will be saved. Tokens, keys and your home folder have been taken out. Untick a file to leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of the bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZIP archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::BytesPanel</name>
    <message>
        <source>Decoded tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decode Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoded text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes in hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bytes yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose View Bytes on a byte array in the Inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 · %3 bytes, %4 inflated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is only the start. The Inspector lists every byte.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CallGraphPanel</name>
    <message>
        <source>&amp;Whole Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trace the Callers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to the Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Ta&amp;bles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods of the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace it to see its callers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls no traced method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the %1 busiest edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a method to centre on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph cannot be drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No calls of this method here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Esc for the whole graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers appear as the game calls a traced method. A trace that only counts has none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CallGraphView</name>
    <message>
        <source>Call graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Not traced. Its context menu traces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Calls: %2
Total %3, self %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2
Calls: %3
Total %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CallModel</name>
    <message>
        <source>Time, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CallTable</name>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the trace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CaptureActions</name>
    <message>
        <source>&amp;Open a Capture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save a Capture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chrome Trace for Perfetto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speedscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call Graph as DOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call Graph as SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playscope capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not written: %2. The file is at %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ChangeModel</name>
    <message>
        <source>Undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as Edit Set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you or a client changes in this game is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 older ones are only in the audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Edit Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes are kept by path, so that they can be made again in a later run. A set of the same name is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that are not undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected ones (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientModel</name>
    <message>
        <source>Revoked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last: %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, MCP revision %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientSetupPanel</name>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hosted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for clients…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list of clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has an entry named playscope, but for another installation or home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is set up to use this Playscope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not set up yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Playscope&apos;s entry in this file is changed, and a backup is kept beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ClientsPanel</name>
    <message>
        <source>Clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop Its Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Its &amp;Audit Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission &amp;Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Let Clients In Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cut Off Every Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every call of a client is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 connected, of %2 seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clients yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MCP client is listed here from its first call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No client can connect until the gateway is running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CommandRunner</name>
    <message>
        <source>Cannot run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashed, or was ended by a signal.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CompareDialog</name>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a capture or a trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Captures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open two captures, or choose a trace for each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither side has a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cannot be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 methods. Recorded for %3 before and %4 after; totals and counts grow with that time, and means do not.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::CompilerMessageModel</name>
    <message>
        <source>No file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::Connection</name>
    <message>
        <source>It keeps exiting, or does not answer. Run “playscope serve” in a terminal to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsentPrompt</name>
    <message>
        <source>you, when you registered it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>itself, so it may be anybody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A remote client asks for a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I started this, and my browser shows the same code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any program on the browser&apos;s machine can pose as this client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the token “%1”, and takes over what that owns. Change the name to keep both.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsoleInput</name>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JavaScript, such as CS.UnityEngine.Time.frameCount</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ConsolePanel</name>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert the Selected Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget &amp;Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear &amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripts reach the game&apos;s C# through CS, and their variables last. Enter runs, Shift+Enter adds a line, Up recalls, and Ctrl+Space completes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next script starts without the variables of earlier ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses: %1 · Calls and writes: %2 · Main thread held: %3 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::DemoRunner</name>
    <message>
        <source>Cannot run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo was ended by a signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo failed with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::DifferenceModel</name>
    <message>
        <source>not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::DoctorDialog</name>
    <message>
        <source>Doctor: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::EditSetModel</name>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::EditSetsPane</name>
    <message>
        <source>Edit sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;pply Edit Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply on &amp;Each Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Edit Set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No edit sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save changes as a set, to make them again in a later run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Edit Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the edit set “%1”?

The game stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::EditorPanel</name>
    <message>
        <source>Compiler messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import what has changed on disk, and compile it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Editor&apos;s state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile looks for edits that Unity has not seen yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This target is no Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one in the Targets panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one with: playscope editor install PROJECT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stands still, because the Editor does not have the focus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run in Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game draws fewer than two frames a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading scripts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building a player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing assets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving Play Mode…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entering Play Mode…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing, frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · the scripts do not compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The active scene has no file yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the scene&apos;s path in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the open scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard their unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::EnrolmentPane</name>
    <message>
        <source>Registered clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;gister Client…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;orget Client…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State of enrolment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolment is open until %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With remote access on, a client can ask you for a token through OAuth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolment is closed. Open it, and then add the public URL to your client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolment is open until %1, or until you allow a client. Add the public URL to it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Enrolment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close &amp;Enrolment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for a client that asks you for a client id. Most register themselves while enrolment is open. It still needs your consent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a client secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter this in the client. A secret is not shown again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget “%1”?

Its tokens are revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::EventLog</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3 in %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ExtensionModel</name>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor tool, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ExtensionsPanel</name>
    <message>
        <source>Trusted projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;voke Trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trust a Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trusted project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you trust one, none of its code is run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project was trusted. The Extensions panel shows which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extensions of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This target has no trusted project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust its project to let clients use the tools and skills in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extensions cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They go into puerts-unity-mcp-extension, beside Assets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust a Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients can then run its tools and hooks and read its skills, also those that are added later. Trust only a project whose code you would run yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that holds Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was built from it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::FlamePanel</name>
    <message>
        <source>Previous &amp;Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold Re&amp;cursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, %3 of all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self time, with callers below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lightest calls are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No timed calls yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a type or a namespace to see how its calls nest.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::FlameView</name>
    <message>
        <source>Flame graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2, %3 of all traced time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not traced: this is the time of the traced methods that it called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self %1
Calls: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::FoundGames</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why Not?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2. Enter: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pid %1, with no agent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::FrameChart</name>
    <message>
        <source>Frame times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slowest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1: %2, %3 allocated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::Gateway</name>
    <message>
        <source>The gateway went away before it answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::GraphPanel</name>
    <message>
        <source>&amp;Previous Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Build Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot build the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No graph yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Reference Graph on any object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reference(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1; there are more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::GraphView</name>
    <message>
        <source>Reference graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::HierarchyModel</name>
    <message>
        <source>destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::HierarchyPanel</name>
    <message>
        <source>Name, path, tag or component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;More Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Collapse All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load Scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object is no longer in the hierarchy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the hierarchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scene is loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searched %1 objects. Try a shorter filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::Histogram</name>
    <message>
        <source>Durations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 %1, p99 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls from %1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::InspectorModel</name>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no class for this component.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run getters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getters are the game&apos;s own code, so they run once, and only when you ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first %1 read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::InspectorPanel</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick &amp;Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to &amp;Null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch with an &amp;Alarm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;Getters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go &amp;To Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove This Component…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object was destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was last read stays here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read this object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an object in the Hierarchy panel, or a type in Types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No members to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statics of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not copied: the exact text is not available.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::InstanceModel</name>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::InstancesPane</name>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel Scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scan yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a type, and then Find Instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine has no object of this type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scan does not see what only a thread&apos;s stack holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 among %3 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; it met a limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; cancelled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::InvokePanel</name>
    <message>
        <source>Filter methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Call the Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the call failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by the method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last arguments can be left at their defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoke a Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1?

It may destroy objects or end the game, and cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Invoke a Method on an object or a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot list the methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter. A type offers only its statics and constructors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A generic method cannot be invoked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This method needs an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an instance, and choose Invoke a Method on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not called yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::JsonOutlineModel</name>
    <message>
        <source>{ %1 }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[ %1 ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::Keychain</name>
    <message>
        <source>It does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese and Japanese are model-translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language was not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ListingView</name>
    <message>
        <source>Not in this program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::LogModel</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other thread</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::LogsPanel</name>
    <message>
        <source>Game log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow the Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause the Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter messages and stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 entries were missed: the game had dropped them before they were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list catches up when you go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter, or show every level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the game logs appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has no stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry was longer than this.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::MainWindow</name>
    <message>
        <source>Look inside a running Unity game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the demo game, and inspect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capture to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. The &apos;playscope&apos; command works without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every client is cut off. Only this window can reach your games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Clients In Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions and Audit Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a Diagnostic &amp;Bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start the Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sto&amp;p the Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;MCP URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Playscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Playscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playscope %1

A workbench and an MCP gateway for running Unity games.
MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to the gateway…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway was stopped. Games run on, but nothing can reach them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway did not start. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There were earlier messages; the Audit panel lists every change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::MatrixModel</name>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. This client&apos;s token does not include it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Each game&apos;s row decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Inherited from the default.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::MatrixPanel</name>
    <message>
        <source>Permissions by game and client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Withdraw Approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw &amp;All Approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games and Clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions show once the gateway is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call gets the stricter of its game&apos;s row and its client&apos;s. Click a cell to decide it, or a name for presets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No approved calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a client asks, you can allow that exact call for some minutes, or always.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the Game Decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherit the Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Each Game Decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherit All from the Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved Calls (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::MemberRuleModel</name>
    <message>
        <source>Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::MemberRulesDialog</name>
    <message>
        <source>Members of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods and properties that reach files, the network, other processes or reflection are refused. Allow one here to lift that for this game, or deny any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No member is listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace.Type.Member or Namespace.Type.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::OAuthClientModel</name>
    <message>
        <source>by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callbacks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ObjectActions</name>
    <message>
        <source>&amp;Inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect in &amp;New Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in &amp;Hierarchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoke a &amp;Method…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference &amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Why Is This Alive?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take &amp;Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View &amp;Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Object &amp;Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Object &amp;Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Component…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &amp;Component…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Destroy Object…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from “%2”?

This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a component to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BoxCollider, or a name with its namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy “%1” and all its children?

This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ObjectTabBar</name>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object tabs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::OpenSceneModel</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open scenes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::OutcomeModel</name>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::Panel</name>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why Alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission Matrix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::PermissionsPanel</name>
    <message>
        <source>Games that these permissions are for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed and Denied &amp;Members…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every Game and Client in a Matri&amp;x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inherit All from the Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided for this game. Click to inherit the default again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Inherit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games (the default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::PhoneModel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wi-Fi, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USB, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::PhonesDialog</name>
    <message>
        <source>Pair with a Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The app on %1 lets this computer in once you have typed the code that it shows. A code lasts for two minutes, or five tries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the phone for a code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the phone&apos;s screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Phone by Its Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phone&apos;s Wi-Fi settings show its address. The app must be built after “playscope phone configure PROJECT --wifi on”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for phones…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add an Address…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pair…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phones cannot be listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No phone was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug one in, or add its Wi-Fi address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The app could not be told, so it would still let this computer in, until its data is cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget a Pairing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget an Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the pairing with %1? Its link closes, and a new one needs a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the address %1? Its links close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::PlotView</name>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a watch of a number, a vector or a collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::Policy</name>
    <message>
        <source>Clients on stdio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playscope call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See objects, fields and logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search types, members and instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run property getters and setters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change fields and objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record calls of methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the game&apos;s methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy objects and load scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take screenshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click and type in the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run JavaScript on the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile, test and play in an Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write captures and reports to files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read, and &amp;Ask for the Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow &amp;Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients are let in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions were changed outside this window. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a decision, and what it is for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ProfileModel</name>
    <message>
        <source>no frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ProfilerPanel</name>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GC bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker, for each frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ GC bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiler runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Capture Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analyse the Profiler&apos;s Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Report Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Profiler runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an Editor, enter Play Mode, and Capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>p95 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hitches: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of garbage a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run is selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::RemotePane</name>
    <message>
        <source>A PEM file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Public URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proxy or tunnel on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playscope, with my certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTPS by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the key has one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual: the URL&apos;s, or 18651 for a proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Public &amp;URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote &amp;Access…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Remote Access O&amp;ff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State of remote access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote access was turned on, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote access does not serve. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn On…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off. Only clients on this machine can connect. Turn it on for claude.ai, ChatGPT or a cloud agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the passphrase of the key. Enter it in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned on, but not serving. Mend this in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On, at %1
Point your proxy or tunnel at http://%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On, at %1
Serving TLS on %2. The certificate lasts until %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote access waits for the passphrase of its key. Enter it in the Access panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote Access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone who can reach the public URL can try to sign in, but gets nothing without a token from you. Administration stays on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a certificate and its key.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestEventModel</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestModel</name>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost track of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped before it started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its client cancelled it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its client had gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not ended yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Its client has not had the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests&apos; verdict is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target confirmed that it failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had started, so part of it may have been done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unproven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may or may not have been done. Check before it is sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM d HH:mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::RequestsPanel</name>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events of the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Request Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments and result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No requests yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to an Editor, and calls with a request key, show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a request</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::RetentionModel</name>
    <message>
        <source>Held through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::RetentionPanel</name>
    <message>
        <source>Retention path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Why Is This Alive? on any object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chain was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching the heap…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of %1 objects holds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at a limit, after %1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A static field holds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene object holds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 steps in the middle are left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenarioRunModel</name>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was playing already, so it did not start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Editor hardly ran the game. Focus it, or let it run in the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing showed that the game was running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed, in doubt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed, as %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It proves nothing about the game (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenarioStepModel</name>
    <message>
        <source>cleanup: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ScenariosPanel</name>
    <message>
        <source>Scenario runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Scenario As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ecord</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Failure&apos;s Screens&amp;hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last recording has not been saved, and will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON object in UTF-8. Line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scenario.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was recorded. Only what is done through Playscope is: a change, a call or a tap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those of clients and of the command line show here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one, or Record what you do to the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log before it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording. Calls so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording that is not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ScopeChooser</name>
    <message>
        <source>No traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ScopeEditor</name>
    <message>
        <source>In all games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all games (run one to choose it)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ScreenPanel</name>
    <message>
        <source>S&amp;elect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Freeze Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Screenshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click selects the object under it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clicks, drags and the wheel go to the game&apos;s UI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No graphic or renderer is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is frozen. Let it run again to tap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ScreenView</name>
    <message>
        <source>Game screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::SnapshotsPanel</name>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1  %2  %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the game run or change something, and then Compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Take Snapshot on any object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 values differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a snapshot met its limit, so there may be more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::StartPage</name>
    <message>
        <source>Look inside a running Unity game, by hand or through an AI client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small game to practise on: browse its scene, edit a value and watch it react.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect your own game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it from a terminal, with its executable for GAME. It appears here by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Installed and Running Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect an MCP client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client can read, and must ask you before it changes anything, until you say otherwise. Over HTTP it also needs a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stdio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the gateway…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up a Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::StartTraceDialog</name>
    <message>
        <source>Search by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches to trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments, results and times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amount &gt;= 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a GameObject in the Hierarchy first, to choose one of its components.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &amp;where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only at &amp;least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &amp;on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the selected object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as TakeDamage, or Health.Take for one type&apos;s methods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a shorter part of the name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::SubjectModel</name>
    <message>
        <source>overload %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as typed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TargetModel</name>
    <message>
        <source>No target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch a game, or run the demo from the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game in the Targets panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has exited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was last read stays here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view goes on when the gateway is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the game to run a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no longer listed. Choose another target, or plug it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not authorised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exited</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TargetsPanel</name>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Folder of Games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Phones…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Phone by Its &amp;Address…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look for Games Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this installation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter to see them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start one, or add its folder with + below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch with the Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the Loader…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall the Loader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Steam Launch Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctor for This Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the Loader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This adds files to the folder of %1, so that it gets the agent whenever it starts. Uninstall takes them out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Loader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Playscope&apos;s Package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This adds one line to Packages/manifest.json of %1. The Editor loads the package when it next has the focus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. In Steam, paste it into Properties &gt; Launch Options of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not start, or ended with an error. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Game&apos;s Folder, or One That Holds Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder has been added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its games leave the list. Nothing in the folder is touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TestTreeModel</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(tear-down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From an earlier run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top the Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Only Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compile and List Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the Run as JUnit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s), not run yet</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unproven: the Editor went away during the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No failure, but no success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2: %3 passed, %4 failed, %5 inconclusive, %6 skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests run in a Unity Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an Editor among the targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot list the tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter, or show more than failures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one, and then Compile and List Again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TimelinePanel</name>
    <message>
        <source>&amp;Follow the Newest Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the &amp;Measured Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shown. The wheel or W and S zoom, A and D move, and a drag measures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TokenModel</name>
    <message>
        <source>everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OAuth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if left unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TokensPane</name>
    <message>
        <source>In an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rotate Token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;voke Token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client needs one to connect over HTTP. Over stdio it needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token “%1” was granted %2 in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its holder gets the lesser of this and each game&apos;s permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters, digits, - _ .</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” gets a new secret and keeps what it owns. Whoever has the old one is cut off at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Token “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in your system keychain, so you can copy it again here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it now. No system keychain took it, so the workbench cannot show it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbench has no copy of this token. Rotate it to get one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This token was rotated elsewhere, so the copy is out of date. Rotate it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke the token “%1”?

Its holder is cut off at once, and its work stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TraceSource</name>
    <message>
        <source>Opening the capture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capture holds no trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another with Ctrl+Shift+O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is traced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a trace with Ctrl+Shift+T, or open a capture with Ctrl+Shift+O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a running game, or open a capture with Ctrl+Shift+O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace did not start. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not open. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TracesPanel</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Captu&amp;re</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top Tracing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow New Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the calls of all %1 traces?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop all %1 traces, and drop their calls?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View of the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Durations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No durations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call of this method was timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trace only counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are under Methods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call has passed the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the game call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statistics cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A method is listed once the game has called it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 calls kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TracingPanel</name>
    <message>
        <source>Traces to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls lost because the game made them faster than they could be read: %1. Trace fewer methods, or only count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1 in the Call Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Name of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TrustedProjectModel</name>
    <message>
        <source>Trusted project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TypeMatchModel</name>
    <message>
        <source>No namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TypeMemberModel</name>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not public</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::TypesPanel</name>
    <message>
        <source>Matching types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a part of a member&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every loaded assembly was searched. Try a shorter name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No type is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one on the left, or Show Type on any object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter, if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect &amp;Statics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In&amp;voke This Method…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::ValueEditor</name>
    <message>
        <source>Cannot be edited: the exact text is not available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the whole text…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchHistoryModel</name>
    <message>
        <source>Frame %1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Became</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchModel</name>
    <message>
        <source>Alarm: %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raised: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the value %1. Times raised: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 · changes: %3 · frames skipped: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playscope::app::WatchesPanel</name>
    <message>
        <source>Watches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hold Plot and History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No watches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a member in the Inspector, and then Watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 watches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch with an Alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check “%1” in every frame, and announce when the condition begins to hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number, true, a name or a text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
