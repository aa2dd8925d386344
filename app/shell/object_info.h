#pragma once

#include "app/link/gateway.h"

namespace playscope::app {

/// What a reference stands for, as far as that is known.
struct ObjectInfo {
    enum class Kind { Unknown, GameObject, Component, Collection, Type, Other };

    QString reference;
    Kind kind = Kind::Unknown;
    /// The full name of its type; for a type, its own.
    QString type;
    /// For a GameObject and for a component: the GameObject's reference and path.
    QString gameObject;
    QString path;

    static ObjectInfo ofGameObject(const QString& reference);
    bool holdsBytes() const;
    /// A few words for a tab or a heading.
    QString title() const;
};

/// Asks the game what `reference` is. Of a failure, the info has only the reference.
void identify(Gateway& gateway, const QString& reference, QObject* receiver,
              const std::function<void(const ObjectInfo&, const Reply&)>& handler);

} // namespace playscope::app
