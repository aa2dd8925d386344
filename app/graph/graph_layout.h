#pragma once

#include <QJsonObject>
#include <QList>

namespace playscope::app {

/// The result of build_reference_graph, placed as a tree that grows to the right: a column for each depth, and each
/// node level with the middle of its children.
struct GraphLayout {
    struct Vertex {
        QJsonObject facts;
        int column = 0;
        /// Two nodes of a column are at least one row apart.
        double row = 0;
        /// The field or item that leads here from the parent.
        QString via;
    };

    struct Link {
        int from = 0;
        int to = 0;
        QString label;
        /// It is the one that placed `to`. Any other may run across or against the columns.
        bool isBranch = false;
    };

    static GraphLayout of(const QJsonObject& graph);

    QList<Vertex> nodes;
    QList<Link> edges;
};

} // namespace playscope::app
