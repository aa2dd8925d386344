#pragma once

#include "app/tracing/source/trace_facts.h"

#include <QPainterPath>

namespace playscope::app {

/// A result of `build_call_graph`, as shapes in the layout's own units.
struct GraphScene {
    struct Node {
        NamedMethod method;
        bool traced = false;
        qint64 calls = 0;
        double totalMs = 0;
        double selfMs = 0;
        QRectF box;
    };

    struct Edge {
        qint64 caller = 0;
        qint64 callee = 0;
        qint64 calls = 0;
        double totalMs = 0;
        /// From 0 to 1 for the busiest, on a logarithmic scale.
        double weight = 0;
        QPainterPath path;
        QPointF tip;
    };

    /// Empty for a result with no layout.
    static GraphScene from(const QJsonObject& graph);
    /// Null if there is none.
    const Node* node(qint64 id) const;
    const Node* nodeAt(const QPointF& point) const;
    const Edge* edgeNear(const QPointF& point, double distance) const;

    QSizeF size;
    QList<Node> nodes;
    QList<Edge> edges;
};

enum class Neighbours { Callers, Callees };

/// The edges into or out of a method, each with the `method_id`, `method` and `method_reference` of its other end.
QList<QJsonObject> neighboursIn(const QJsonObject& graph, qint64 method, Neighbours side);

} // namespace playscope::app
