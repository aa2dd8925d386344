#pragma once

#include "app/tree/record_model.h"
#include "app/widgets/text_filter.h"

#include <QHash>

#include <vector>

namespace playscope::app {

/// Assemblies, their fixtures and their tests. A row above tests has the worst of their statuses.
class TestTreeModel : public RecordModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ResultColumn, TimeColumn };

    struct Choice {
        QString mode;
        TextFilter filter;
        bool onlyFailed = false;
    };

    struct Outline {
        std::vector<Entry> assemblies;
        QStringList failed;
        int count = 0;
        int shown = 0;
    };

    /// Each test's facts in the last outline. An unchanged test shares them, so that `show` has nothing to compare.
    using Memory = QHash<QString, QJsonObject>;

    TestTreeModel();

    /// On any thread. `run` is the latest, and results of others are greyed.
    static Outline outlineOf(const QJsonArray& tests, const QHash<QString, QJsonObject>& results,
                             const QJsonObject& run, const Choice& choice, Memory& memory);
    void show(Outline outline);
    /// The arguments of run_unity_tests that choose the tests which are shown at and below these rows.
    QJsonObject filterFor(const QModelIndexList& rows) const;
    /// Those of the chosen mode whose last result was a failure or inconclusive, shown or not.
    const QStringList& failedTests() const { return m_failed; }
    /// How many tests the chosen mode has, shown or not.
    int testCount() const { return m_count; }
    int shownCount() const { return m_shown; }

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;

private:
    static QString statusText(const QString& status);
    QStringList testsAt(const QModelIndex& index) const;

    QStringList m_failed;
    int m_count = 0;
    int m_shown = 0;
};

} // namespace playscope::app
