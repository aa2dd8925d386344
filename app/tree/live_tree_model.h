#pragma once

#include "app/link/gateway.h"
#include "app/tree/keyed_tree_model.h"
#include "app/tree/visible_row.h"

namespace playscope::app {

/// A tree whose levels are read from a game while they are on screen. Each such level has one query, for a window of
/// its children that slides as the person scrolls, so the cost to the game does not grow with the tree.
class LiveTreeModel : public KeyedTreeModel {
    Q_OBJECT

public:
    void showRows(const VisibleRows& rows);
    /// A paused tree reads nothing, and keeps what it has.
    void setPaused(bool paused);

    /// Whether the top level has been read, and why its last reading failed.
    bool isLoaded() const { return level(nodeAt({})).loaded; }
    const Reply& failure() const { return level(nodeAt({})).failure; }

signals:
    /// The top level was read, or could not be.
    void topLevelRead();

protected:
    static constexpr int kWindow = 300;

    struct LiveNode : Node {
        std::unique_ptr<Gateway::Watch> watch;
        /// What `watch` asks, or last asked.
        Query query;
        int offset = 0;
        /// The most children that one reply is known to hold.
        int span = kWindow;
        /// A child's position in the game, less its row here. Unseen changes above the window make them differ.
        int drift = 0;
        bool loaded = false;
        bool more = false;
        Reply failure;
    };

    LiveTreeModel(Gateway& gateway, std::unique_ptr<LiveNode> root);

    static LiveNode& level(Node& node) { return static_cast<LiveNode&>(node); }
    static const LiveNode& level(const Node& node) { return static_cast<const LiveNode&>(node); }
    Gateway& gateway() const { return m_gateway; }
    /// The row shows what was last read, and the game may have moved on.
    bool isStale(const Node& node) const;
    /// Makes the node's level be read anew from its start, once it is on screen.
    void reread(Node& node);

    std::unique_ptr<Node> makeNode() const override { return std::make_unique<LiveNode>(); }
    /// Asks for up to kWindow of the node's children.
    virtual Query queryFor(const Node& node, int offset) const = 0;
    /// The offset of the page is filled in afterwards.
    virtual Page pageFrom(Node& node, const QJsonObject& result) = 0;

private:
    void feed(LiveNode& node, int firstRow, int lastRow);
    void received(LiveNode& node, const Reply& reply);
    static void release(LiveNode& node);

    Gateway& m_gateway;
    bool m_paused = false;
    /// The levels on screen, apart from the root's.
    QList<QPersistentModelIndex> m_shown;
};

} // namespace playscope::app
