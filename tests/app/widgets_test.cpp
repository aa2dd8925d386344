// Parts that the panels share, with no window and no gateway.

#include "app/palette/fuzzy.h"
#include "app/shell/theme.h"
#include "app/widgets/controls.h"
#include "app/widgets/look.h"
#include "app/widgets/menu_text.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/tree_view.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAction>
#include <QApplication>
#include <QRandomGenerator>
#include <QStandardItemModel>
#include <QTest>

#include <algorithm>
#include <cmath>

using namespace playscope::app;
using namespace playscope::test;

class WidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void anyLettersOfATitleFindIt()
    {
        QRandomGenerator random(7);
        const QString title = "Export a Diagnostic Bundle…";
        for (int round = 0; round < 200; ++round) {
            QString query;
            for (const QChar letter : title) {
                if (random.bounded(3) == 0)
                    query += random.bounded(2) == 0 ? letter.toUpper() : letter;
            }
            QVERIFY2(fuzzyScore(query, title, "File"), qPrintable(query));
            QVERIFY(!fuzzyScore(query + u'z', title, "File"));
        }
        QVERIFY(fuzzyScore("edb", title, "File") > fuzzyScore("edb", "Needed by", "File"));
        QVERIFY(fuzzyScore("logs", "Logs", "View") > fuzzyScore("logs", "Pause", "Logs"));
        QVERIFY(fuzzyScore("bundle file", title, "File"));
        QCOMPARE(menuWords("文件(&F)") + menuWords("&Cut && Run"), "文件Cut & Run");
        QCOMPARE(menuWords(menuText("R&D\t(&x)")), "R&D (&x)");
    }

    void everyToneIsLegibleInBothThemes()
    {
        // The contrast ratio of WCAG 2, and its least value for text.
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) +
                   0.05;
        };
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            for (const auto ground : {QPalette::Base, QPalette::Window, QPalette::Highlight}) {
                for (const Tone tone :
                     {Tone::Normal, Tone::Muted, Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad}) {
                    const double ratio = luminance(colorOf(tone)) / luminance(QApplication::palette().color(ground));
                    QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5, qPrintable(colorOf(tone).name()));
                }
            }
        }
    }

    void aRowFilterKeepsAncestorsCountsAndFollowsTheModel()
    {
        QStandardItemModel model;
        auto* enemies = new QStandardItem("Enemies");
        enemies->appendRows({new QStandardItem("Bat"), new QStandardItem("Spider (1)")});
        model.appendColumn({enemies, new QStandardItem("Player")});
        TreeView tree("Tree");
        tree.setModel(&model);
        tree.setCurrentIndex(model.index(1, 0));
        RowFilter filter(tree, "Filter");
        auto* field = filter.findChild<FilterField*>();
        const auto count = [&] { return filter.findChild<QLabel*>()->text(); };

        field->setText("DER (");
        EVENTUALLY(count() == "2 of 4");
        QVERIFY(tree.isExpanded(enemies->index()) && tree.isRowHidden(0, enemies->index()) && tree.isRowHidden(1, {}));
        QVERIFY(!tree.currentIndex().isValid());
        enemies->appendRows({new QStandardItem("Spider (2)"), new QStandardItem(QString(60, u'a') + u'!')});
        EVENTUALLY(count() == "3 of 6");

        field->regexSwitch()->trigger();
        QCOMPARE(tree.emptyTitle(), "No match");
        QVERIFY(field->accessibleDescription().contains("no regular expression"));
        field->setText("^(a+)+$|^b.t$");
        EVENTUALLY(count() == "2 of 6");
        field->clear();
        EVENTUALLY(count() == "6 of 6");
    }
};

QTEST_MAIN(WidgetsTest)
#include "widgets_test.moc"
