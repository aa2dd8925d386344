#pragma once

#include <QObject>

#include <utility>

namespace playscope::app {

/// The GameObject that the person is looking at.
class Selection : public QObject {
    Q_OBJECT

public:
    /// Empty when nothing is selected.
    QString reference() const { return m_reference; }

    void select(const QString& reference)
    {
        if (std::exchange(m_reference, reference) != reference)
            emit changed();
    }

signals:
    void changed();

private:
    QString m_reference;
};

} // namespace playscope::app
