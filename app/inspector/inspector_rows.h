#pragma once

// Turns the results of the inspection tools into the Inspector's rows.

#include "app/tree/keyed_tree_model.h"

namespace playscope::app {

enum class RowKind {
    /// The top of the tree: a GameObject, or any other object or a type.
    Subject,
    Object,
    /// The group of the GameObject's own settings, and one of them.
    Header,
    Setting,
    Component,
    Field,
    /// The group that follows an object's fields, and one of its rows.
    Properties,
    Property,
    Item,
    /// One number of a structured value that is not compact.
    Part,
};

/// Every row's facts hold its kind. Those of a row with children hold the `reference` that these belong to, and
/// those of a row with a value are its value object.
RowKind rowKindOf(const QJsonObject& facts);

KeyedTreeModel::Entry entryOf(RowKind kind, const QString& key, QJsonObject facts);

/// From inspect_game_object. The filter applies to the settings.
KeyedTreeModel::Page gameObjectRows(const QJsonObject& result, const QString& filter);
/// From inspect_managed_object at `offset`: the fields, and after the last of them the group of properties.
KeyedTreeModel::Page fieldRows(const QJsonObject& result, int offset);
KeyedTreeModel::Page propertyRows(const QJsonObject& result);
/// From read_array.
KeyedTreeModel::Page itemRows(const QJsonObject& result);

/// What read_member and write_member take to reach a field, a property or an item.
QString memberPath(const QJsonObject& facts);

} // namespace playscope::app
