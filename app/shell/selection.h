#pragma once

#include "app/shell/object_info.h"

#include <QObject>

#include <utility>

namespace playscope::app {

/// The object or type that the person is looking at, which the Inspector shows.
class Selection : public QObject {
    Q_OBJECT

public:
    /// Empty when nothing is selected.
    QString reference() const { return m_object.reference; }
    const ObjectInfo& object() const { return m_object; }

    void select(const QString& gameObject) { selectObject(ObjectInfo::ofGameObject(gameObject)); }

    void selectObject(const ObjectInfo& object)
    {
        if (std::exchange(m_object, object).reference != object.reference)
            emit changed();
    }

signals:
    void changed();

private:
    ObjectInfo m_object;
};

} // namespace playscope::app
