// The Inspector and the prompt on a scripted gateway, for what a real game cannot be made to do on cue.

#include "app/approval/approval_prompt.h"
#include "app/approval/approval_queue.h"
#include "app/audit/audit_panel.h"
#include "app/inspector/inspector_panel.h"
#include "app/inspector/value.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/tracing/widgets/figure_table.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"
#include "tests/app/fake_gateway.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QJsonArray>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTest>
#include <QTextDocumentFragment>

using namespace playscope::app;
using namespace playscope::test;

namespace {

constexpr auto kMarkup = "<b>Boss</b><img src=x>";

/// A panel on a game whose one object has one component, with one field named `it`.
template <typename Kind>
struct Bench {
    QJsonObject field;
    QJsonObject wholeText;
    FakeGateway link{[this](const QString& tool, const QJsonObject&) { return answer(tool); }};
    TargetModel targets{link.gateway()};
    Selection selection;
    Navigator navigator;
    QWidget window;
    ObjectActions actions{link.gateway(), targets, selection, navigator, window};
    Kind panel{{link.gateway(), targets, selection, actions, navigator}};
    TreeView& view = *panel.template findChild<TreeView*>();
    QAbstractItemModelTester tester{view.model()};

    explicit Bench(const char* value = "{}") : field(json(value))
    {
        link.listTarget();
        selection.select("object");
        panel.resize(600, 500);
        panel.show();
        panel.activateWindow();
        settleUntil([this] { return panel.isActiveWindow(); });
    }

    QJsonObject answer(const QString& tool) const
    {
        if (tool == "inspect_game_object") {
            return {{"reference", "object"},
                    {"name", kMarkup},
                    {"components", QJsonArray{json(R"({"component_reference": "c", "type": "Game.Hero"})")}}};
        }
        QJsonObject member = field;
        member.insert("name", "<it>k__BackingField");
        member.insert("writable", true);
        return tool == "read_member" ? wholeText : QJsonObject{{"reference", "c"}, {"fields", QJsonArray{member}}};
    }

    void settleUntil(const std::function<bool()>& condition)
    {
        QVERIFY(waitUntil([&] {
            link.settle();
            return condition();
        }));
    }

    QModelIndex value()
    {
        settleUntil([this] { return rowAt(*view.model(), {"Hero", "it"}).isValid(); });
        return rowAt(*view.model(), {"Hero", "it"}).siblingAtColumn(InspectorModel::ValueColumn);
    }

    QLineEdit* edit() { return qobject_cast<QLineEdit*>(openEditor(view, value())); }

    QList<QJsonValue> written()
    {
        link.settle();
        QList<QJsonValue> values;
        for (const QJsonObject& arguments : link.received("write_member"))
            values << arguments["value"];
        return values;
    }
};

using Inspector = Bench<InspectorPanel>;

struct Prompt {
    FakeGateway link;
    ApprovalQueue queue{link.gateway()};
    ApprovalPrompt dialog{queue, nullptr};

    void ask(int number, const QJsonObject& arguments = {})
    {
        link.notify("approval", {{"approval", number},
                                 {"client", kMarkup},
                                 {"summary", kMarkup},
                                 {"arguments", arguments},
                                 {"expires_in_ms", 45000}});
    }

    QAbstractButton* allow() const { return buttonNamed(dialog, "Allow once"); }

    QList<QJsonObject> answers()
    {
        link.settle();
        return link.received("approval.answer");
    }
};

/// Whether the markup is on show, and never where Qt would render it.
bool showsMarkupAsText(const QWidget& widget)
{
    int shown = 0;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (!label->text().contains(kMarkup))
            continue;
        const QString tip = label->toolTip();
        if (label->textFormat() != Qt::PlainText ||
            (!tip.isEmpty() && !QTextDocumentFragment::fromHtml(tip).toPlainText().contains(kMarkup)))
            return false;
        ++shown;
    }
    return shown > 0;
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany)); }

    void typesAreNamedAsInSource()
    {
        QCOMPARE(shortTypeName("System.Collections.Generic.Dictionary<System.String, Game.Shop+Item[]>"),
                 "Dictionary<string, Item[]>");
        QCOMPARE(shortTypeName("Game.System.Single"), "Single");
    }

    void numbersIgnoreTheUsersLocale()
    {
        Inspector bench(R"({"kind": "floating_point", "value": 0.5, "display": "0.5"})");
        QCOMPARE(bench.edit()->text(), "0.5");
        enter("0,5");
        QVERIFY(bench.value().data(kNoteRole).toString().contains("decimal point"));
        QVERIFY(bench.written().isEmpty());

        bench.edit();
        enter("0.5");
        bench.edit();
        enter("-Infinity");
        QCOMPARE(bench.written(), (QList<QJsonValue>{"0.5", "-Infinity"}));
        QVERIFY(bench.value().data(kNoteRole).toString().isEmpty());
    }

    void aLiveUpdateLeavesTheEditorAlone()
    {
        Inspector bench(R"({"kind": "signed_integer", "value": 1, "display": "1"})");
        QLineEdit* field = bench.edit();
        QTest::keyClicks(field, "42");
        bench.field = json(R"({"kind": "signed_integer", "value": 2, "display": "2"})");
        QCOMPARE(bench.value().data().toString(), "2");
        QVERIFY(bench.value().data(Qt::BackgroundRole).isValid());
        QCOMPARE(field->text(), "42");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(bench.written(), QList<QJsonValue>{"42"});
        QTRY_VERIFY(!bench.value().data(Qt::BackgroundRole).isValid());
    }

    void anUntouchedOrCancelledEditorWritesNothing()
    {
        Inspector bench(R"({"kind": "signed_integer", "value": 1})");
        QTest::keyClick(bench.edit(), Qt::Key_Return);
        QTRY_VERIFY(bench.view.hasFocus());
        QLineEdit* field = bench.edit();
        QTest::keyClicks(field, "42");
        QTest::keyClick(field, Qt::Key_Escape);
        QTRY_VERIFY(bench.view.hasFocus());
        QVERIFY(bench.written().isEmpty());
    }

    void textThatIsNotExactIsNeverWrittenBack()
    {
        Inspector bench(R"({"kind": "string", "value": "a?", "lossy": true})");
        bench.wholeText = bench.field;
        const QLineEdit* field = bench.edit();
        bench.link.settle();
        QVERIFY(field->isReadOnly());
        enter("b");
        QVERIFY(bench.written().isEmpty());
    }

    void aHiddenInspectorReadsNothing()
    {
        Inspector bench;
        bench.value();
        QCOMPARE(bench.link.liveViews().size(), 2);
        bench.view.collapse(bench.value().parent());
        bench.settleUntil([&] { return bench.link.liveViews().size() == 1; });
        bench.panel.hide();
        bench.settleUntil([&] { return bench.link.liveViews().isEmpty(); });
    }

    void markupStaysText()
    {
        Inspector bench(R"({"kind": "string", "value": "<b>Boss</b><img src=x>"})");
        const QString tip = bench.value().data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().contains(kMarkup));
        QVERIFY(showsMarkupAsText(bench.panel));

        Prompt prompt;
        prompt.ask(1, {{"value", QString("a%1b").arg(QChar(0x202e))}, {"big", 9007199254740993LL}});
        QVERIFY(showsMarkupAsText(prompt.dialog));
        const QString arguments = prompt.dialog.findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY(arguments.contains("a\\u202eb") && arguments.contains("9007199254740993"));
    }

    void aFilterThatTakesTheCurrentRowChoosesNoOther()
    {
        FigureTable table("Methods", "method", {{"Method", {"method"}, FigureColumn::Unit::Method}}, -1);
        QList<QJsonObject> rows;
        for (int number = 0; number < 200; ++number)
            rows << QJsonObject{{"method", QString::number(number)}};
        table.setRows(rows);
        table.show();
        table.setCurrentIndex(table.model()->index(0, 0));
        table.setRows(rows.mid(2));
        QVERIFY(!table.selectionModel()->hasSelection());
        QCOMPARE(table.verticalScrollBar()->value(), 0);
    }

    void strayInputCannotApprove()
    {
        Prompt prompt;
        for (int number = 1; number <= 5; ++number)
            prompt.ask(number);
        QTest::mouseClick(prompt.allow(), Qt::LeftButton);
        QVERIFY(prompt.answers().isEmpty());

        // The second half of a double click meets the next request.
        QTRY_VERIFY(prompt.allow()->isEnabled());
        QTest::mouseClick(prompt.allow(), Qt::LeftButton);
        QTest::mouseClick(prompt.allow(), Qt::LeftButton);
        QCOMPARE(prompt.answers(), QList{json(R"({"approval": 1, "allow": true})")});

        // A request that closes puts another under a pointer that was about to click.
        QTRY_VERIFY(prompt.allow()->isEnabled());
        prompt.link.notify("approval.closed", {{"approval", 2}});
        QVERIFY(!prompt.allow()->isEnabled());

        // So does a prompt that comes back with its window.
        QTRY_VERIFY(prompt.allow()->isEnabled());
        prompt.dialog.hide();
        prompt.dialog.show();
        QVERIFY(!prompt.allow()->isEnabled());

        QTRY_VERIFY(prompt.allow()->isEnabled());
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape})
            QTest::keyClick(prompt.dialog.focusWidget(), key);
        QCOMPARE(prompt.answers().size(), 4);
        for (const QJsonObject& answer : prompt.answers().mid(1))
            QCOMPARE(answer["allow"], false);
        QVERIFY(!prompt.dialog.isVisible());
    }

    void requestsDoNotOutliveTheirGateway()
    {
        Prompt prompt;
        prompt.ask(1);
        QVERIFY(prompt.dialog.isVisible());
        prompt.link.restart();
        QVERIFY(!prompt.dialog.isVisible());
        QVERIFY(prompt.answers().isEmpty());
    }

    void auditFollowsUntilScrolledAndCopiesRows()
    {
        Bench<AuditPanel> bench;
        int sequence = 0;
        QScrollBar* bar = bench.view.verticalScrollBar();
        const auto grow = [&] {
            const int before = bar->maximum();
            QJsonArray entries;
            while (entries.size() < 40)
                entries.append(QJsonObject{{"sequence", ++sequence}, {"operation", "read_member"}, {"outcome", "ok"}});
            bench.link.notify("audit", {{"entries", entries}});
            QTRY_VERIFY(bar->maximum() > before);
        };
        grow();
        QCOMPARE(bar->value(), bar->maximum());
        bar->triggerAction(QScrollBar::SliderToMinimum);
        grow();
        QCOMPARE(bar->value(), 0);

        click(bench.view, bench.view.model()->index(1, 0));
        QVERIFY(bench.panel.findChild<QPlainTextEdit*>()->toPlainText().startsWith("#2 "));
        QTest::keyClick(&bench.view, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains("\tread_member\tOK"));
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
