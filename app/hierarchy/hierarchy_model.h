#pragma once

#include "app/tree/live_tree_model.h"

namespace playscope::app {

/// A target's scenes and GameObjects.
class HierarchyModel : public LiveTreeModel {
    Q_OBJECT

public:
    explicit HierarchyModel(Gateway& gateway);

    /// Starts over. With an empty id the tree is empty.
    void setTarget(const QString& id);
    /// The row of a GameObject below `parent`, if it has been read.
    QModelIndex find(const QString& reference, const QModelIndex& parent = {}) const;
    /// The top row for a GameObject's `scene`, which is null for assets and hidden objects.
    QModelIndex findScene(const QJsonValue& name) const;
    bool isScene(const QModelIndex& index) const { return nodeAt(index).facts.value("kind") == "scene"; }

    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    bool hasLevel(const Node& node) const override;
    Query queryFor(const Node& node, int offset) const override;
    Page pageFrom(Node& node, const QJsonObject& result) override;

private:
    QString levelNote(const Node& node) const;
};

} // namespace playscope::app
