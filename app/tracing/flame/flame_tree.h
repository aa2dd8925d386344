#pragma once

#include "app/tracing/source/trace_facts.h"
#include "app/widgets/text_filter.h"

namespace playscope::app {

/// The ids of the methods from a root down to a node. Unlike an index, it still names that node after an update.
using FlamePath = QList<qint64>;

/// A result of `get_call_tree` under one root, which stands for all of it, and its layout as a flame graph.
class FlameTree {
public:
    static constexpr int kRoot = 0;

    struct Node {
        NamedMethod method;
        bool traced = false;
        qint64 calls = 0;
        double totalMs = 0;
        double selfMs = 0;
        int parent = -1;
        int depth = 0;
        /// By name, so that a live graph keeps its order.
        QList<int> children;
    };

    /// A node's place across the graph, from 0 to 1. Its row is its depth.
    struct Bar {
        int node = kRoot;
        double left = 0;
        double width = 1;
    };

    struct Matches {
        QList<bool> nodes;
        /// The time inside matching nodes. What is under two of them counts once.
        double totalMs = 0;
    };

    explicit FlameTree(const QJsonObject& result = {});

    bool isEmpty() const { return node(kRoot).totalMs <= 0; }
    int size() const { return static_cast<int>(m_nodes.size()); }
    const Node& node(int index) const { return m_nodes[index]; }
    FlamePath pathOf(int index) const;
    /// The deepest node along `path` that exists.
    int find(const FlamePath& path) const;

    /// `zoomed` and its ancestors fill the width. Bars below it that are narrower than `narrowest` are left out.
    QList<Bar> layOut(int zoomed, double narrowest) const;
    /// The nodes whose names hold `text`, whatever its case.
    Matches match(const TextFilter& text) const;

private:
    QList<Node> m_nodes;
};

} // namespace playscope::app
